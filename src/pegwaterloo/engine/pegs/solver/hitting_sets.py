"""Finds the fewest holes among which each of many positions has a peg."""

import numpy as np

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_ADDED_EACH_ROUND = 8  # positions


class HittingSets:
    """Chooses holes for a few of the positions, adds some that they miss, and chooses again.

    The levels come with the fewest pegs first. Only the `allowed` holes are ever chosen.
    """

    def __init__(
        self, bitboards: Bitboards, levels: list[Positions], allowed: int, budget: Budget
    ) -> None:
        self._bitboards = bitboards
        self._levels = levels
        self._allowed = allowed
        self._budget = budget
        self._sample: list[int] = []

    def smallest(self, most: int, preferred: int) -> int | None:
        """The fewest holes, up to `most`; among equals, those with the most in `preferred`."""
        for size in range(most + 1):
            holes = self._for_all(size, preferred, size)
            if holes is None:
                continue
            for others in range((holes & ~preferred).bit_count()):
                better = self._for_all(size, preferred, others)
                if better is not None:
                    return better
            return holes
        return None

    def _for_all(self, size: int, preferred: int, others: int) -> int | None:
        """At most `size` holes that miss no position, at most `others` of them not preferred."""
        while True:
            holes = self._for_some(self._sample, self._allowed, size, preferred, others)
            if holes is None:
                return None
            missed = self._missed_by(holes)
            if not missed:
                return holes
            self._sample += missed

    def _for_some(
        self, sample: list[int], allowed: int, size: int, preferred: int, others: int
    ) -> int | None:
        """The same for a sample, by trying each peg of the position that leaves least choice."""
        if not sample:
            return 0
        if not size:
            return None
        self._budget.spend(0)
        if not others:
            allowed &= preferred
        if size == 1:
            for pegs in sample:
                allowed &= pegs
                if not allowed:
                    return None
            return allowed & -allowed
        choices = min((pegs & allowed for pegs in sample), key=int.bit_count)
        while choices:
            hole = choices & -choices
            choices ^= hole
            allowed ^= hole  # once tried, it is of no use beside a later choice
            left = [pegs for pegs in sample if not pegs & hole]
            others_left = others if hole & preferred else others - 1
            rest = self._for_some(left, allowed, size - 1, preferred, others_left)
            if rest is not None:
                return hole | rest
        return None

    def _missed_by(self, holes: int) -> list[int]:
        """A few positions with no peg in these holes, from the first level that has any."""
        for level in self._levels:
            self._budget.spend(0)
            missed = np.flatnonzero(self._bitboards.shows(level, holes, 0))
            if len(missed):
                spread = missed[:: 1 + len(missed) // _ADDED_EACH_ROUND]
                return [self._bitboards.first(level[at:]) for at in spread]
        return []
