"""The rules of Waterloo: three bombs in a row, on a field of three by three."""

from typing import NamedTuple

from pegwaterloo.engine.errors import IllegalMoveError

EMPTY, PLAYER, COMPUTER = 0, 1, -1
SQUARES = range(9)  # in reading order
CENTRE = 4
SQUARE_NAMES = tuple(column + row for row in "123" for column in "abc")

Line = tuple[int, int, int]
ROWS: tuple[Line, ...] = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
LINES: tuple[Line, ...] = (*ROWS, (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class Field(NamedTuple):
    turn: int
    rows: tuple[tuple[int, ...], ...] = ((EMPTY,) * 3,) * 3

    def at(self, square: int) -> int:
        return self.rows[square // 3][square % 3]

    def total(self, line: Line) -> int:
        return sum(map(self.at, line))

    @property
    def free(self) -> list[int]:
        return [square for square in SQUARES if self.at(square) == EMPTY]

    @property
    def winning_squares(self) -> set[int]:
        return {square for line in LINES if abs(self.total(line)) == 3 for square in line}

    @property
    def winner(self) -> int:
        """PLAYER, COMPUTER, or EMPTY while neither has a line."""
        return next(map(self.at, self.winning_squares), EMPTY)

    @property
    def is_over(self) -> bool:
        return self.winner != EMPTY or not self.free

    def after(self, square: int) -> "Field":
        if self.is_over:
            raise IllegalMoveError("the battle is over")
        if self.at(square) != EMPTY:
            raise IllegalMoveError(f"{SQUARE_NAMES[square]} is already bombed")
        rows = (tuple(self.turn if s == square else self.at(s) for s in row) for row in ROWS)
        return Field(-self.turn, tuple(rows))
