"""One end of a search, grown a level at a time. All three searches are made of these."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions, distinct
from pegwaterloo.engine.pegs.solver.pagodas import Pagodas
from pegwaterloo.engine.pegs.solver.verdicts import Budget

# A level holds keys. Here a key is a position; the search for the fewest moves adds to it.
Keys = Positions

# One linear program takes about as long as expanding this many positions.
_LESSON_COST = 2000
# At its peak a new level is held this many times: in pieces, in ranges, and whole.
_COPIES = 3
_SAMPLING = 256


class Sieve(Protocol):
    def allows(self, positions: Positions) -> Flags:
        """False only for a position that is proved to miss the goals."""


class Frontier:
    """Everything reachable from some starts, less what is proved to miss the goals."""

    def __init__(
        self, bitboards: Bitboards, starts: Keys, goals: Positions, budget: Budget
    ) -> None:
        self.bitboards = bitboards
        self.budget = budget
        self.levels = [self.distinct(starts.copy())]
        self.pagodas = Pagodas(bitboards, goals, budget)
        self.sieve: Sieve | None = None  # dearer than the pagodas, so it sees each position once

    @property
    def edge(self) -> Keys:
        return self.levels[-1]

    def positions(self, keys: Keys) -> Positions:
        return keys

    def distinct(self, keys: Keys) -> Keys:
        return distinct(keys)

    def children(self, keys: Keys) -> Keys:
        return self.without_refuted(self.bitboards.children(keys))

    def without_refuted(self, keys: Keys) -> Keys:
        return self.sifted(keys, self.pagodas) if self.pagodas.count else keys

    def handicaps(self, keys: Keys) -> NDArray[np.float32] | int:
        """What a beam holds against each key, beside its untidiness."""
        return 0

    def grow(self, room: int) -> None:
        self.levels.append(self._pruned(self.successors(self.edge, room)))

    def successors(self, level: Keys, room: int) -> Keys:
        """The level after this one, or MemoryError if that takes more than `room` bytes."""
        found = [level[:0]]
        for batch in self.bitboards.batches(level):
            self.budget.spend(len(batch))
            found.append(self.children(batch))
            room -= _COPIES * found[-1].nbytes
            if room < 0:
                raise MemoryError
        merged = found[1] if len(found) == 2 else self._merged(found)
        return self.sifted(merged, self.sieve) if self.sieve else merged

    def sifted(self, keys: Keys, sieve: Sieve) -> Keys:
        kept = [keys[:0]]
        for batch in self.bitboards.batches(keys):
            self.budget.spend(0)
            kept.append(batch.compress(sieve.allows(self.positions(batch))))
        return np.concatenate(kept)

    def _merged(self, pieces: list[Keys]) -> Keys:
        """Merge levels one range of values at a time, since no deadline can interrupt a sort."""
        stride = 32 * self.bitboards.batch_size
        if sum(map(len, pieces)) <= stride:
            return self.distinct(np.concatenate(pieces))
        sample = np.sort(np.concatenate([piece[::_SAMPLING] for piece in pieces]))
        bounds = sample[:: stride // _SAMPLING]
        split = [np.split(piece, piece.searchsorted(bounds)) for piece in pieces]
        ranges = []
        for parts in zip(*split, strict=True):
            self.budget.spend(0)
            ranges.append(self.distinct(np.concatenate(parts)))
        return np.concatenate(ranges)

    def _pruned(self, level: Keys) -> Keys:
        """Try to refute a sample; a pagoda that refutes one position refutes many like it."""
        if not (lessons := min(len(level) // _LESSON_COST, 24)):
            return level
        learnt = False
        for at in np.linspace(0, len(level) - 1, lessons + 2, dtype=int)[1:-1]:
            sample = self.positions(level[at : at + 1])
            learnt |= self.pagodas.allows(sample)[0] and self.pagodas.learn(sample)
        return self.without_refuted(level) if learnt else level
