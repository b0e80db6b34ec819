"""Keys for the search for the fewest moves: a position, its moves so far, and the run's hole.

They sort in that order. Where a puzzle is symmetric, a key stands for all of its images.
"""

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, distinct
from pegwaterloo.engine.pegs.solver.frontier import Keys

Bytes = NDArray[np.uint8]
NO_RUN = 255

_TAG_BITS = np.uint64(16)
_MOST_HOLES_IN_A_WORD = 48


class MoveKeys:
    def __init__(self, bitboards: Bitboards, start: int, goals: Positions) -> None:
        self._bitboards, board = bitboards, bitboards.board
        self._is_one_word = len(board.holes) <= _MOST_HOLES_IN_A_WORD
        self._symmetries: list[tuple[int, ...]] = []
        if self._is_one_word:
            ends = {start, *goals.tolist()}
            self._symmetries = [
                turn
                for turn in board.symmetries
                if ends == {board.turned(pegs, turn) for pegs in ends}
            ]
        if len(self._symmetries) > 1:
            self._images = bitboards.image_sums(self._symmetries) << _TAG_BITS
            self._hole_images = np.full((256, len(self._symmetries)), NO_RUN, np.uint64)
            self._hole_images[: len(board.holes)] = np.transpose(self._symmetries)

    def make(self, positions: Positions, moves: Bytes | int, holes: Bytes | int) -> Keys:
        if self._is_one_word:
            tags = np.asarray(moves, np.uint16) << np.uint16(8) | np.asarray(holes, np.uint16)
            keys: Keys = positions << _TAG_BITS | tags
            return keys
        size = positions.dtype.itemsize
        rows = np.empty((len(positions), size + 2), np.uint8)
        rows[:, :size] = positions.view(np.uint8).reshape(-1, size)
        rows[:, size], rows[:, size + 1] = moves, holes
        return rows.view((np.void, size + 2)).ravel()

    def _bytes(self, keys: Keys) -> Bytes:
        return keys.view(np.uint8).reshape(-1, keys.dtype.itemsize)

    def positions(self, keys: Keys) -> Positions:
        if self._is_one_word:
            return keys >> _TAG_BITS
        return self._bytes(keys)[:, :-2].copy().view(self._bitboards.dtype).ravel()

    def moves(self, keys: Keys) -> Bytes:
        return self._bytes(keys)[:, 1 if self._is_one_word else -2]

    def holes(self, keys: Keys) -> Bytes:
        return self._bytes(keys)[:, 0 if self._is_one_word else -1]

    def least_images(self, keys: Keys) -> Keys:
        if len(self._symmetries) < 2:
            return keys
        images = self._bitboards.summed(self._images, self.positions(keys))
        images |= self._hole_images.take(self.holes(keys), axis=0)
        least: Keys = np.ascontiguousarray(images.T).min(axis=0) | keys & np.uint64(0xFF00)
        return least

    def cheapest(self, keys: Keys) -> Keys:
        """Sorted, with only each position's fewest moves: a dearer way to it cannot matter."""
        keys = distinct(keys)
        positions, moves = self.positions(keys), self.moves(keys)
        is_first = np.ones(len(keys), bool)
        is_first[1:] = positions[1:] != positions[:-1]
        firsts = np.flatnonzero(is_first)
        return keys.compress(moves == moves.take(firsts).repeat(np.diff(firsts, append=len(keys))))
