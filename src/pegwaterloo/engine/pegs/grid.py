"""Grids: the steps along which pegs jump, and all that follows from them."""

from collections.abc import Iterable, Iterator, Sequence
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
        down, right = step
        return Cell(self.row + down * times, self.column + right * times)


class Grid(NamedTuple):
    """Holes in straight rows and columns. `StaggeredGrid` overrides all that depends on that."""

    name: str
    steps: tuple[Step, ...]  # their order is that of a board's jumps

    @property
    def is_staggered(self) -> bool:
        return isinstance(self, StaggeredGrid)

    @property
    def colourings(self) -> list[int]:
        """Each slant for which (row + slant * column) % 3 differs in the three holes of a jump."""
        return [
            slant
            for slant in (1, -1)
            if all((down + slant * right) % 3 for down, right in self.steps)
        ]

    def distance(self, cell: Cell, other: Cell) -> int:
        down = other.row - cell.row
        right = other.column - cell.column
        diagonal = (1, 1) if down * right > 0 else (1, -1)
        if diagonal in self.steps:
            return max(abs(down), abs(right))
        return abs(down) + abs(right)

    def across(self, cell: Step) -> int:
        """How far to the right a cell is drawn, or a step goes, in half holes."""
        _, column = cell
        return 2 * column

    def way(self, step: Step) -> Step:
        """Which of eight ways a step is drawn."""
        down, _ = step
        return down, max(-1, min(self.across(step), 1))

    def turns_and_flips(self, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
        """The eight images of some cells, themselves first."""
        image = list(cells)
        for _ in range(4):
            yield image
            yield [Cell(row, -column) for row, column in image]
            image = [Cell(column, -row) for row, column in image]

    def centre(self, height: int, width: int) -> Cell | None:
        """The cell in the very middle of a board of this size, if there is one."""
        if height % 2 == 0 or width % 2 == 0:
            return None
        return Cell(height // 2, width // 2)

    def clickable(self, cells: Sequence[Cell], height: int, width: int) -> list[Cell]:
        """The cells that have a place of their own in the box around a board, as it is drawn."""
        return [Cell(row, column) for row in range(height) for column in range(width)]

    def arrow_target(self, cells: Sequence[Cell], here: Cell, step: Step) -> Cell:
        """Which of the cells an arrow leads to: the next that way, across any gap, or else here."""
        ahead = (here.shifted(step, times) for times in range(1, len(COLUMN_LETTERS)))
        return next((cell for cell in ahead if cell in cells), here)


class StaggeredGrid(Grid):
    """Each row is drawn half a hole left of the one above."""

    def across(self, cell: Step) -> int:
        row, column = cell
        return 2 * column - row

    def turns_and_flips(self, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
        """The twelve images of some cells, themselves first."""
        image = list(cells)
        for _ in range(6):
            yield image
            yield [Cell(row, row - column) for row, column in image]
            image = [Cell(column, column - row) for row, column in image]

    def centre(self, height: int, width: int) -> Cell | None:
        return None

    def clickable(self, cells: Sequence[Cell], height: int, width: int) -> list[Cell]:
        return list(cells)

    def arrow_target(self, cells: Sequence[Cell], here: Cell, step: Step) -> Cell:
        """Up and down lead to the nearest cell of the next row that has any."""
        down, _ = step
        if not down:
            return super().arrow_target(cells, here, step)
        aim = (self.across(here) + self.across(leaning(here, down))) / 2

        def remoteness(cell: Cell) -> tuple[int, float]:
            return abs(cell.row - here.row), abs(self.across(cell) - aim)

        beyond = [cell for cell in cells if (cell.row - here.row) * down > 0]
        return min(beyond, key=remoteness, default=here)


def leaning(cell: Cell, down: int) -> Cell:
    """The cell above or below in staggered rows, which lies to the left and right by turns."""
    upper_row = min(cell.row, cell.row + down)
    right = down if upper_row % 2 else 0
    return cell.shifted((down, right))


SQUARE = Grid("square", (UP, LEFT, RIGHT, DOWN))
DIAGONAL = Grid("diagonal", ((-1, -1), UP, (-1, 1), LEFT, RIGHT, (1, -1), DOWN, (1, 1)))
# A triangle is kept flush left, which makes its third line of play the falling diagonal.
TRIANGULAR = StaggeredGrid("triangular", ((-1, -1), *SQUARE.steps, (1, 1)))
GRIDS = {grid.name: grid for grid in (SQUARE, DIAGONAL, TRIANGULAR)}
