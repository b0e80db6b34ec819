"""How one kind of saved game is named, counted and listed. The menus need no more of a game."""

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.engine.wording import counted


class Records:
    move = "move"  # what the game calls one

    def __init__(self, kind: str, heading: str, levels: tuple[str, ...] = ()) -> None:
        self.kind = kind  # its name in the store, and the first word of its line
        self.heading = heading
        self.levels = levels  # of the computer, the weakest first

    def title(self, saved: SavedGame) -> str:
        return f"{self.heading}, {saved.name}" if saved.name else self.heading

    def outcome(self, saved: SavedGame) -> str:
        """How it ended or how far it has come, in a few words."""
        return saved.result or counted(saved.played, self.move)

    def move_name(self, stored: str) -> str:
        """A stored move, as the screen names it."""
        return stored

    def has_move(self, saved: SavedGame) -> bool:
        """Whether a person's move stands on the board."""
        return saved.played > 0

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        """Whether an ending takes the place of this game's record."""
        return record is None

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        """Whether it beats the best of all games with the same start and the same help."""
        return False

    def is_among_bests(self, saved: SavedGame) -> bool:
        """Whether the scoreboard lists this best result."""
        return False

    def totals(self, archive: Archive) -> dict[str, str]:
        """Its rows on the scoreboard. A row with nothing to say is empty."""
        return {self.heading: archive.tally(self.kind).in_words()}

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
        """The name of its list in `scores --json`, and the fields that only it has."""
        return "games", {}
