"""Region tables: a pagoda function with a value for each filling of each region of the board.

A position's total is the sum of its regions' values, and no jump can raise it. Unlike a weight
for each hole, a table sees that the pegs in an arm block one another. A stock of them is shipped
for each big board; tools/make_regions.py learns it.

A small stock is enough because each table is turned every way, and then lowered as far as its jumps
allow with the goals' values held. That needs no linear program, and is done once for each finish.
"""

import zlib
from collections.abc import Callable
from functools import cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions
from pegwaterloo.engine.pegs.solver.verdicts import Budget, ReadData
from pegwaterloo.engine.pegs.standard import board_name

STOCKED_BOARDS = ("wiegleb", "asymmetric", "european")
REGIONS, REGION_HOLES = 5, 9
FILLINGS = 2**REGION_HOLES
LIMIT = 840  # of a value as it is shipped, give or take rounding

Tables = NDArray[np.int16]  # by region, filling and table

_FLOOR = -5 * LIMIT  # so that any difference of two totals fits an int16
_FIRST_FEW = 96  # a stock's best tables come first, and leave few positions for the rest
_MOST_READY = 4  # of about 5 MB each
_AT_ONCE = 2**17  # values, which then stay in the processor's cache


@cache
def regions_of(board: Board) -> list[list[int]]:
    """The middle three by three, and what lies beyond each of its sides."""
    row, column = board.cells[board.middle]
    tests: list[Callable[[int, int], bool]] = [
        lambda down, right: abs(down) <= 1 and abs(right) <= 1,
        lambda down, right: down < -1,
        lambda down, right: down > 1,
        lambda down, right: right < -1,
        lambda down, right: right > 1,
    ]
    cells = list(enumerate(board.cells))
    return [[hole for hole, (y, x) in cells if test(y - row, x - column)] for test in tests]


def file_name(board_name: str) -> str:
    return f"regions-{board_name}.bin"


def pack(tables: Tables) -> bytes:
    return zlib.compress(tables.transpose(2, 0, 1).astype("<i2").tobytes(), 9)


def unpack(data: bytes) -> Tables:
    tables = np.frombuffer(zlib.decompress(data), "<i2").reshape(-1, REGIONS, FILLINGS)
    return tables.transpose(1, 2, 0)


def turned(board: Board, tables: Tables) -> Tables:
    """Each table, followed by its images under the board's turns and flips."""
    regions = regions_of(board)
    images = np.zeros((*tables.shape, len(board.symmetries)), np.int16)
    bits = np.arange(FILLINGS)[:, None] >> np.arange(REGION_HOLES) & 1
    for turn, symmetry in enumerate(board.symmetries):
        for region, holes in enumerate(regions):
            moved = [symmetry[hole] for hole in holes]
            places = 1 << np.argsort(np.argsort(moved))
            source = tables[regions.index(sorted(moved))]
            images[region, :, :, turn] = source[bits[:, : len(holes)] @ places]
    return images.reshape(REGIONS, FILLINGS, -1)


def _either_side(values: Tables, holes: list[int], jump: Jump) -> tuple[Tables, Tables]:
    """Views of one region's values: at each filling that allows the jump, and just after it."""
    cube = values[: 2 ** len(holes)].reshape(*(2,) * len(holes), -1)
    before, after = (
        tuple(pegs[jump.index(hole)] if hole in jump else slice(None) for hole in holes[::-1])
        for pegs in ((1, 1, 0), (0, 0, 1))
    )
    return cube[before], cube[after]


def largest_rises(board: Board, tables: Tables) -> Tables:
    """By jump, region and table. A table is sound if no jump's rises add up to more than zero."""
    rises = np.zeros((len(board.jumps), REGIONS, tables.shape[2]), np.int16)
    for at, jump in enumerate(board.jumps):
        for region, holes in enumerate(regions_of(board)):
            if set(jump) & set(holes):
                before, after = _either_side(tables[region], holes, jump)
                rises[at, region] = (after - before).reshape(-1, tables.shape[2]).max(axis=0)
    return rises


class RegionSieve:
    """A stock, made as sharp as it can be for one set of goals."""

    def __init__(self, board: Board, stock: Tables, goals: Positions, budget: Budget) -> None:
        self._bitboards = bitboards = Bitboards(board)
        weights = np.zeros((len(board.holes), REGIONS), np.intp)
        for region, holes in enumerate(regions_of(board)):
            weights[holes, region] = 1 << np.arange(len(holes))
        self._by_octet = bitboards.octet_sums(weights)
        tables = self._lowered(turned(board, stock), self.fillings(goals), budget)
        tables[0] -= np.min([_totals(tables, self.fillings(goal)) for goal in goals[:, None]], 0)
        self._stages = [part.copy() for part in np.split(tables, [_FIRST_FEW], 2) if part.size]

    def fillings(self, positions: Positions) -> NDArray[np.intp]:
        """Row n holds the filling of region n in every position."""
        return self._bitboards.summed(self._by_octet, positions).T

    def _lowered(self, tables: Tables, goals: NDArray[np.intp], budget: Budget) -> Tables:
        """The lowest tables with the same values at the goals, and no jump rising by more."""
        board = self._bitboards.board
        shares = largest_rises(board, tables)
        slack = shares.sum(axis=1, dtype=np.int16)
        if (slack > 0).any():
            raise ValueError("a region table is damaged")
        lowered = np.full_like(tables, _FLOOR)
        for region, holes in enumerate(regions_of(board)):
            values, steps = lowered[region], []
            values[goals[region]] = tables[region, goals[region]]
            for at, jump in enumerate(board.jumps):
                if set(jump) & set(holes):
                    steps.append(
                        (*_either_side(values, holes, jump), shares[at, region] - slack[at])
                    )
                    slack[at] = 0  # it can be given away only once
            while True:
                budget.spend(0)
                old = values.copy()
                for before, after, share in steps:
                    np.maximum(before, after - share, out=before)
                if np.array_equal(old, values):
                    break
        return lowered

    def margins(self, positions: Positions) -> Tables:
        """By position and table: how far its total is above the lowest goal's."""
        return np.hstack([_totals(stage, self.fillings(positions)) for stage in self._stages])

    def allows(self, positions: Positions) -> Flags:
        fillings, left = self.fillings(positions), np.arange(len(positions))
        for stage in self._stages:
            parts = np.array_split(left, 1 + len(left) * stage.shape[2] // _AT_ONCE)
            left = np.concatenate(
                [part[_totals(stage, fillings[:, part]).min(axis=1) >= 0] for part in parts]
            )
        allowed = np.zeros(len(positions), bool)
        allowed[left] = True
        return allowed


def _totals(tables: Tables, fillings: NDArray[np.intp]) -> Tables:
    totals: Tables = tables[0].take(fillings[0], axis=0)
    for table, filling in zip(tables[1:], fillings[1:], strict=True):
        totals += table.take(filling, axis=0)
    return totals


class Stock:
    """The shipped tables for one search. A game asks about the same goals again and again."""

    _ready: ClassVar[dict[object, RegionSieve]] = {}

    def __init__(self, board: Board, goals: Positions, read: ReadData) -> None:
        self._board, self._goals, self._read = board, goals, read
        self._key = board, goals.tobytes(), read

    @property
    def is_ready(self) -> bool:
        return self._key in self._ready

    def sieve(self, budget: Budget) -> RegionSieve | None:
        name, sieve = board_name(self._board), self._ready.pop(self._key, None)
        if not sieve and name in STOCKED_BOARDS and (data := self._read(file_name(name))):
            sieve = RegionSieve(self._board, unpack(data), self._goals, budget)
        if sieve:
            self._ready[self._key] = sieve
        if len(self._ready) > _MOST_READY:
            del self._ready[next(iter(self._ready))]  # the one unused for longest
        return sieve
