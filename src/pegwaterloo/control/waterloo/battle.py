"""A battle in progress, against the computer or between two people."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame, Tally
from pegwaterloo.control.game import Game, resumable
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo.keys import FUSE_MANUAL, MANUAL
from pegwaterloo.control.waterloo.scene import Still
from pegwaterloo.engine.dice import SEED_DIGITS, Dice, next_seed
from pegwaterloo.engine.errors import IllegalMoveError, NewerReleaseError, NotationError
from pegwaterloo.engine.waterloo.field import (
    CENTRE,
    COMPUTER,
    EMPTY,
    PLAYER,
    SQUARE_NAMES,
    Field,
    read_squares,
)
from pegwaterloo.engine.waterloo.tactics import LEVELS, Tactics
from pegwaterloo.engine.waterloo.threats import Threat, threat_ahead, threat_in
from pegwaterloo.engine.wording import counted, quoted

TWO_PLAYERS = "two players"

_SIDES = {"you": PLAYER, "computer": COMPUTER}
_RESULTS = {PLAYER: WON, COMPUTER: LOST, EMPTY: DRAWN}
_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}
_STEPS = range(3)


class Mistake(NamedTuple):
    at: int  # the place in the history
    square: int
    led_to: int  # DRAW or LOSS
    better: int
    could_have: int  # WIN or DRAW


class Battle(Game[Field, int]):
    kind = "waterloo"
    heading = "Waterloo"
    command = "waterloo"
    motto = "Three in a row wins."
    manual = MANUAL
    rules = MANUAL.rules

    opponent: str  # a level, or TWO_PLAYERS
    first: str
    seed: int
    tally = Tally()
    _stills: Sequence[Still] = ()

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        self.tactics = Tactics(context.read_data)  # both kinds are solved, so it always knows
        self.winners: dict[int, int] = {}  # by seed, of this battle and its rematches
        super().__init__(context, saved, token)

    @classmethod
    def new(cls, context: Context, opponent: str, first: str, seed: int | None = None) -> "Battle":
        seed = context.fresh_seed() if seed is None else seed
        return cls(context, SavedGame(cls.kind, opponent, f"{first} {seed}"))

    @classmethod
    def last(cls, context: Context) -> "Battle":
        """The unfinished battle played last, with fuses or of this kind; or else a new one."""
        kinds: list[type[Battle]] = [cls, FuseBattle]
        return next(resumable(context, kinds), None) or cls.new(context, "classic", "you")

    def set_up(self, saved: SavedGame) -> Field:
        first, _, seed = saved.start.partition(" ")
        is_seed = seed.removeprefix("-").isdecimal() and len(seed.lstrip("-")) <= SEED_DIGITS
        if first not in _SIDES or not is_seed:
            raise NotationError("its start is unknown")
        if saved.name not in (*LEVELS, TWO_PLAYERS):
            raise NewerReleaseError(f"the opponent {quoted(saved.name)}")
        self.opponent = saved.name
        self.first = first
        self.seed = int(seed)
        self.cursor = CENTRE
        return Field(_SIDES[first])

    def read_move(self, position: Field, name: str) -> int:
        if name not in SQUARE_NAMES:
            raise NotationError("it names a square that is not on the field")
        return SQUARE_NAMES.index(name)

    def read_moves(self, text: str) -> list[int]:
        """The bombs are tried on a copy, since each may be answered before the next."""
        trial, squares = type(self)(self.context, self.saved()), read_squares(text)
        for number, square in enumerate(squares, 1):
            try:
                trial.play(square)
            except IllegalMoveError as error:
                if len(squares) == 1:
                    raise
                raise IllegalMoveError(f"move {number}: {error}") from None
        return squares

    @property
    def armies(self) -> dict[int, str]:
        names = ("Wellington", "Napoleon") if self.opponent == TWO_PLAYERS else ("You", "Computer")
        return dict(zip((PLAYER, COMPUTER), names, strict=True))

    def cursor_on(self, move: int, is_made: bool) -> int:
        return move

    def next_game(self) -> SavedGame:
        """After an ending the other side starts, unless that would be a loss before it began."""
        first = self.first
        if self.is_over:
            is_hopeless = self.kind == FuseBattle.kind and self.opponent == "emperor"
            first = "you" if first == "computer" or is_hopeless else "computer"
        return SavedGame(self.kind, self.opponent, f"{first} {next_seed(self.seed)}")

    def saved(self) -> SavedGame:
        return SavedGame(
            self.kind,
            self.opponent,
            f"{self.first} {self.seed}",
            " ".join(SQUARE_NAMES[square] for square in self.history.moves),
            self.history.at,
            self.assisted,
            result=_RESULTS[self.field.winner] if self.is_over else "",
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
        return {level: archive.tally(cls.kind, level).in_words() for level in LEVELS}

    def read_scores(self) -> None:
        self.tally = self.context.archive.tally(self.kind, self.opponent)

    @property
    def field(self) -> Field:
        return self.history.now

    @property
    def is_over(self) -> bool:
        return self.field.is_over

    @property
    def turns(self) -> list[int]:
        *earlier, last = self.history.positions
        fields = enumerate(earlier if last.is_over else [*earlier, last])
        return [at for at, field in fields if field.turn == PLAYER or self.opponent == TWO_PLAYERS]

    @property
    def last_mistake(self) -> Mistake | None:
        """The last bomb by a person that left their army worse off than it had to be."""
        for at in reversed(self.turns_taken):
            field, square = self.history.positions[at], self.history.moves[at]
            led_to, could_have = self.tactics.prospects(field)[square], self.tactics.outlook(field)
            if led_to < could_have:
                return Mistake(at, square, led_to, self.tactics.best(field), could_have)
        return None

    def first_threat(self) -> tuple[int, Threat] | None:
        """The place from which the winner's line could not be stopped, if there is a winner."""
        at, positions = self.history.at, self.history.positions
        threats = [(place, threat_in(positions[place])) for place in range(max(0, at - 2), at)]
        winner = self.field.winner
        return next(((place, t) for place, t in threats if t and t.winner == winner), None)

    def threat_against(self, side: int) -> Threat | None:
        """Why this army is lost, or has lost. None if it is not."""
        if not self.is_over:
            return threat_ahead(self.field, side, self.tactics)
        first = self.first_threat()
        return first[1] if first and first[1].winner == -side else None

    @property
    def still(self) -> Still | None:
        return self._stills[-self.frames] if self.frames else None

    def reply(self) -> None:
        """The computer answers at once. Only the pictures of the bombs take time."""
        if not self.is_over and self.history.at not in self.turns:
            choices = self.tactics.choices(self.opponent, self.field)
            self.history = self.history.play(
                Dice(f"{self.seed} {self.history.played}").pick(choices)
            )
        if self.is_over:
            self.winners.setdefault(self.seed, self.field.winner)

    def play(self, move: int) -> None:
        since = self.history.at
        super().play(move)
        self._stills = list(self._film(since))
        self.animate(len(self._stills))

    def _film(self, since: int) -> Iterator[Still]:
        for at in range(since, self.history.at):
            field, after = self.history.positions[at : at + 2]
            if at > since:
                yield from (Still(field, self.history.moves[at], step) for step in _STEPS)
            if (square := field.going_off(field.turn)) is not None:
                yield from (Still(after, square, step, is_blast=True) for step in _STEPS)

    def undo(self) -> None:
        super().undo()
        self.note_help()  # the reply has been seen


class FuseBattle(Battle):
    kind = "fuses"
    heading = "Fuses"
    command = "waterloo --fuses"
    motto = "Three in a row wins. A fourth bomb sets off your oldest."
    manual = FUSE_MANUAL
    rules = FUSE_MANUAL.rules

    def set_up(self, saved: SavedGame) -> Field:
        return Field.with_fuses(super().set_up(saved).turn)

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "fuse_games", Battle.listing(saved)[1] | {"game": Battle.kind}

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {f"{level}, fuses": line for level, line in super().totals(archive).items()}
