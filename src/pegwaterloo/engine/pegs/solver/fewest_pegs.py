"""The fewest pegs that a position can be played down to, anywhere on the board.

A widening beam finds the line, and one that never had to cut a level proves it. Where the endings
with one peg fewer can be listed, a search from both ends rules them out.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from math import comb
from operator import xor

from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import class_of, hole_classes
from pegwaterloo.engine.pegs.solver.beam import Beam
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.frontier import Frontier
from pegwaterloo.engine.pegs.solver.two_ends import PegLine, TwoEnds
from pegwaterloo.engine.pegs.solver.verdicts import Budget, ReadData

_FIRST_WIDTH = 32
_WIDTH_FOR_PROOFS = 512  # by then the beam has mostly found the best
_MOST_ENDINGS = 50_000


def lines(position: Position, budget: Budget, read: ReadData) -> Iterator[PegLine]:
    """Ever longer lines. They end only when the last is proved to be the longest."""
    best, width = _greedy_line(position), _FIRST_WIDTH
    yield best  # on a huge board, even the narrowest beam may not finish in time
    bitboards = Bitboards(position.board)
    no_goals = bitboards.pack([])  # the beam goes on for as long as it can
    start = Frontier(bitboards, bitboards.pack([position.pegs]), no_goals, budget)
    beam = Beam(bitboards, bitboards.pack(1 << hole for hole in position.peg_holes), budget)
    attempt: Iterator[PegLine | None] | None = None  # at one peg fewer than the best leaves
    while (fewer := best[-1].bit_count() - 1) > 0:
        if attempt:
            found = next(attempt, best)
            if found is best:
                return
        else:
            levels = beam.follow(start, width, position.pegs_left - 1, budget.memory)
            levels = [level for level in levels if len(level)]
            found = bitboards.trace(levels, bitboards.first(levels[-1]))
            if not beam.has_cut:
                yield max(best, found, key=len)
                return
            width *= 4
        if found and len(found) > len(best):
            best, attempt = found, None
            yield best
        elif not attempt and width > _WIDTH_FOR_PROOFS and _can_list(position, fewer):
            goals = bitboards.pack(_endings(position, fewer))
            if not len(goals):
                return
            attempt = TwoEnds(bitboards, position.pegs, goals, budget, read).rounds()


def _greedy_line(position: Position) -> PegLine:
    """Always take the pegs that lie farthest out."""
    board, line = position.board, [position.pegs]
    middle = board.middle
    out = [board.distance(hole, middle) for hole in board.holes]
    while jumps := position.jumps():
        jump = max(jumps, key=lambda jump: out[jump.source] + out[jump.over] - out[jump.landing])
        position = position.after(jump)
        line.append(position.pegs)
    return line


def _can_list(position: Position, pegs: int) -> bool:
    return comb(len(position.board.holes), pegs) <= _MOST_ENDINGS


def _endings(position: Position, pegs: int) -> Iterator[int]:
    """Every position with so many pegs that is of the same class."""
    classes, wanted = hole_classes(position.board), class_of(position)
    for holes in combinations(position.board.holes, pegs):
        if reduce(xor, map(classes.__getitem__, holes)) == wanted:
            yield sum(1 << hole for hole in holes)
