"""How many moves a position must still take, at the least.

A block is a set of holes that no peg from outside can open while it is full: a corner, two holes
along an edge, a square of four. So a move must start in it.

A peg never leaves its type: the holes that it can reach two steps at a time. One move takes only so
many pegs of a type, and a peg of some types takes none. Barker and Korf add the two bounds up in
"Solving Peg Solitaire with Bidirectional BFIDA*" (AAAI 2012).
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.grid import Step
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions
from pegwaterloo.engine.pegs.solver.move_keys import Bytes

# The steps from a block's first hole to the others.
_SHAPES: tuple[list[Step], ...] = ([], [(0, 1)], [(1, 0)], [(1, 1)], [(0, 1), (1, 0), (1, 1)])


class PegType(NamedTuple):
    holes: list[int]
    takers: set[int]  # the holes where a move that takes one of its pegs can start
    most: int  # that one move can take


@cache
def blocks_of(board: Board) -> list[list[int]]:
    """A board's blocks, the smallest first, and none that holds another."""
    blocks: list[list[int]] = []
    for shape in _SHAPES:
        for first in board.holes:
            around = [board.neighbour(first, step) for step in shape]
            block = {first, *(hole for hole in around if hole is not None)}
            ways_in = (j for j in board.jumps if block.intersection(j) == {j.over})
            if None not in around and not any(ways_in) and not any(map(block.issuperset, blocks)):
                blocks.append(sorted(block))
    return blocks


def types_of(board: Board) -> Iterator[PegType]:
    """The types whose pegs can be taken at all."""
    type_of = [(row % 2, column % 2) for row, column in board.cells]
    for prey in sorted({type_of[jump.over] for jump in board.jumps}):
        within_reach = defaultdict(set)
        for source, over, _ in board.jumps:
            if type_of[over] == prey:
                within_reach[type_of[source]].add(over)
        yield PegType(
            [hole for hole in board.holes if type_of[hole] == prey],
            {hole for hole in board.holes if type_of[hole] in within_reach},
            max(map(len, within_reach.values())),
        )


class MoveBound:
    """Going backward, positions and goals are complements, and it counts the moves before."""

    def __init__(self, bitboards: Bitboards, goals: Positions, is_backward: bool) -> None:
        self._bitboards, self._is_backward = bitboards, is_backward
        board, ends = bitboards.board, bitboards.planes(goals)
        self._blocks = [
            block
            for block in blocks_of(board)
            if not (ends[block].any() if is_backward else ends[block].all(axis=0).any())
        ]
        # For each type: the most pegs that a goal keeps, and the blocks whose moves take none.
        self._types = [
            (
                each,
                int(ends[each.holes].sum(axis=0).max()),
                [at for at, block in enumerate(self._blocks) if each.takers.isdisjoint(block)],
            )
            for each in types_of(board)
        ]

    def __call__(self, positions: Positions) -> Bytes:
        pegs = self._bitboards.planes(positions)
        opened = self._opened(pegs)
        moves = _count(opened)
        for (holes, _, most), kept, idle in self._types:
            if idle:
                to_take = np.maximum(_count(pegs[holes]), kept) - np.uint8(kept)
                np.maximum(moves, _count(opened[idle]) + (to_take + (most - 1)) // most, out=moves)
        return moves

    def _opened(self, pegs: Flags) -> Flags:
        """Row n tells where block n needs a move of its own. Those that do never overlap."""
        free = np.ones_like(pegs) if self._is_backward else pegs.copy()
        opened = np.empty((len(self._blocks), pegs.shape[1]), bool)
        for counts, block in zip(opened, self._blocks, strict=True):
            free[block].all(axis=0, out=counts)
            if self._is_backward:
                counts &= pegs[block].any(axis=0)
            free[block] &= ~counts
        return opened


def _count(rows: Flags) -> Bytes:
    total: Bytes = rows.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return total
