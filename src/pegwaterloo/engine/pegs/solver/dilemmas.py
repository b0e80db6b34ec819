"""Finds a dilemma: the fewest holes that no line leaves all empty while the finish is full.

It lists every position that can be reached, and keeps those with the finish full. The holes are a
hitting set of these; among equals, the one that holds the most pegs now. Each hole gets a near
miss: a shortest line that clears all the others.
"""

from itertools import pairwise

import numpy as np

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, distinct
from pegwaterloo.engine.pegs.solver.hitting_sets import HittingSets
from pegwaterloo.engine.pegs.solver.reason_check import is_true
from pegwaterloo.engine.pegs.solver.verdicts import Budget

MOST_HOLES = 6
_MOST_POSITIONS = 8_000_000
_STEADY_LEVEL = 30_000  # positions; the growth of a smaller level foretells little
_COPIES = 3  # of the positions in hand, at the peak of a sort


def smallest_dilemma(position: Position, goal: Goal, budget: Budget) -> Reason | None:
    """None if there is none. It raises MemoryError if too many positions can be reached."""
    dilemma = _find(position, goal, budget)
    return dilemma if dilemma and is_true(dilemma, position, goal, budget) else None


def _find(position: Position, goal: Goal, budget: Budget) -> Reason | None:
    board = position.board
    finish = goal.pegs or sum(1 << hole for hole in possible_finishes(position))
    if finish == board.full and not goal.pegs:  # no hole is left to choose
        return None
    bitboards = Bitboards(board)
    levels = _reachable(bitboards, position.pegs, budget)
    finished = []
    for level in levels:
        budget.spend(0)
        if goal.pegs:
            finished.append(level.compress(bitboards.shows(level, finish, finish)))
        else:
            finished.append(level.compress(~bitboards.shows(level, finish, 0)))
    search = HittingSets(bitboards, finished[::-1], board.full ^ finish, budget)
    holes = search.smallest(MOST_HOLES, preferred=position.pegs)
    if holes is None:
        return None
    near_misses = tuple(
        _shortest_line(bitboards, levels, finished, holes ^ 1 << hole, budget)
        for hole in board.holes_in(holes)
    )
    return Reason("dilemma", holes=holes, near_misses=near_misses)


def _reachable(bitboards: Bitboards, pegs: int, budget: Budget) -> list[Positions]:
    """Level n holds every position that n jumps can reach."""
    room = budget.memory // (_COPIES * bitboards.dtype.itemsize)
    levels = [bitboards.pack([pegs])]
    while len(levels[-1]):
        if _expected_total(levels) > _MOST_POSITIONS:
            raise MemoryError
        held = sum(map(len, levels))
        parts = []
        for batch in bitboards.batches(levels[-1]):
            budget.spend(len(batch))
            parts.append(bitboards.children(batch))
            held += len(parts[-1])
            if held > room:
                raise MemoryError
        levels.append(distinct(np.concatenate(parts)))
    return levels[:-1]


def _expected_total(levels: list[Positions]) -> float:
    """A low guess at all that can be reached, so that a hopeless listing ends early."""
    held = sum(map(len, levels))
    if len(levels[-1]) < _STEADY_LEVEL:
        return held
    growth = len(levels[-1]) / len(levels[-2])
    return held + len(levels[-1]) * growth**3


def _shortest_line(
    bitboards: Bitboards,
    levels: list[Positions],
    finished: list[Positions],
    holes: int,
    budget: Budget,
) -> tuple[Jump, ...]:
    """The fewest jumps to one of the `finished` positions that has these holes empty."""
    jumps = {(jump.mask, 1 << jump.landing): jump for jump in bitboards.board.jumps}
    for depth, level in enumerate(finished):
        budget.spend(0)
        ends = level.compress(bitboards.shows(level, holes, 0))
        if len(ends):
            line = bitboards.trace(levels[: depth + 1], bitboards.first(ends))
            return tuple(jumps[before ^ after, after & ~before] for before, after in pairwise(line))
    raise ValueError("a smaller dilemma was missed")
