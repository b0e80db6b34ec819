"""The rules of Waterloo: three bombs in a row, on a field of three by three.

With fuses an army has three bombs, and laying a fourth sets off its oldest.
"""

import re
from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.waterloo.standings import BOMBS_EACH, Standing, Visits, standing_after
from pegwaterloo.engine.wording import quoted

EMPTY, PLAYER, COMPUTER = 0, 1, -1
SQUARES = range(9)  # in reading order
CENTRE = 4
SQUARE_NAMES = tuple(column + row for row in "123" for column in "abc")  # as stored, and in JSON
_LONGEST_TEXT = 2**16

Line = tuple[int, int, int]
Rows = tuple[tuple[int, ...], ...]
ROWS: tuple[Line, ...] = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
LINES: tuple[Line, ...] = (*ROWS, (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def label(square: int) -> str:
    """A square as the screen names it: by the key that bombs it."""
    return f"square {square + 1}"


def bomb_words(text: str) -> list[str]:
    """The word for each bomb, in a list that may be numbered, quoted or in brackets."""
    if len(text) > _LONGEST_TEXT:
        raise NotationError("the moves are longer than 64 KiB")
    bare = re.sub(r"[\[\]\"']", " ", text.lower()).replace("...", ". ")
    bare = re.sub(r"(?<![^\s,;])\d{1,3}[.):][ \t]{0,9}(?=\w)|\bsquare\b", " ", bare)
    return re.findall(r"[^\s,;.]+", bare)


def read_squares(text: str) -> list[int]:
    """Read squares written as 5 or b2."""
    names = {name: square for square in SQUARES for name in (SQUARE_NAMES[square], str(square + 1))}
    words = bomb_words(text)
    for number, word in enumerate(words, 1):
        if word not in names:
            raise NotationError(f"move {number}, {quoted(word)}: a square is 1 to 9, or a1 to c3")
    return [names[word] for word in words]


class Field(NamedTuple):
    turn: int
    rows: Rows = ((EMPTY,) * 3,) * 3
    burning: tuple[int, ...] = ()  # with fuses, the squares of the bombs, oldest first
    visits: Visits | None = None  # with fuses, how often each standing has come

    @classmethod
    def with_fuses(cls, turn: int) -> "Field":
        return cls(turn, visits=Visits().after((turn, ())))

    @property
    def has_fuses(self) -> bool:
        return self.visits is not None

    @property
    def standing(self) -> Standing:
        return self.turn, self.burning

    def at(self, square: int) -> int:
        return self.rows[square // 3][square % 3]

    def fuse(self, square: int) -> int | None:
        """How many more bombs its army will have laid when this one goes off."""
        if square not in self.burning:
            return None
        laid_since = len(self.burning) - 1 - self.burning.index(square)  # by both armies
        return BOMBS_EACH - laid_since // 2

    def going_off(self, side: int) -> int | None:
        """The square that this side's next bomb will free."""
        return next((s for s in self.burning if self.at(s) == side and self.fuse(s) == 1), None)

    def total(self, line: Line) -> int:
        return sum(map(self.at, line))

    @property
    def free(self) -> list[int]:
        return [square for square in SQUARES if self.at(square) == EMPTY]

    @property
    def winning_squares(self) -> frozenset[int]:
        return _in_lines(self.rows)

    @property
    def winner(self) -> int:
        """PLAYER, COMPUTER, or EMPTY while neither has a line."""
        return next(map(self.at, self.winning_squares), EMPTY)

    @property
    def is_over(self) -> bool:
        is_third_time = self.visits is not None and self.visits.to(self.standing) == 3
        return self.winner != EMPTY or not self.free or is_third_time

    def after(self, square: int) -> "Field":
        if self.is_over:
            raise IllegalMoveError("the battle is over")
        if self.at(square) != EMPTY:
            raise IllegalMoveError(f"{label(square)} is already bombed")
        changes = {square: self.turn, self.going_off(self.turn): EMPTY}
        rows = tuple(tuple(changes.get(s, self.at(s)) for s in row) for row in ROWS)
        if self.visits is None:
            return Field(-self.turn, rows)
        turn, burning = standing = standing_after(self.standing, square)
        return Field(turn, rows, burning, self.visits.after(standing))


@cache
def _in_lines(rows: Rows) -> frozenset[int]:
    total = Field(PLAYER, rows).total
    return frozenset(square for line in LINES if abs(total(line)) == 3 for square in line)
