"""The corridor: every position on a plan with the fewest loose jumps.

Each end closes its positions under packages. The smaller is then allowed one more loose jump,
until such a jump crosses to the other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, contains, distinct
from pegwaterloo.engine.pegs.solver.steps import all_steps
from pegwaterloo.engine.pegs.solver.verdicts import Budget

Layer = dict[int, Positions]  # levels, by their number of pegs
Seeds = Iterable[tuple[int, Positions]]  # the same in pieces, unsorted
Filter = Callable[[int, Positions], Positions]

_COPIES = 3  # of a layer, at the peak of sorting it


class _End:
    """Layer n holds the positions that packages and n loose jumps reach, and no fewer do."""

    def __init__(self, bitboards: Bitboards, pegs: range, budget: Budget) -> None:
        self._jumps, *self._packages = all_steps(bitboards, pegs.step > 0, budget)
        self._pegs = pegs
        self.layers: list[Layer] = []

    @property
    def size(self) -> int:
        return sum(map(len, self.layers[-1].values()))

    def jumped(self, layer: Layer, towards: Layer | None = None) -> Seeds:
        for pegs, level in layer.items():
            if (after := pegs + self._jumps.gain) in (self._pegs if towards is None else towards):
                yield from ((after, children) for children, _ in self._jumps.made(level))

    def closed(self, seeds: Seeds, keep: Filter, room: int) -> Layer:
        """The seeds, and all that packages make of them."""
        waiting: dict[int, list[Positions]] = defaultdict(list)

        def hold(pegs: int, positions: Positions) -> None:
            nonlocal room
            waiting[pegs].append(distinct(positions))
            if (room := room - _COPIES * waiting[pegs][-1].nbytes) < 0:
                raise MemoryError

        for seed in seeds:
            hold(*seed)
        layer = {}
        for pegs in filter(waiting.__contains__, self._pegs):
            if len(level := keep(pegs, distinct(np.concatenate(waiting.pop(pegs))))):
                layer[pegs] = level
            for steps in self._packages:
                for children, _ in steps.made(level) if pegs + steps.gain in self._pegs else ():
                    hold(pegs + steps.gain, children)
        return layer

    def unseen(self, pegs: int, level: Positions) -> Positions:
        for layer in self.layers:
            level = level[~contains(layer[pegs], level)] if pegs in layer else level
        return level


def _within(layer: Layer) -> Filter:
    return lambda pegs, level: level[contains(layer[pegs], level)] if pegs in layer else level[:0]


class Corridor:
    """The corridor from a position that can be won."""

    def __init__(self, bitboards: Bitboards, start: int, goals: Positions, budget: Budget) -> None:
        self._memory = budget.memory
        pegs = range(bitboards.first(goals).bit_count(), start.bit_count() + 1)
        self._ends = forward, backward = [_End(bitboards, p, budget) for p in (pegs[::-1], pegs)]
        self._grow(forward, [(pegs[-1], bitboards.pack([start]))])
        self._grow(backward, [(pegs[0], goals.copy())])
        self.layers = self._traced(forward, backward, [(pegs[0], goals.copy())])  # once found

    @property
    def _room(self) -> int:
        layers = (layer for end in self._ends for layer in end.layers)
        return self._memory - sum(level.nbytes for layer in layers for level in layer.values())

    def search(self, breadth: int) -> None:
        """Go on until it is found, or both ends hold more positions than this."""
        while not self.layers:
            small, large = sorted(self._ends, key=lambda end: end.size)
            if small.size > breadth:
                return
            if ahead := self._traced(
                large, small, small.jumped(small.layers[-1], large.layers[-1])
            ):
                self.layers = ahead + self._traced(small, large, large.jumped(ahead[0]))
            else:
                self._grow(small, small.jumped(small.layers[-1]))

    def _grow(self, end: _End, seeds: Seeds) -> None:
        end.layers.append(end.closed(seeds, end.unseen, self._room))

    def _traced(self, end: _End, other: _End, seeds: Seeds) -> list[Layer]:
        """The seeds that are in an end's last layer, and what leads to them, if any are."""
        layers: list[Layer] = []
        for layer in reversed(end.layers):
            keep = _within(layer)
            met = ((pegs, keep(pegs, distinct(positions))) for pegs, positions in seeds)
            layers.append(other.closed(met, keep, self._room))
            seeds = other.jumped(layers[-1])
        return layers if layers[0] else []
