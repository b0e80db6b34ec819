"""Exhaustive search from both ends, a level at a time, always growing the smaller end.

The backward end holds complements, so that it too only ever jumps forward.
"""

import numpy as np

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, contains, distinct
from pegwaterloo.engine.pegs.solver.pagodas import Pagodas
from pegwaterloo.engine.pegs.solver.verdicts import Budget

# One linear program takes about as long as expanding this many positions.
_LESSON_COST = 2000
# At its peak a new level is held this many times: in pieces, in ranges, and whole.
_COPIES = 3
_SAMPLING = 256


class Frontier:
    """Everything reachable from some starts, less what pagodas prove to miss the goals."""

    def __init__(
        self, bitboards: Bitboards, starts: Positions, goals: Positions, budget: Budget
    ) -> None:
        self._bitboards = bitboards
        self._budget = budget
        self.levels = [distinct(starts.copy())]
        self.pagodas = Pagodas(bitboards, goals, budget)

    @property
    def edge(self) -> Positions:
        return self.levels[-1]

    def grow(self, room: int) -> None:
        self.levels.append(self._pruned(self.successors(self.edge, room)))

    def successors(self, level: Positions, room: int) -> Positions:
        """The level after this one, or MemoryError if that takes more than `room` bytes."""
        found: list[Positions] = []
        for batch in self._bitboards.batches(level):
            self._budget.spend(len(batch))
            found.append(self.pagodas.survivors(self._bitboards.children(batch)))
            room -= _COPIES * found[-1].nbytes
            if room < 0:
                raise MemoryError
        return self._merged(found)

    def _merged(self, pieces: list[Positions]) -> Positions:
        """Merge levels one range of values at a time, since no deadline can interrupt a sort."""
        stride = 32 * self._bitboards.batch_size
        if sum(map(len, pieces)) <= stride:
            return distinct(np.concatenate(pieces))
        sample = np.sort(np.concatenate([piece[::_SAMPLING] for piece in pieces]))
        bounds = sample[:: stride // _SAMPLING]
        split = [np.split(piece, piece.searchsorted(bounds)) for piece in pieces]
        ranges = []
        for parts in zip(*split, strict=True):
            self._budget.spend(0)
            ranges.append(distinct(np.concatenate(parts)))
        return np.concatenate(ranges)

    def _pruned(self, level: Positions) -> Positions:
        """Try to refute a sample; a pagoda that refutes one position refutes many like it."""
        lessons = min(len(level) // _LESSON_COST, 24)
        learnt = False
        for at in np.linspace(0, len(level) - 1, lessons + 2, dtype=int)[1:-1]:
            sample = self.pagodas.survivors(level[at : at + 1])
            learnt |= len(sample) > 0 and self.pagodas.learn(sample)
        return self.pagodas.survivors(level) if learnt else level


class ExhaustiveSearch:
    def __init__(
        self, bitboards: Bitboards, start: Positions, goals: Positions, budget: Budget
    ) -> None:
        self._bitboards = bitboards
        self._budget = budget
        self._jumps_to_win = bitboards.first(start).bit_count() - 1
        complement = bitboards.complement
        self.forward = Frontier(bitboards, start, goals, budget)
        self.backward = Frontier(bitboards, complement(goals), complement(start), budget)

    @property
    def gap(self) -> int:
        """The jumps that still lie between the two ends."""
        return self._jumps_to_win - len(self.forward.levels) - len(self.backward.levels) + 2

    @property
    def _smaller(self) -> Frontier:
        return min(self.forward, self.backward, key=lambda end: len(end.edge))

    @property
    def is_complete(self) -> bool:
        return self.gap == 0 or len(self._smaller.edge) == 0

    @property
    def size(self) -> int:
        return sum(level.nbytes for level in self.forward.levels + self.backward.levels)

    def grow_until(self, breadth: int) -> None:
        """Go on until the search is complete or both ends are broader than this."""
        while not self.is_complete and len(self._smaller.edge) <= breadth:
            self._smaller.grow(self._budget.memory - self.size)

    def join(self, levels: list[Positions]) -> list[int] | None:
        """A whole winning line, if forward levels that span the gap meet the backward end."""
        bitboards, behind = self._bitboards, self.backward.levels
        if not len(behind[-1]):
            return None
        for batch in bitboards.batches(levels[-1]):
            self._budget.spend(0)
            met = batch[contains(behind[-1], bitboards.complement(batch))]
            if len(met):
                full, middle = bitboards.board.full, bitboards.first(met)
                ending = [holes ^ full for holes in bitboards.trace(behind, middle ^ full)]
                return bitboards.trace(levels, middle)[:-1] + ending[::-1]
        return None
