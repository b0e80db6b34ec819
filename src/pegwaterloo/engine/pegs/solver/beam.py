"""Beam search: follow only the tidiest positions. It finds lines fast, and rarely a proof."""

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions
from pegwaterloo.engine.pegs.solver.frontier import Frontier, Keys
from pegwaterloo.engine.pegs.solver.verdicts import Budget

# What a peg costs, in lengths of outline: for each side that faces the rim, and for its squared
# distance from the middle of the board and from the finish.
_RIM, _OFF_CENTRE, _OFF_FINISH = 2.0, 0.1, 0.03
_IN_THE_FIGURE = -6.0  # such a peg is a gain, and has no outline


class Beam:
    def __init__(self, bitboards: Bitboards, goals: Positions, budget: Budget) -> None:
        self._bitboards = bitboards
        self._budget = budget
        self.has_cut = False  # whether its last run left any position out
        board = bitboards.board
        pairs = [
            (hole, other)
            for hole in board.holes
            for step in board.grid.steps
            if (other := board.neighbour(hole, step)) is not None and other > hole
        ]
        inner_sides = np.bincount(np.ravel(pairs), minlength=len(board.holes))
        cells, ends = np.array(board.cells), bitboards.planes(goals).sum(axis=1) > 0
        self._costs = (
            inner_sides
            + _RIM * (len(board.grid.steps) - inner_sides)
            + _OFF_CENTRE * ((cells - cells.mean(axis=0)) ** 2).sum(axis=1)
            + _OFF_FINISH * ((cells - cells[ends].mean(axis=0)) ** 2).sum(axis=1)
        ).astype(np.float32)
        figure = ends & (len(goals) == 1 < ends.sum())
        self._costs[figure] = _IN_THE_FIGURE
        self._lower, self._upper = np.array(pairs)[~figure[pairs].any(axis=1)].T

    def follow(self, end: Frontier, width: int, jumps: int, room: int) -> list[Keys]:
        """An end's levels, and up to so many more, each cut to a width."""
        levels, self.has_cut = list(end.levels), False
        if room < width * end.edge.itemsize:
            raise MemoryError
        for _ in range(jumps):
            levels[-1] = self._tidiest(end, levels[-1], width)
            room -= levels[-1].nbytes
            levels.append(end.successors(levels[-1], room))
            if not len(levels[-1]):
                break
        return levels

    def _tidiest(self, end: Frontier, level: Keys, width: int) -> Keys:
        if len(level) <= width:
            return level
        self.has_cut = True
        batches = self._bitboards.batches(level)
        scores = np.concatenate(
            [self.untidiness(end.positions(batch)) + end.handicaps(batch) for batch in batches]
        )
        return level.take(np.sort(np.argpartition(scores, width)[:width]))

    def untidiness(self, positions: Positions) -> NDArray[np.float32]:
        self._budget.spend(0)
        pegs = self._bitboards.planes(positions)
        # Two pegs that touch hide two lengths of outline.
        touching = (pegs[self._lower] & pegs[self._upper]).sum(axis=0, dtype=np.int16)
        scores: NDArray[np.float32] = np.einsum("h,hn->n", self._costs, pegs) - 2 * touching
        return scores
