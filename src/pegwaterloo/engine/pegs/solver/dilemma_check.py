"""Checks a dilemma by playing every line again, sharing no logic with the search for one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_AT_ONCE = 32_768  # positions
_BYTES_IN_ARRAYS = 24  # for each position, with the copies that sorting needs
_BYTES_IN_SETS = 160


def holds(dilemma: Reason, position: Position, finishes: Sequence[int], budget: Budget) -> bool:
    """Whether it and its near misses are true. The finish is full when one of `finishes` is."""
    holes = dilemma.holes
    if holes & ~position.board.full or any(holes & finish for finish in finishes):
        return False
    if len(dilemma.near_misses) != holes.bit_count():
        return False
    for hole, line in zip(position.board.holes_in(holes), dilemma.near_misses, strict=True):
        end = _played(position, line)
        if end is None or not _escapes(end, holes ^ 1 << hole, finishes):
            return False
    walk = _escapes_in_arrays if len(position.board.holes) <= 64 else _escapes_in_sets
    return not walk(position, holes, finishes, budget)


def _played(position: Position, line: Sequence[Jump]) -> int | None:
    """The pegs after a line, or None if it is not legal."""
    for jump in line:
        if jump not in position.jumps():
            return None
        position = position.after(jump)
    return position.pegs


def _escapes(pegs: int, holes: int, finishes: Sequence[int]) -> bool:
    """Whether the holes are all empty and the finish is full."""
    return not pegs & holes and any(pegs & finish == finish for finish in finishes)


def _rules(position: Position) -> list[tuple[int, int]]:
    """For each jump, its three holes and the two of them that must hold pegs."""
    return [
        (1 << source | 1 << over | 1 << landing, 1 << source | 1 << over)
        for source, over, landing in position.board.jumps
    ]


def _escapes_in_arrays(
    position: Position, holes: int, finishes: Sequence[int], budget: Budget
) -> bool:
    """Whether any line escapes, on a board that fits a machine word."""
    rules = [(np.uint64(three), np.uint64(two)) for three, two in _rules(position)]
    level = np.array([position.pegs], np.uint64)
    while len(level):
        following = [level[:0]]
        count = len(level)
        for start in range(0, len(level), _AT_ONCE):
            some = level[start : start + _AT_ONCE]
            budget.spend(len(some))
            for finish in finishes:
                if np.any(some & np.uint64(holes | finish) == np.uint64(finish)):
                    return True
            after = [some.compress(some & three == two) ^ three for three, two in rules]
            following.append(_once_each([some[:0], *after]))
            count += len(following[-1])
            if count * _BYTES_IN_ARRAYS > budget.memory:
                raise MemoryError
        level = _once_each(following)
    return False


def _once_each(arrays: Sequence[NDArray[np.uint64]]) -> NDArray[np.uint64]:
    joined = np.concatenate(arrays)
    joined.sort()
    return np.append(joined[:-1].compress(joined[:-1] != joined[1:]), joined[-1:])


def _escapes_in_sets(
    position: Position, holes: int, finishes: Sequence[int], budget: Budget
) -> bool:
    """Whether any line escapes, on a board of any size."""
    rules = _rules(position)
    level = {position.pegs}
    while level:
        following: set[int] = set()
        for pegs in level:
            budget.spend(1)
            if _escapes(pegs, holes, finishes):
                return True
            following.update([pegs ^ three for three, two in rules if pegs & three == two])
            if (len(level) + len(following)) * _BYTES_IN_SETS > budget.memory:
                raise MemoryError
        level = following
    return False
