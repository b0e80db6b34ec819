"""Beam search: follow only the tidiest positions. It finds wins fast, and proves no loss."""

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, distinct
from pegwaterloo.engine.pegs.solver.exhaustive import ExhaustiveSearch
from pegwaterloo.engine.pegs.solver.verdicts import Budget

# What a peg costs, in lengths of outline: for each side that faces the rim, and for its squared
# distance from the middle of the board and from the finish.
_RIM, _OFF_CENTRE, _OFF_FINISH = 2.0, 0.1, 0.03


class Beam:
    def __init__(self, bitboards: Bitboards, finishes: list[int], budget: Budget) -> None:
        self._bitboards = bitboards
        self._budget = budget
        board = bitboards.board
        pairs = [
            (hole, other)
            for hole in board.holes
            for step in board.steps
            if (other := board.neighbour(hole, step)) is not None and other > hole
        ]
        self._lower, self._upper = np.array(pairs).T
        inner_sides = np.bincount(np.ravel(pairs), minlength=len(board.holes))
        cells = np.array(board.cells)
        self._costs = (
            inner_sides
            + _RIM * (len(board.steps) - inner_sides)
            + _OFF_CENTRE * ((cells - cells.mean(axis=0)) ** 2).sum(axis=1)
            + _OFF_FINISH * ((cells - cells[finishes].mean(axis=0)) ** 2).sum(axis=1)
        ).astype(np.float32)

    def bridge(self, search: ExhaustiveSearch, width: int) -> list[int] | None:
        """Try to cross the gap between the two ends of an exhaustive search."""
        levels = list(search.forward.levels)
        room = self._budget.memory - search.size
        if room < width * self._bitboards.dtype.itemsize:
            raise MemoryError
        for _ in range(search.gap):
            levels[-1] = self._tidiest(levels[-1], width)
            room -= levels[-1].nbytes
            levels.append(search.forward.successors(levels[-1], room))
            if not len(levels[-1]):
                return None
        return search.join(levels)

    def _tidiest(self, level: Positions, width: int) -> Positions:
        if len(level) <= width:
            return level
        scores = np.concatenate(
            [self.untidiness(batch) for batch in self._bitboards.batches(level)]
        )
        return distinct(level.take(np.argpartition(scores, width)[:width]))

    def untidiness(self, positions: Positions) -> NDArray[np.float32]:
        self._budget.spend(0)
        pegs = self._bitboards.planes(positions)
        # Two pegs that touch hide two lengths of outline.
        touching = (pegs[self._lower] & pegs[self._upper]).sum(axis=0, dtype=np.int16)
        scores: NDArray[np.float32] = np.einsum("h,hn->n", self._costs, pegs) - 2 * touching
        return scores
