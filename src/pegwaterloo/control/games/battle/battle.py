"""A battle in progress, against the computer or between two people."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.games.battle.contest import Contest
from pegwaterloo.control.games.battle.keys import FUSE_MANUAL, MANUAL
from pegwaterloo.control.games.battle.scene import Still
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.waterloo.field import (
    CENTRE,
    SQUARE_NAMES,
    Field,
    read_squares,
)
from pegwaterloo.engine.waterloo.tactics import LEVELS, Tactics
from pegwaterloo.engine.waterloo.threats import Threat, threat_ahead, threat_in

_STEPS = range(3)


class Mistake(NamedTuple):
    at: int  # the place in the history
    square: int
    led_to: int  # DRAW or LOSS
    better: int
    could_have: int  # WIN or DRAW


class Battle(Contest[Field]):
    kind = "waterloo"
    heading = "Waterloo"
    command = "waterloo"
    motto = "Three in a row wins."
    manual = MANUAL
    rules = MANUAL.rules
    levels = LEVELS

    _stills: Sequence[Still] = ()

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        self.tactics = Tactics(context.read_data)  # both kinds are solved, so it always knows
        super().__init__(context, saved, token)

    @classmethod
    def last(cls, context: Context) -> "Battle":
        """The unfinished battle played last, with fuses or of this kind; or else a new one."""
        kinds: list[type[Battle]] = [cls, FuseBattle]
        return next(resumable(context, kinds), None) or cls.new(context, "classic", "you")

    def set_up(self, saved: SavedGame) -> Field:
        self.cursor = CENTRE
        return Field(self.muster(saved))

    def read_move(self, position: Field, name: str) -> int:
        if name not in SQUARE_NAMES:
            raise NotationError("it names a square that is not on the field")
        return SQUARE_NAMES.index(name)

    def write_move(self, move: int) -> str:
        return SQUARE_NAMES[move]

    def read_moves(self, text: str) -> list[int]:
        squares = read_squares(text)
        return self.tried(len(squares), lambda field, at: squares[at])

    @property
    def field(self) -> Field:
        return self.history.now

    @property
    def last_mistake(self) -> Mistake | None:
        """The last bomb by a person that left their army worse off than it had to be."""
        for at in reversed(self.turns_taken):
            field = self.history.positions[at]
            square = self.history.moves[at]
            led_to = self.tactics.prospects(field)[square]
            could_have = self.tactics.outlook(field)
            if led_to < could_have:
                return Mistake(at, square, led_to, self.tactics.best(field), could_have)
        return None

    def first_threat(self) -> tuple[int, Threat] | None:
        """The place from which the winner's line could not be stopped, if there is a winner."""
        at = self.history.at
        positions = self.history.positions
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
        if self.is_computers_turn:
            choices = self.tactics.choices(self.opponent, self.field)
            self.history = self.history.play(Dice(self.dice_seed).pick(choices))
        super().reply()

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


class FuseBattle(Battle):
    kind = "fuses"
    heading = "Fuses"
    command = "waterloo --fuses"
    motto = "Three in a row wins. A fourth bomb sets off your oldest."
    manual = FUSE_MANUAL
    rules = FUSE_MANUAL.rules

    def set_up(self, saved: SavedGame) -> Field:
        return Field.with_fuses(super().set_up(saved).turn)

    def next_first(self) -> str:
        """If the Emperor started, the rematch would be lost before it began."""
        return "you" if self.is_over and self.opponent == "emperor" else super().next_first()

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "fuse_games", Battle.listing(saved)[1] | {"game": Battle.kind}

    @classmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        return {f"{level}, fuses": line for level, line in super().totals(archive).items()}
