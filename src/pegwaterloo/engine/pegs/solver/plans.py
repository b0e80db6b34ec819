"""Plans: wins with the fewest loose jumps, then the fewest maps, and then the fewest packages.

A sweep from the start keeps the cheapest way to each position. It runs along a known win, then as
an ever wider beam, and at last through the corridor, if that is found.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, contains, distinct
from pegwaterloo.engine.pegs.solver.corridor import Corridor, Layer
from pegwaterloo.engine.pegs.solver.steps import Steps, all_steps
from pegwaterloo.engine.pegs.solver.verdicts import Budget

Costs = NDArray[np.int32]
Level = tuple[Positions, Costs]
Chooser = Callable[[int, Level], NDArray[np.intp]]  # of the positions to go on from

# What a cost counts. Half a map is owed after a loose jump, and the next package completes it.
_LOOSE, _HALF_A_MAP, _PACKAGE = 2**16, 2**7, 1
_UNTIDINESS_OF_A_LOOSE_JUMP = 2.0
_FIRST_WIDTH, _WIDENING = 256, 3
_CORRIDOR_PER_WIDTH = 150  # searching this broad costs about as much as the beam does
_BYTES_PER_WIDTH = 400  # of the beam's waiting children, for each byte of a position


class Plan(NamedTuple):
    cost: int
    packages: tuple[Package, ...]


class Planner:
    def __init__(self, start: Position, endings: Sequence[int], budget: Budget) -> None:
        self._start, self._budget = start, budget
        self._bitboards = bitboards = Bitboards(start.board)
        self._goals, self._last = distinct(bitboards.pack(endings)), endings[0].bit_count()
        self._steps = all_steps(bitboards, False, budget)
        self._beam = Beam(bitboards, self._goals, budget)

    def plans(self, win: Sequence[Jump]) -> Iterator[Plan]:
        """Ever better plans. They end only when the last is proved to be the best."""
        line = accumulate(win, Position.after, initial=self._start)
        best = self._through([{p.pegs_left: self._bitboards.pack([p.pegs]) for p in line}])
        yield best
        corridor, has_room, width = None, True, _FIRST_WIDTH
        while width * _BYTES_PER_WIDTH * self._goals.itemsize < self._budget.memory:
            tried = self._swept(self._tidiest(width))
            if tried and tried.cost < best.cost:
                yield (best := tried)
            try:
                if has_room:
                    corridor = corridor or Corridor(
                        self._bitboards, self._start.pegs, self._goals, self._budget
                    )
                    corridor.search(_CORRIDOR_PER_WIDTH * width)
            except MemoryError:
                corridor, has_room = None, False  # for a proof; the beam may yet do better
            if corridor and corridor.layers:
                yield self._through(corridor.layers)
                return
            width *= _WIDENING
        raise MemoryError

    def _through(self, layers: list[Layer]) -> Plan:
        def choose(pegs: int, level: Level) -> NDArray[np.intp]:
            known = [contains(layer[pegs], level[0]) for layer in layers if pegs in layer]
            return np.flatnonzero(np.any(known, axis=0))

        plan = self._swept(choose)
        assert plan, "the layers hold a win"
        return plan

    def _tidiest(self, width: int) -> Chooser:
        def choose(pegs: int, level: Level) -> NDArray[np.intp]:
            positions, costs = level
            if len(positions) <= width:
                return np.arange(len(positions))
            scores = np.concatenate(
                [*map(self._beam.untidiness, self._bitboards.batches(positions))]
            )
            scores += costs * np.float32(_UNTIDINESS_OF_A_LOOSE_JUMP / _LOOSE)
            return np.argpartition(scores, width)[:width]

        return choose

    def _swept(self, choose: Chooser) -> Plan | None:
        """The cheapest plan that keeps to the chosen positions."""
        start, levels = self._start, dict[int, Level]()
        waiting: dict[int, list[Level]] = defaultdict(list)
        waiting[start.pegs_left].append((self._bitboards.pack([start.pegs]), np.zeros(1, np.int32)))
        for pegs in filter(waiting.get, range(start.pegs_left, self._last - 1, -1)):
            level = positions, costs = _cheapest(waiting.pop(pegs))
            kept = contains(self._goals, positions) if pegs == self._last else choose(pegs, level)
            positions, costs = levels[pegs] = positions[kept], costs[kept]
            for steps in self._steps:
                waiting[pegs + steps.gain] += (
                    (children, _after(costs[parents], steps))
                    for children, parents in steps.made(positions)
                    if len(children)
                )
        return self._unwound(levels) if len(levels.get(self._last, [()])[0]) else None

    def _unwound(self, levels: dict[int, Level]) -> Plan:
        positions, costs = levels[self._last]
        at = (totals := costs & ~_HALF_A_MAP).argmin()
        pegs, cost, packages = self._bitboards.first(positions[at:]), costs[at], list[Package]()
        while pegs != self._start.pegs:
            package, cost = next(self._ways_to(pegs, cost, levels))
            packages.insert(0, package)
            pegs ^= package.changes
        return Plan(int(totals[at]), tuple(packages))

    def _ways_to(
        self, pegs: int, cost: np.int32, levels: dict[int, Level]
    ) -> Iterator[tuple[Package, np.int32]]:
        """Each last step to a position at this cost, and the cost before it."""
        for steps in self._steps:
            for package in steps.packages if pegs.bit_count() - steps.gain in levels else ():
                if (before := pegs ^ package.changes) & package.holes == package.pegs:
                    positions, costs = levels[before.bit_count()]
                    costs = costs[positions == self._bitboards.pack([before])]
                    yield from ((package, each) for each in costs[_after(costs, steps) == cost])


def _after(costs: Costs, steps: Steps) -> Costs:
    if steps.is_loose:
        return (costs | _HALF_A_MAP) + _LOOSE
    return costs + (costs & _HALF_A_MAP) + _PACKAGE


def _cheapest(pieces: list[Level]) -> Level:
    """Each position once, with its least cost."""
    positions, costs = map(np.concatenate, zip(*pieces, strict=True))
    order = positions.argsort()
    positions = positions[order]
    firsts = np.flatnonzero(np.append(True, positions[1:] != positions[:-1]))
    return positions[firsts], np.minimum.reduceat(costs[order], firsts)
