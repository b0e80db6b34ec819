"""Pagoda functions: weights on the holes whose total over the pegs no jump can raise.

A position that weighs less than every goal is lost. The weights are not a fixed stock: a linear
program finds them for the position in hand. They are then checked in whole numbers, so a slip
in floating point can cost a proof but never make a false one.
"""

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_MOST_PAGODAS = 64
_TOLERANCE = 1e-7


class Pagodas:
    """The pagoda functions learnt so far for one set of goals."""

    def __init__(self, bitboards: Bitboards, goals: Positions, budget: Budget) -> None:
        self._bitboards = bitboards
        self._budget = budget
        board = bitboards.board
        self._goals = bitboards.planes(goals).astype(int)
        self._jumps = np.zeros((len(board.holes), len(board.jumps)), int)
        self._jumps[bitboards.jump_holes, np.arange(len(board.jumps))] = [[1], [1], [-1]]
        # If jumps could be made in fractions and in any order, a winnable position would be a
        # sum of these columns. The last row makes the goals in that sum add up to one.
        is_goal = [0] * len(board.jumps) + [1] * len(goals)
        self._columns = np.vstack([np.hstack([self._jumps, self._goals]), is_goal])
        self._scale = 14_000 // len(board.holes)  # keeps every margin within an int16
        # By octet, its value and pagoda: what it adds to the margin over the lightest goal.
        self._margins = np.zeros((len(bitboards.octets(goals)), 256, 0), np.int16)

    @property
    def count(self) -> int:
        return int(self._margins.shape[2])

    def allows(self, positions: Positions) -> Flags:
        """Whether no known pagoda refutes each position."""
        if not self.count:
            return np.ones(len(positions), bool)
        margins = self._bitboards.summed(self._margins, positions)
        refuted = np.zeros(len(positions), bool)
        refuted[np.flatnonzero(margins < 0) // margins.shape[1]] = True
        return ~refuted

    def learn(self, position: Positions) -> bool:
        """Look for a pagoda that refutes one position, and keep it if there is one."""
        if self.count == _MOST_PAGODAS:
            return False
        pegs = self._bitboards.planes(position)[:, 0]
        found = _separate(self._columns, np.append(pegs, 1), self._budget)
        # Rounding can cost a jump's inequality 1.5; one more on every hole mends that.
        weights = np.rint(found[:-1] * self._scale).astype(int) + 1
        floor = (weights @ self._goals).min()
        is_sound = (weights @ self._jumps >= 0).all() and np.abs(weights).sum() < 2**14
        if not is_sound or weights @ pegs >= floor:
            return False
        margins = self._bitboards.octet_sums(weights[:, None])
        margins[0] -= floor
        self._margins = np.dstack([self._margins, margins.astype(np.int16)])
        return True


def _separate(
    columns: NDArray[np.int_], target: NDArray[np.int_], budget: Budget
) -> NDArray[np.float64]:
    """Weights within ±1 that make no column negative and the target as negative as can be.

    They are the dual solution of a simplex that writes the target as a sum of the columns with
    the least absolute error.
    """
    rows, count = columns.shape
    errors = np.eye(rows)
    # Unequal nudges keep the simplex from circling among ties.
    nudged = target + 1e-4 * (1 + np.sin(np.arange(rows)) ** 2)
    table = np.column_stack([columns, errors, -errors, nudged])
    costs = np.concatenate([np.zeros(count), np.ones(2 * rows), [0]])
    table = np.vstack([table, costs - table.sum(axis=0)])
    for _ in range(10 * rows):
        budget.spend(0)
        entering = table[-1, :-1].argmin()
        column = table[:, entering].copy()
        (limits,) = (column[:-1] > _TOLERANCE).nonzero()
        if column[-1] > -_TOLERANCE or not len(limits):
            break
        leaving = limits[(table[limits, -1] / column[limits]).argmin()]
        pivot_row = table[leaving] / column[leaving]
        table -= np.dot(column[:, None], pivot_row[None])  # twice as fast as np.outer
        table[leaving] = pivot_row
    weights: NDArray[np.float64] = table[-1, count : count + rows] - 1
    return weights
