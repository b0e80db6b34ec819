"""What outlives the program, as plain values, and the questions that screens may ask about it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

WON, LOST, DRAWN = "won", "lost", "drawn"
WITH = "with "  # and a friend's name make the name of a game
TWO_PLAYERS = "two players"  # the name of a game at one keyboard
LOOKS = ("default", "marbles", "colour-blind", "ascii")
ALL = -1  # as a limit on how many


class Settings(NamedTuple):
    look: str = "default"
    animation: bool = True
    coach: bool = False
    bell: bool = True
    draft: str = ""  # the share code of what the editor last showed
    # The last choices on the page of a new game.
    battle_rules: str = ""
    battle_level: str = ""
    campaign_level: str = ""


class SavedGame(NamedTuple):
    """A game as its start and its moves, to be replayed through the engine."""

    game: str  # its kind
    name: str  # of the puzzle, or of the opponent
    start: str  # a share code, or who began and the seed
    moves: str = ""  # parted by spaces; those past `played` can be redone
    played: int = 0
    assisted: bool = False
    result: str = ""  # empty until the game ends
    pegs_left: int = 0
    move_count: int = 0  # a peg's run of jumps counts once

    @property
    def moves_played(self) -> list[str]:
        return self.moves.split()[: self.played]

    @property
    def friend(self) -> str:
        """In a game for two, the friend that it is with, if any."""
        return self.name.removeprefix(WITH) if self.name.startswith(WITH) else ""

    @property
    def do_you_start(self) -> bool:
        """In a game for two, whether the player has the first move."""
        return not self.start.startswith("computer")


class Unsaved(NamedTuple):
    token: str | None  # from the last save; it says which game this is
    saved: SavedGame
    is_fresh: bool = False  # another game than the token's, which only takes its place
    sets_aside: str | None = None  # the token of a game that was given up for this one


class Record(NamedTuple):
    ended: int  # seconds since the epoch
    saved: SavedGame


class Attempt(NamedTuple):
    """A stored game, finished or not."""

    token: str
    is_clean: bool | None  # won with no help; None while it is neither over nor helped
    saved: SavedGame


class Tally(NamedTuple):
    """Games by result. An assisted game counts under `assisted` alone."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    assisted: int = 0

    def in_words(self) -> str:
        return ", ".join(f"{count} {name}" for name, count in self._asdict().items() if count)

    def as_share(self) -> str:
        """For puzzles, which cannot be drawn."""
        alone = f"{self.won} won of {self.won + self.lost}" if self.won or self.lost else ""
        helped = f"{self.assisted} assisted" if self.assisted else ""
        return ", ".join(filter(None, (alone, helped)))


class Archive(Protocol):
    """The store, as controllers see it: they only read."""

    @property
    def notice(self) -> str:
        """Something that the player must know about their saved games, if anything."""

    def settings(self) -> Settings: ...

    def unfinished(
        self, kinds: Collection[str], start: str | None = None, counts_set_aside: bool = True
    ) -> Iterator[tuple[str, SavedGame]]:
        """Tokens and games, the last played first. Any that were set aside come last."""

    def games_with_friends(self) -> list[SavedGame]:
        """Finished or not, the oldest first."""

    def has_played(self, kinds: Collection[str]) -> bool:
        """Whether any game of these kinds has a move."""

    def has_help(self, token: str | None) -> bool:
        """Whether this save found that the game had been helped, perhaps in another copy."""

    def recent(self, kinds: Collection[str], most: int = ALL) -> Sequence[Record]:
        """Finished games, newest first."""

    def attempts(self, kind: str, most: int = ALL) -> list[Attempt]:
        """The games of one kind, the last begun first."""

    def notes(self, topic: str) -> dict[str, str]:
        """The notes whose names begin with this word."""

    def bests(self, starts: Collection[str] | None = None) -> list[Record]:
        """For each puzzle, the best ending reached alone and the best with help."""

    def unaided_wins(self, game: str, played: int) -> list[SavedGame]:
        """Every different win of this kind and length, among the records and the bests."""

    def tally(self, game: str, name: str | None = None) -> Tally:
        """Count the results of one kind of game, against one opponent or in all."""


class Keeper(Protocol):
    """The store, as the app writes to it."""

    def save(self, unsaved: Unsaved) -> str: ...

    def note_help(self, explained: SavedGame) -> None:
        """The player has been told about this game, so whatever follows from it is assisted."""

    def save_settings(self, old: Settings, new: Settings) -> None: ...

    def save_notes(self, notes: Mapping[str, str]) -> None: ...
