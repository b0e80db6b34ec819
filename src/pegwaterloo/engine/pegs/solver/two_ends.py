"""A search from both ends. They grow until they meet; by turns, a beam tries to cross the gap.

The backward end holds complements, so that it too only ever jumps forward.
"""

from collections.abc import Iterator

from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, contains
from pegwaterloo.engine.pegs.solver.frontier import Frontier, Keys
from pegwaterloo.engine.pegs.solver.regions import Stock
from pegwaterloo.engine.pegs.solver.verdicts import Budget, ReadData

PegLine = list[int]  # the pegs of each position along a line of play

# Making the region tables ready costs about as much as a round with this width.
_WIDTH_FOR_TABLES = 2048


class TwoEnds:
    first_width, widening = 32, 4
    ends_per_width = 12.0  # growing the ends this broad costs about as much as the beam does

    def __init__(
        self, bitboards: Bitboards, start: int, goals: Positions, budget: Budget, read: ReadData
    ) -> None:
        self.bitboards = bitboards
        self.budget = budget
        self._length = start.bit_count() - bitboards.first(goals).bit_count()
        self._stock = Stock(bitboards.board, goals, read)
        self._beam = Beam(bitboards, goals, budget)
        self.forward, self.backward = self.make_ends(bitboards.pack([start]), goals)

    def make_ends(self, start: Positions, goals: Positions) -> tuple[Frontier, Frontier]:
        bitboards, complement = self.bitboards, self.bitboards.complement
        return (
            Frontier(bitboards, start, goals, self.budget),
            Frontier(bitboards, complement(goals), complement(start), self.budget),
        )

    @property
    def gap(self) -> int:
        """The jumps that still lie between the two ends."""
        return self._length - len(self.forward.levels) - len(self.backward.levels) + 2

    @property
    def _smaller(self) -> Frontier:
        return min(self.forward, self.backward, key=lambda end: len(end.edge))

    @property
    def is_complete(self) -> bool:
        return self.gap == 0 or len(self._smaller.edge) == 0

    @property
    def room(self) -> int:
        levels = self.forward.levels + self.backward.levels
        return self.budget.memory - sum(level.nbytes for level in levels)

    def rounds(self) -> Iterator[PegLine | None]:
        """What each wider round finds. They end only when every line has been tried."""
        width, has_room = self.first_width, True
        while True:
            if not self.forward.sieve and (width >= _WIDTH_FOR_TABLES or self._stock.is_ready):
                self._take_stock()
            try:
                while has_room and not self.is_complete and self._is_narrow(width):
                    self._smaller.grow(self.room)
            except MemoryError:
                has_room = False  # for a proof; the beam may yet find a line
            if self.is_complete:
                yield self._joined(self.forward.levels)
                return
            yield self._joined(self._beam.follow(self.forward, width, self.gap, self.room))
            width *= self.widening

    def _is_narrow(self, width: int) -> bool:
        return len(self._smaller.edge) <= self.ends_per_width * width

    def _take_stock(self) -> None:
        forward = self.forward
        if sieve := self._stock.sieve(self.budget):
            forward.sieve = sieve
            forward.levels[-1] = forward.sifted(forward.edge, sieve)

    def _joined(self, levels: list[Keys]) -> PegLine | None:
        return self.join(levels) if len(levels[-1]) and len(self.backward.edge) else None

    def join(self, levels: list[Keys]) -> PegLine | None:
        """A whole line, if forward levels that span the gap meet the backward end."""
        bitboards, behind = self.bitboards, self.backward.levels
        for batch in bitboards.batches(levels[-1]):
            self.budget.spend(0)
            met = batch[contains(behind[-1], bitboards.complement(batch))]
            if len(met):
                middle = bitboards.first(met)
                ending = bitboards.trace(behind, middle ^ bitboards.board.full)
                return self.spliced(bitboards.trace(levels, middle), ending)
        return None

    def spliced(self, forward: PegLine, backward: PegLine) -> PegLine:
        return forward[:-1] + [holes ^ self.bitboards.board.full for holes in backward[::-1]]
