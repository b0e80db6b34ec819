"""Finds the plainest reason that a position is lost: parity, a stranded peg, or a count."""

from collections.abc import Iterator

from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.reasons import Reason, odd_one_out
from pegwaterloo.engine.pegs.solver.counts import find_count
from pegwaterloo.engine.pegs.solver.reason_check import is_true
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_LONGEST_WALK = 20_000  # positions


def plainest_reason(position: Position, goal: Goal, budget: Budget) -> Reason | None:
    if goal.is_met(position):
        return None
    found = filter(None, _candidates(position, goal, budget))
    return next((why for why in found if is_true(why, position, goal, budget)), None)


def _candidates(position: Position, goal: Goal, budget: Budget) -> Iterator[Reason | None]:
    if not goal.endings(position):
        yield _parity(position, goal)
        return
    yield _stranded(position, goal, budget)
    yield find_count(position, goal, budget)


def _parity(position: Position, goal: Goal) -> Reason:
    def shows_it(slant: int) -> bool:
        now = odd_one_out(goal.board, slant, position.pegs)
        return now != odd_one_out(goal.board, slant, goal.pegs) if goal.pegs else now is None

    return Reason("parity", slant=max(goal.board.grid.colourings, key=shows_it))


def _stranded(position: Position, goal: Goal, budget: Budget) -> Reason | None:
    """Walk every line, and keep the pegs that none moves or takes."""
    jumps = [(jump.mask, jump.mask ^ 1 << jump.landing) for jump in position.board.jumps]
    untouched = position.pegs & ~goal.pegs
    seen, waiting = {position.pegs}, [position.pegs]
    while waiting and untouched:
        if len(seen) > _LONGEST_WALK:
            return None
        budget.spend(1)
        pegs = waiting.pop()
        for after in [pegs ^ mask for mask, needs in jumps if pegs & mask == needs]:
            if after not in seen:
                untouched &= after
                seen.add(after)
                waiting.append(after)
    return Reason("stranded", stranded=untouched) if untouched else None
