"""Grids: the steps along which pegs jump, and all that follows from them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

COLUMN_LETTERS = "abcdefghijklmno"

Step = tuple[int, int]  # rows down, and columns right
UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)


class Cell(NamedTuple):
    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{COLUMN_LETTERS[self.column]}{self.row + 1}"

    def shifted(self, step: Step, times: int = 1) -> "Cell":
        return Cell(self.row + step[0] * times, self.column + step[1] * times)


class Grid(NamedTuple):
    name: str
    steps: tuple[Step, ...]  # their order is that of a board's jumps
    is_staggered: bool = False  # each row is drawn half a hole left of the one above

    @property
    def colourings(self) -> list[int]:
        """Each slant for which (row + slant * column) % 3 differs in the three holes of a jump."""
        return [
            slant
            for slant in (1, -1)
            if all((down + slant * right) % 3 for down, right in self.steps)
        ]

    def distance(self, cell: Cell, other: Cell) -> int:
        down, right = other.row - cell.row, other.column - cell.column
        has_shortcut = (1, 1 if down * right > 0 else -1) in self.steps
        return max(abs(down), abs(right)) if has_shortcut else abs(down) + abs(right)

    def across(self, cell: Step) -> int:
        """How far to the right a cell is drawn, or a step goes, in half holes."""
        row, column = cell
        return 2 * column - row * self.is_staggered

    def way(self, step: Step) -> Step:
        """Which of eight ways a step is drawn."""
        return step[0], max(-1, min(self.across(step), 1))

    def turns_and_flips(self, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
        """The eight images of some cells, or on staggered rows the twelve, themselves first."""
        image, shear = list(cells), self.is_staggered
        for _ in range(6 if shear else 4):
            yield image
            yield [Cell(row, shear * row - column) for row, column in image]
            image = [Cell(column, shear * column - row) for row, column in image]


SQUARE = Grid("square", (UP, LEFT, RIGHT, DOWN))
DIAGONAL = Grid("diagonal", ((-1, -1), UP, (-1, 1), LEFT, RIGHT, (1, -1), DOWN, (1, 1)))
# A triangle is kept flush left, which makes its third line of play the falling diagonal.
TRIANGULAR = Grid("triangular", ((-1, -1), *SQUARE.steps, (1, 1)), is_staggered=True)
GRIDS = {grid.name: grid for grid in (SQUARE, DIAGONAL, TRIANGULAR)}
