"""Geometry: which holes a board has and which jumps join them, worked out once per shape."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.grid import COLUMN_LETTERS as COLUMN_LETTERS
from pegwaterloo.engine.pegs.grid import SQUARE, Grid, Step
from pegwaterloo.engine.pegs.grid import Cell as Cell
from pegwaterloo.engine.wording import quoted

MAX_SIDE = 15
FEWEST_HOLES = 3


class Jump(NamedTuple):
    source: int
    over: int
    landing: int

    @property
    def mask(self) -> int:
        """The three holes that the jump changes."""
        return 1 << self.source | 1 << self.over | 1 << self.landing


class Board:
    """A shape of holes. A set of its holes is an int, with bit n standing for hole n."""

    def __init__(self, cells: tuple[Cell, ...], grid: Grid) -> None:
        self.cells = cells
        self.grid = grid
        self.holes = range(len(cells))
        self.full = (1 << len(cells)) - 1
        self.height = max(cell.row for cell in cells) + 1
        self.width = max(cell.column for cell in cells) + 1
        self.hole_at = {cell: hole for hole, cell in enumerate(cells)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.cells, self.grid) == (other.cells, other.grid)

    def __hash__(self) -> int:
        return hash(self.cells)

    @property
    def is_numbered(self) -> bool:
        """Whether its holes also go by number, as on a shop's triangle."""
        return self.grid.is_staggered

    def neighbour(self, hole: int, step: Step, times: int = 1) -> int | None:
        return self.hole_at.get(self.cells[hole].shifted(step, times))

    def holes_in(self, bits: int) -> list[int]:
        return [hole for hole in self.holes if bits >> hole & 1]

    def distance(self, hole: int, other: int) -> int:
        """How many steps apart two holes are, along the lines of play."""
        return self.grid.distance(self.cells[hole], self.cells[other])

    def within_reach(self, cell: Cell) -> Cell:
        """The nearest cell that is at most one outside the box around the board as it is drawn."""
        row = max(-1, min(cell.row, self.height))
        drawn = [self.grid.across(each) for each in self.cells]
        row_start = self.grid.across(Cell(row, 0))
        left = (min(drawn) - row_start - 1) // 2
        right = (max(drawn) - row_start + 2) // 2
        return Cell(row, max(left, min(cell.column, right)))

    def jump(self, source: int, step: Step) -> Jump | None:
        """The jump that way, if the board has room for it."""
        landing = self.neighbour(source, step, 2)
        return next((j for j in self.jumps if (j.source, j.landing) == (source, landing)), None)

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        hole_at: dict[tuple[int, int], int] = dict(self.hole_at.items())  # for plain pairs
        return tuple(
            Jump(hole, hole_at[row + down, column + right], landing)
            for hole, (row, column) in enumerate(self.cells)
            for down, right in self.grid.steps
            if (landing := hole_at.get((row + 2 * down, column + 2 * right))) is not None
            and (row + down, column + right) in hole_at
        )

    @property
    def centre(self) -> int | None:
        cell = self.grid.centre(self.height, self.width)
        return None if cell is None else self.hole_at.get(cell)

    @property
    def middle(self) -> int:
        """The centre, or the hole nearest to where it would be."""
        if self.centre is not None:
            return self.centre
        row = sum(cell.row for cell in self.cells) / len(self.cells)
        column = sum(cell.column for cell in self.cells) / len(self.cells)
        distances = [abs(cell.row - row) + abs(cell.column - column) for cell in self.cells]
        return distances.index(min(distances))

    @cached_property
    def symmetries(self) -> tuple[tuple[int, ...], ...]:
        """Where each hole goes, under each turn or flip that keeps the board's shape."""
        images = (flush(image) for image in self.grid.turns_and_flips(self.cells))
        return tuple(
            tuple(self.hole_at[cell] for cell in image)
            for image in images
            if set(image) == set(self.cells)
        )

    def turned(self, bits: int, symmetry: tuple[int, ...]) -> int:
        return sum(1 << symmetry[hole] for hole in self.holes_in(bits))

    def name(self, hole: int) -> str:
        return self.cells[hole].name

    def jump_name(self, jump: Jump) -> str:
        return f"{self.name(jump.source)}-{self.name(jump.landing)}"

    def jumps_named(self, moves: str) -> tuple[Jump, ...]:
        """Read moves as our own data writes them, like d2-d4 f3-d3-d5."""
        between = {(jump.source, jump.landing): jump for jump in self.jumps}
        runs = (map(self.hole, move.split("-")) for move in moves.split())
        return tuple(between[ends] for run in runs for ends in pairwise(run))

    @cached_property
    def _hole_named(self) -> dict[str, int]:
        named = {cell.name: hole for cell, hole in self.hole_at.items()}
        if self.is_numbered:
            named |= {str(hole + 1): hole for hole in self.holes}
        return named

    def hole(self, name: str) -> int:
        """Find a hole by its cell's name or, on the triangular grid, its number."""
        hole = self._hole_named.get(name.strip().lower())
        if hole is not None:
            return hole
        if name.strip().isdigit() and self.is_numbered:
            hint = f"whose holes are numbered row by row, from 1 to {len(self.holes)}"
        else:
            hint = f"which runs from {self.cells[0].name} to {self.cells[-1].name}"
        raise NotationError(f"{quoted(name)} is not a hole on this board, {hint}")


def board_of(cells: Iterable[Cell], grid: Grid = SQUARE) -> Board:
    """The board with these holes, cut to their bounding box."""
    return _shared_board(tuple(sorted(flush(cells))), grid)


_shared_board = lru_cache(maxsize=64)(Board)


def flush(cells: Iterable[Cell]) -> list[Cell]:
    """The same cells, in the same order, slid into the top left corner."""
    cells = list(cells)
    top = min(cell.row for cell in cells)
    left = min(cell.column for cell in cells)
    return [Cell(row - top, column - left) for row, column in cells]
