"""What a battle and a campaign share: two armies, an opponent, a seed and the scoring."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Protocol, TypeVar

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame, Tally
from pegwaterloo.control.game import Game
from pegwaterloo.control.history import Playable
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.dice import SEED_DIGITS, next_seed
from pegwaterloo.engine.errors import InputError, NewerReleaseError, NotationError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER
from pegwaterloo.engine.wording import counted, quoted

TWO_PLAYERS = "two players"

_SIDES = {"you": PLAYER, "computer": COMPUTER}
_RESULTS = {PLAYER: WON, COMPUTER: LOST, EMPTY: DRAWN}
_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}


class Ground(Playable, Protocol):
    """The position of a contest."""

    @property
    def turn(self) -> int: ...

    @property
    def winner(self) -> int: ...

    @property
    def is_over(self) -> bool: ...


P = TypeVar("P", bound=Ground)
Self = TypeVar("Self", bound="Contest[Any]")


class Contest(Game[P, int]):
    heading: ClassVar[str]
    command: ClassVar[str]  # that opens one
    levels: ClassVar[tuple[str, ...]]

    opponent: str  # a level, or TWO_PLAYERS
    first: str
    seed: int
    tally = Tally()

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        self.winners: dict[int, int] = {}  # by seed, of this game and its rematches
        super().__init__(context, saved, token)

    @classmethod
    def new(
        cls: type[Self], context: Context, opponent: str, first: str, seed: int | None = None
    ) -> Self:
        seed = context.fresh_seed() if seed is None else seed
        return cls(context, SavedGame(cls.kind, opponent, f"{first} {seed}"))

    def muster(self, saved: SavedGame) -> int:
        """Take the opponent and the seed from a saved game, and return the side that starts."""
        first, _, seed = saved.start.partition(" ")
        is_seed = seed.removeprefix("-").isdecimal() and len(seed.lstrip("-")) <= SEED_DIGITS
        if first not in _SIDES or not is_seed:
            raise NotationError("its start is unknown")
        if saved.name not in (*self.levels, TWO_PLAYERS):
            raise NewerReleaseError(f"the opponent {quoted(saved.name)}")
        self.opponent = saved.name
        self.first = first
        self.seed = int(seed)
        return _SIDES[first]

    @abstractmethod
    def write_move(self, move: int) -> str: ...

    def tried(self, count: int, bomb: Callable[[P, int], int]) -> list[int]:
        """Lay so many bombs on a copy, since each may be answered before the next."""
        trial = type(self)(self.context, self.saved())
        squares = []
        for at in range(count):
            try:
                squares.append(bomb(trial.history.now, at))
                trial.play(squares[-1])
            except InputError as error:
                if count == 1:
                    raise
                raise type(error)(f"move {at + 1}: {error}") from None
        return squares

    @property
    def armies(self) -> dict[int, str]:
        names = ("Wellington", "Napoleon") if self.opponent == TWO_PLAYERS else ("You", "Computer")
        return dict(zip((PLAYER, COMPUTER), names, strict=True))

    def cursor_on(self, move: int, is_made: bool) -> int:
        return move

    @property
    def is_over(self) -> bool:
        return self.history.now.is_over

    @property
    def turns(self) -> list[int]:
        *earlier, last = self.history.positions
        grounds = enumerate(earlier if last.is_over else [*earlier, last])
        return [at for at, ground in grounds if self.is_person(ground.turn)]

    @property
    def is_won(self) -> bool:
        """Whether the player has beaten the computer."""
        return self.history.now.winner == PLAYER and self.opponent != TWO_PLAYERS

    def is_person(self, side: int) -> bool:
        return side == PLAYER or self.opponent == TWO_PLAYERS

    @property
    def is_computers_turn(self) -> bool:
        return not self.is_over and not self.is_person(self.history.now.turn)

    @property
    def dice_seed(self) -> str:
        return dice_seed(self.seed, self.history.played)

    def reply(self) -> None:
        if self.is_over:
            self.winners.setdefault(self.seed, self.history.now.winner)

    def undo(self) -> None:
        super().undo()
        self.note_help()  # the reply may have been seen

    def next_first(self) -> str:
        """After an ending the other side starts."""
        if not self.is_over:
            return self.first
        return "you" if self.first == "computer" else "computer"

    def next_game(self) -> SavedGame:
        return SavedGame(self.kind, self.opponent, f"{self.next_first()} {next_seed(self.seed)}")

    def saved(self) -> SavedGame:
        return SavedGame(
            self.kind,
            self.opponent,
            f"{self.first} {self.seed}",
            " ".join(map(self.write_move, self.history.moves)),
            self.history.at,
            self.assisted,
            result=_RESULTS[self.history.now.winner] if self.is_over else "",
            move_count=self.history.at,
        )

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return f"{cls.heading}, {saved.name}"

    @staticmethod
    def has_move(saved: SavedGame) -> bool:
        has_computer_begun = saved.name != TWO_PLAYERS and saved.start.startswith("computer")
        return saved.played > (1 if has_computer_begun else 0)

    @staticmethod
    def outcome(saved: SavedGame) -> str:
        if not saved.result:
            return counted(saved.played, "bomb")
        return _BETWEEN_TWO[saved.result] if saved.name == TWO_PLAYERS else saved.result

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        level = None if saved.name == TWO_PLAYERS else saved.name
        fields: dict[str, object] = {"first": saved.start.partition(" ")[0], "level": level}
        return "games" if level else "two_player_games", fields

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {level: archive.tally(cls.kind, level).in_words() for level in cls.levels}

    def read_scores(self) -> None:
        self.tally = self.context.archive.tally(self.kind, self.opponent)

    def score(self) -> list[tuple[str, str]]:
        """The record against this opponent, or the score of two players since they sat down."""
        if self.opponent == TWO_PLAYERS:
            winners = list(self.winners.values())
            sides = self.armies | {EMPTY: "Drawn"}
            return [(name, str(winners.count(side))) for side, name in sides.items()]
        tally = [(name.title(), str(count)) for name, count in self.tally._asdict().items()]
        return tally if self.tally.assisted else tally[:-1]

    def shared_result(self) -> str:
        saved = self.saved()
        outcome = f"{self.outcome(saved)} in {counted(saved.played, 'bomb')}"
        if saved.assisted:
            outcome += ", assisted"
        who = "--two-players" if self.opponent == TWO_PLAYERS else f"--level {self.opponent}"
        return f"{self.title(saved)}: {outcome}. Try it: pegwaterloo {self.command} {who}"


def dice_seed(seed: int, played: tuple[int, ...]) -> str:
    """What the computer's next choice follows from. Seeded replies in battles are frozen."""
    return f"{seed} {played}"
