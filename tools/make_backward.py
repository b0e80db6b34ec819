"""Write the positions that lie on a plan from d2 to d2 with four loose jumps.

A package with an unusual catalyst is on a plan if the usual packages can go on from it.
"""

from functools import cache
from pathlib import Path

import numpy as np

from pegwaterloo.content import backward
from pegwaterloo.engine.pegs.packages import Package, Stage, all_loose, any_way, packages_on
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.bitboards import Positions, contains, distinct
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.shipped import DATA_FOLDER

LOOSE_JUMPS = 4
BOARD = standard_game("english").board
FINISH = BOARD.hole("d2")


def undone(positions: Positions, steps: list[Package]) -> Positions:
    """The positions from which one of some steps leads to one of these."""
    found = []
    for step in steps:
        fits = positions & np.uint64(step.holes) == np.uint64(step.pegs ^ step.changes)
        found.append(positions[fits] ^ np.uint64(step.changes))
    return distinct(np.concatenate(found))


@cache
def finishing(loose: int) -> Positions:
    """The positions that the usual packages and just so many loose jumps can win."""
    level = np.array([1 << FINISH], np.uint64)
    if loose:
        level = undone(finishing(loose - 1), list(all_loose(BOARD.jumps)))
    found = level
    while len(level):
        level = undone(level, packages_on(BOARD))
        level = level[~contains(found, level)]
        found = distinct(np.concatenate([found, level]))
    return found


def steps_from(position: Position, loose: int) -> list[tuple[Position, int]]:
    """Where each step leads, and the loose jumps that it leaves."""
    steps = [(Stage(package, position).end, loose) for package in any_way(position)]
    if loose:
        steps += [(position.after(jump), loose - 1) for jump in position.jumps()]
    return steps


@cache
def can_finish(position: Position, loose: int) -> bool:
    if loose == LOOSE_JUMPS:  # there are too many of these to list
        return any(can_finish(*step) for step in steps_from(position, loose))
    return bool(contains(finishing(loose), np.array([position.pegs], np.uint64))[0])


def table() -> bytes:
    loose_left: dict[int, int] = {}
    waiting = [(Position.full_but(BOARD, FINISH), LOOSE_JUMPS)]
    while waiting:
        position, loose = waiting.pop()
        if loose < loose_left.get(position.pegs, LOOSE_JUMPS + 1) and can_finish(position, loose):
            loose_left[position.pegs] = loose
            waiting += steps_from(position, loose)
    return backward.packed(loose_left)


if __name__ == "__main__":
    print(Path(DATA_FOLDER, backward.FILE_NAME).write_bytes(table()), "bytes")
