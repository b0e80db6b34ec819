"""A lower bound on the moves between two positions.

A block is a set of holes that no peg from outside can open while it is full: a corner, two holes
along an edge, a square of four. To open a full block, a move must start in it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.solver.bitboards import Flags
from pegwaterloo.engine.steps import Step

# The steps from a block's first hole to the others.
_SHAPES: tuple[list[Step], ...] = ([], [(0, 1)], [(1, 0)], [(1, 1)], [(0, 1), (1, 0), (1, 1)])


@cache
def blocks_of(board: Board) -> list[list[int]]:
    """The smallest first, and none that holds another."""
    blocks: list[list[int]] = []
    for shape in _SHAPES:
        for first in board.holes:
            around = [board.neighbour(first, step) for step in shape]
            block = {first, *(hole for hole in around if hole is not None)}
            ways_in = (j for j in board.jumps if block.intersection(j) == {j.over})
            if None not in around and not any(ways_in) and not any(map(block.issuperset, blocks)):
                blocks.append(sorted(block))
    return blocks


def full_blocks(
    blocks: list[list[int]], pegs: Flags, is_opened: Flags | None = None
) -> NDArray[np.uint8]:
    """How many full blocks that do not overlap can be found in each position. It uses up `pegs`.

    With `is_opened`, a block counts only if one of its holes is marked there.
    """
    count = np.zeros(pegs.shape[1], np.uint8)
    for block in blocks:
        counts = pegs[block].all(axis=0)
        if is_opened is not None:
            counts &= is_opened[block].any(axis=0)
        count += counts
        pegs[block] &= ~counts
    return count
