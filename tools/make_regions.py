"""Learn the stock of region tables for each big board, from seeded random games.

Needs HiGHS: pip install -e '.[generate]'. Name some boards to learn only theirs.
"""

import math
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import highspy
import numpy as np

from pegwaterloo.analysis import MEMORY_IN_SOLVE
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver import regions
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.regions import FILLINGS, LIMIT, REGIONS, RegionSieve, Tables
from pegwaterloo.engine.pegs.solver.search import solve
from pegwaterloo.engine.pegs.solver.verdicts import Budget, OutOfTimeError, Question
from pegwaterloo.shipped import DATA_FOLDER

# How many linear programs to solve, and how many of their tables to keep.
EFFORT = {
    "wiegleb": (600, 120),
    "asymmetric": (400, 200),
    "european": (100, 40),
}
FEWEST_PEGS = 24  # below this, plain search is quick
QUICK_SEARCH = 40_000  # positions, and not seconds, so that a run can be repeated
UNLIMITED = Budget(MEMORY_IN_SOLVE, lambda positions: None)


class Program:
    """The linear program for a table by which a position falls furthest short of the finish.

    A jump has a share in each region that it touches. A share is at least the largest rise that
    the jump can cause there, and a jump's shares add up to at most zero.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.peg_counts, uncounted = np.zeros((REGIONS, FILLINGS), np.int16), board.full
        for region, holes in enumerate(regions.regions_of(board)):
            own = filling(uncounted, holes)  # regions may overlap
            self.peg_counts[region] = [(f & own).bit_count() for f in range(FILLINGS)]
            uncounted &= ~sum(1 << hole for hole in holes)
        self.highs = highspy.Highs()
        for option, value in (("output_flag", False), ("threads", 1), ("solver", "ipm")):
            self.highs.setOptionValue(option, value)
        self.add_variables(REGIONS * FILLINGS, 1)
        for jump in board.jumps:
            shares = []
            for region, holes in enumerate(regions.regions_of(board)):
                if changed := filling(jump.mask, holes):
                    needed = filling(jump.mask ^ 1 << jump.landing, holes)
                    before = [f for f in range(2 ** len(holes)) if f & changed == needed]
                    shares.append(self.add_variables(1, 2))
                    first = region * FILLINGS
                    rows = [(first + (f ^ changed), first + f, shares[-1]) for f in before]
                    self.add_rows(rows, [1, -1, -1])
            self.add_rows([shares], [1] * len(shares))

    def add_variables(self, count: int, limit: float) -> int:
        first = self.highs.getNumCol()
        self.highs.addVars(count, np.full(count, -limit), np.full(count, limit))
        return first

    def add_rows(self, rows: list, factors: list[int]) -> None:
        """In each row, the variables times these factors add up to at most zero."""
        count, variables = len(rows), np.ravel(rows)
        bounds = np.full(count, -math.inf), np.zeros(count)
        starts = np.arange(count) * len(factors)
        self.highs.addRows(count, *bounds, variables.size, starts, variables, factors * count)

    def table_against(self, position: Position, finish: int) -> Tables | None:
        costs = np.zeros((REGIONS, FILLINGS))
        for region, holes in enumerate(regions.regions_of(self.board)):
            costs[region, filling(position.pegs, holes)] += 1
            costs[region, filling(1 << finish, holes)] -= 1
        self.highs.changeColsCost(costs.size, np.arange(costs.size), costs.ravel())
        self.highs.run()
        values = np.array(self.highs.getSolution().col_value[: costs.size]).reshape(costs.shape)
        table = np.rint(values * LIMIT).astype(np.int16)[:, :, None]
        # Rounding can let a jump rise a little. Every jump takes a peg, so count those too.
        while regions.largest_rises(self.board, table).sum(axis=1).max() > 0:
            table[:, :, 0] += self.peg_counts
        return table if (costs * table[:, :, 0]).sum() < 0 else None


def filling(pegs: int, holes: list[int]) -> int:
    return sum(1 << bit for bit, hole in enumerate(holes) if pegs >> hole & 1)


def quick_verdict(puzzle: Puzzle, position: Position) -> str:
    left = QUICK_SEARCH

    def spend(positions: int) -> None:
        nonlocal left
        if (left := left - positions) < 0:
            raise OutOfTimeError

    budget = Budget(MEMORY_IN_SOLVE, spend)
    return solve(Question(puzzle, position), budget, lambda name: b"").verdict


class Learner:
    def __init__(self, name: str) -> None:
        self.puzzle, self.dice = built_in(name), Random(f"regions {name}")
        self.bitboards = Bitboards(self.puzzle.board)
        self.tables: list[Tables] = []
        self.sieves: list[RegionSieve] = []
        self.seen: set[int] = set()

    def survivors(self, positions: list[Position]) -> list[Position]:
        self.seen.update(position.pegs for position in positions)
        packed = self.bitboards.pack(position.pegs for position in positions)
        allowed = np.ones(len(positions), bool)
        for sieve in self.sieves:
            allowed &= sieve.allows(packed)
        return [position for position, is_left in zip(positions, allowed, strict=True) if is_left]

    def hard_positions(self) -> Iterator[Position]:
        """From random games, walked backwards, and from where the search would go after them."""
        while True:
            line = [self.puzzle.start]
            while line[-1].pegs_left > FEWEST_PEGS and (jumps := line[-1].jumps()):
                line.append(line[-1].after(self.dice.choice(jumps)))
            for position in reversed(line):
                if not self.survivors([position]):
                    continue
                if (verdict := quick_verdict(self.puzzle, position)) == "winnable":
                    break
                if verdict == "unknown":
                    yield position
                    if self.survivors([position]):
                        yield from self.descendants(position)
                        break

    def descendants(self, position: Position) -> Iterator[Position]:
        for depth in range(1, 10):
            children = [position.after(jump) for jump in position.jumps()]
            if not children or not (children := self.survivors(children)):
                return
            position = self.dice.choice(children)
            if depth % 3 == 0 and quick_verdict(self.puzzle, position) != "winnable":
                yield position

    def learn(self, programs: int) -> None:
        board, [finish] = self.puzzle.board, self.puzzle.goal.holes
        program, goal = Program(board), self.bitboards.pack([1 << finish])
        for _, position in zip(range(programs), self.hard_positions(), strict=False):
            if (table := program.table_against(position, finish)) is not None:
                self.tables.append(table)
                self.sieves.append(RegionSieve(board, table, goal, UNLIMITED))

    def best(self, count: int) -> Tables:
        """Greedily: each refutes the most of the positions seen that those before it leave."""
        seen = self.bitboards.pack(sorted(self.seen))
        refutes = np.array([~sieve.allows(seen) for sieve in self.sieves])
        chosen = []
        while len(chosen) < count and refutes.size:
            chosen.append(refutes.sum(axis=1).argmax())
            refutes = refutes[:, refutes.any(axis=0) & ~refutes[chosen[-1]]]
        return np.dstack([self.tables[at] for at in chosen])


def main() -> None:
    for name in sys.argv[1:] or regions.STOCKED_BOARDS:
        programs, count = EFFORT[name]
        learner = Learner(name)
        learner.learn(programs)
        stock = learner.best(count)
        size = Path(DATA_FOLDER, regions.file_name(name)).write_bytes(regions.pack(stock))
        print(f"{name}: {stock.shape[2]} of {len(learner.tables)} tables, {size:,} bytes")


if __name__ == "__main__":
    main()
