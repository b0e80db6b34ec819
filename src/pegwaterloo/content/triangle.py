"""A method for the 15-hole triangle: two jumps to one position, and four parts from there.

Each of the twelve outer vacancies leads to that position, turned or flipped.
"""

from functools import cache
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import Package, Stage, staged
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.standard import standard_game


class MethodPart(NamedTuple):
    name: str
    moves: str
    text: str


# By vacancy: a corner, beside a corner, and the middle of a side.
OPENINGS = {
    "e5": MethodPart("opening", "c3-e5 c5-c3", "From a corner: jump into it, and refill the side."),
    "b2": MethodPart(
        "opening", "d4-b2 c5-c3", "Beside a corner: jump in along the side, and refill it."
    ),
    "a3": MethodPart(
        "opening", "c5-a3 d4-b4", "From the middle of a side: jump in, and then across."
    ),
}
WAY_HOME = (
    MethodPart("shuttle", "a5-c5 d5-b5", "Along the base and back."),
    MethodPart("loop", "a3-a5-c5-a3", "One peg runs round the empty corner, and home."),
    MethodPart(
        "fetch", "b2-d4 a2-a4 e5-c3-a3", "Both shoulders jump down, and the far corner runs in."
    ),
    MethodPart("crown", "a4-a2 a1-a3", "Jump up to the top peg, and it jumps down."),
)

_BOARD = standard_game("triangle").board
HOME = Position(_BOARD, _BOARD.full ^ Goal.named(_BOARD, "c4,d4,c5").pegs)


def method_from(position: Position, goal: Goal) -> list[Package]:
    """The parts that reach the goal from a position on the method, or else none."""
    if position.board != _BOARD:
        return []
    as_taught = []
    in_another_order = []
    for stages in _every_way():
        for at, stage in enumerate(stages):
            rest = stage.rest_from(position)
            if rest and goal.is_met(stages[-1].end):
                under_way = Package.of(stage.package.name, rest)
                parts = [under_way, *(later.package for later in stages[at + 1 :])]
                if stage.package.jumps[-len(rest) :] == rest:
                    as_taught.append(parts)
                else:
                    in_another_order.append(parts)
    return next(iter(as_taught + in_another_order), [])


@cache
def _every_way() -> list[list[Stage]]:
    """The method from each outer vacancy, in each turn and flip."""
    ways = []
    for turn in _BOARD.symmetries:
        for vacancy, opening in OPENINGS.items():
            start = Position.full_but(_BOARD, turn[_BOARD.hole(vacancy)])
            ways.append(staged(start, [_turned(part, turn) for part in (opening, *WAY_HOME)]))
    return ways


def _turned(part: MethodPart, turn: tuple[int, ...]) -> Package:
    jumps = _BOARD.jumps_named(part.moves)
    return Package.of(part.name, [Jump(*(turn[hole] for hole in jump)) for jump in jumps])
