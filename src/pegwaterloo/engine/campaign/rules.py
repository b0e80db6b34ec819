"""The rules of the campaign: nine fields, where each bomb chooses the field of the next.

Fields are numbered in reading order, and so are the nine places in a field. A square is
9 * field + place.
"""

from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, LINES, PLAYER

FIELDS = PLACES = range(9)
WHOLE_FIELD = 0b111_111_111
_LINE_BITS = tuple(sum(1 << place for place in line) for line in LINES)


def field_of(square: int) -> int:
    return square // 9


def place_of(square: int) -> int:
    """Its place in its field, which is also the field that it sends the enemy to."""
    return square % 9


def square_at(row: int, column: int) -> int:
    return 9 * (row // 3 * 3 + column // 3) + row % 3 * 3 + column % 3


def row_and_column(square: int) -> tuple[int, int]:
    field, place = divmod(square, 9)
    return field // 3 * 3 + place // 3, field % 3 * 3 + place % 3


def name(square: int) -> str:
    """From a1 to i9, as it is stored."""
    row, column = row_and_column(square)
    return f"{'abcdefghi'[column]}{row + 1}"


READING_ORDER = tuple(square_at(row, column) for row in range(9) for column in range(9))


@cache
def has_line(nine: int) -> bool:
    """Whether nine bits, for the places of a field or for the fields, hold three in a row."""
    return any(nine & line == line for line in _LINE_BITS)


def unblocked(enemy: int) -> int:
    """The places of a field that lie on a line with no bomb of the enemy's, as nine bits."""
    return reduce(or_, (line for line in _LINE_BITS if not line & enemy), 0)


def in_lines(nine: int) -> list[int]:
    """Which of nine bits are part of three in a row."""
    return sorted({at for line in LINES if all(nine >> at & 1 for at in line) for at in line})


class Campaign(NamedTuple):
    """A position. Each army's bombs are bits, with bit n for square n."""

    turn: int = PLAYER
    player: int = 0
    computer: int = 0
    sent_to: int | None = None  # the field in play, unless any open field may be bombed

    def bombs(self, side: int, field: int) -> int:
        """One army's bombs in one field, as nine bits."""
        return (self.player if side == PLAYER else self.computer) >> 9 * field & WHOLE_FIELD

    def at(self, square: int) -> int:
        if self.player >> square & 1:
            return PLAYER
        return COMPUTER if self.computer >> square & 1 else EMPTY

    def owner(self, field: int) -> int:
        if has_line(self.bombs(PLAYER, field)):
            return PLAYER
        return COMPUTER if has_line(self.bombs(COMPUTER, field)) else EMPTY

    def taken(self, side: int) -> int:
        """The fields that an army has taken, as nine bits."""
        return sum(1 << field for field in FIELDS if has_line(self.bombs(side, field)))

    def free_in(self, field: int) -> list[int]:
        """The squares that could be bombed there. A closed field has none."""
        if self.owner(field) != EMPTY:
            return []
        bombed = self.bombs(PLAYER, field) | self.bombs(COMPUTER, field)
        return [9 * field + place for place in PLACES if not bombed >> place & 1]

    def is_open(self, field: int) -> bool:
        return bool(self.free_in(field))

    def taking(self, side: int, field: int) -> list[int]:
        """The squares with which an army would take a field."""
        bombs = self.bombs(side, field)
        return [each for each in self.free_in(field) if has_line(bombs | 1 << place_of(each))]

    @property
    def free_count(self) -> int:
        """How many free squares the open fields have."""
        return sum(len(self.free_in(field)) for field in FIELDS)

    @property
    def winner(self) -> int:
        """PLAYER, COMPUTER, or EMPTY while neither has three fields in a row."""
        if has_line(self.taken(PLAYER)):
            return PLAYER
        return COMPUTER if has_line(self.taken(COMPUTER)) else EMPTY

    @property
    def fields_in_play(self) -> list[int]:
        """Those that the next bomb may go to."""
        if self.winner != EMPTY:
            return []
        if self.sent_to is not None:
            return [self.sent_to]
        return [field for field in FIELDS if self.is_open(field)]

    @property
    def is_over(self) -> bool:
        return not self.fields_in_play

    @property
    def legal(self) -> list[int]:
        """The squares that may be bombed now, field by field."""
        return [square for field in self.fields_in_play for square in self.free_in(field)]

    def after(self, square: int) -> "Campaign":
        self._refuse_if_illegal(square)
        if self.turn == PLAYER:
            bombed = Campaign(COMPUTER, self.player | 1 << square, self.computer)
        else:
            bombed = Campaign(PLAYER, self.player, self.computer | 1 << square)
        target = place_of(square)
        return bombed._replace(sent_to=target) if bombed.is_open(target) else bombed

    def _refuse_if_illegal(self, square: int) -> None:
        field = field_of(square)
        if self.is_over:
            raise IllegalMoveError("the campaign is over")
        if self.sent_to is not None and field != self.sent_to:
            where = f"{name(square)} is in field {field + 1}"
            raise IllegalMoveError(f"{where}, but the field in play is {self.sent_to + 1}")
        if not self.is_open(field):
            state = "full" if self.owner(field) == EMPTY else "taken"
            raise IllegalMoveError(f"{name(square)} is in field {field + 1}, which is {state}")
        if self.at(square) != EMPTY:
            raise IllegalMoveError(f"{name(square)} is already bombed")
