"""Finds a count: 1, 0 or -1 for each hole, so that no jump gains and the position falls short.

Every hole starts as low as it can be. While some jump gains, its source or its middle is
raised, and the search backs up once the position's total reaches the goal's.
"""

from collections.abc import Iterator
from itertools import islice, product

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_MOST_STEPS = 20_000
_COMPARED = 6  # counts for each total of the goal, of which the one with fewest marks is kept

Weights = list[int]


def find_count(position: Position, goal: Goal, budget: Budget) -> Reason | None:
    search = _Search(position, goal, budget)
    counts = map(search.thinned, search.counts())
    best = max(counts, key=lambda weights: weights.count(0), default=None)
    return None if best is None else _as_reason(best)


def _as_reason(weights: Weights) -> Reason:
    plus, minus = (
        sum(1 << hole for hole, weight in enumerate(weights) if weight == sign) for sign in (1, -1)
    )
    return Reason("count", plus=plus, minus=minus)


class _Search:
    def __init__(self, position: Position, goal: Goal, budget: Budget) -> None:
        self.board, self.goal, self.budget = position.board, goal, budget
        self.pegs = position.peg_holes
        self.endings = [self.board.holes_in(ending) for ending in goal.endings(position)]
        self.cost = [int(position.has_peg(hole)) for hole in self.board.holes]
        self.through: list[list[Jump]] = [[] for _ in self.board.holes]
        for jump in self.board.jumps:
            for hole in jump:
                self.through[hole].append(jump)
        self.steps_left = _MOST_STEPS

    def counts(self) -> Iterator[Weights]:
        middles = {jump.over for jump in self.board.jumps}
        lowest = [0 if hole in middles else -1 for hole in self.board.holes]
        # For each peg of the goal, the holes where it may stand.
        places = [[hole] for hole in self.goal.holes] or [[hole for [hole] in self.endings]]
        choices = [range(1, min(lowest[hole] for hole in holes) - 1, -1) for holes in places]
        for levels in product(*choices):
            if self.steps_left <= 0:
                return
            weights = lowest.copy()
            for holes, level in zip(places, levels, strict=True):
                for hole in holes:
                    weights[hole] = max(weights[hole], level)
            slack = sum(levels) - 1 - sum(weights[hole] for hole in self.pegs)
            self.steps_left -= 1
            if slack >= 0:
                yield from islice(self._mended(weights, list(self.board.jumps), slack), _COMPARED)

    def _mended(
        self, weights: Weights, suspects: list[Jump], slack: int, fixed: int = 0
    ) -> Iterator[Weights]:
        """Raise holes until no jump gains, adding at most `slack` to the position's total."""
        self.budget.spend(1)
        self.steps_left -= 1
        gaining = [j for j in suspects if weights[j[0]] + weights[j[1]] < weights[j[2]]]
        if not gaining:
            yield weights
            return
        cost = self.cost
        cures = (
            [h for h in jump[:2] if weights[h] < 1 and cost[h] <= slack and not fixed >> h & 1]
            for jump in gaining
        )
        # The jump with the fewest cures, and then the dearest, fails soonest.
        hardest = min(cures, key=lambda holes: (len(holes), -sum(cost[h] for h in holes)))
        for hole in sorted(hardest, key=cost.__getitem__):
            if self.steps_left <= 0:
                return
            raised = weights.copy()
            raised[hole] += 1
            now_suspect = list({*gaining, *self.through[hole]})
            yield from self._mended(raised, now_suspect, slack - cost[hole], fixed)
            fixed |= 1 << hole  # every count that raises it has been tried

    def thinned(self, weights: Weights) -> Weights:
        """The same weights, less the marks that the proof can spare."""
        for hole in sorted(self.board.holes, key=weights.__getitem__):
            if weights[hole] and self._falls_short(fewer := self._without(weights, hole)):
                weights = fewer
        return weights

    def _without(self, weights: Weights, hole: int) -> Weights:
        """Rub out a mark, and every other that would then let a jump gain."""
        self.budget.spend(1)
        weights = weights.copy()
        rubbed = [hole]
        while rubbed:
            weights[hole := rubbed.pop()] = 0
            for source, over, landing in self.through[hole]:
                if weights[source] + weights[over] < weights[landing]:
                    rubbed.append(landing if weights[landing] > 0 else source)
        return weights

    def _falls_short(self, weights: Weights) -> bool:
        total = sum(weights[hole] for hole in self.pegs)
        return all(total < sum(weights[hole] for hole in ending) for ending in self.endings)
