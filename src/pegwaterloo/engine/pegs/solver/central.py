"""The table of the English central game: every position on the way from its start to a win.

It holds the least of each position's eight images. Exchanging pegs and holes turns a solution
into another played backwards, so the positions of 17 pegs or more stand for the rest as well.
"""

import zlib
from bisect import bisect_left
from functools import cache
from operator import xor

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions, contains
from pegwaterloo.engine.pegs.solver.verdicts import ReadData
from pegwaterloo.engine.pegs.standard import standard_game

FILE_NAME = "central-game.bin"
FEWEST_PEGS = 17
_BYTE_PLANES = 5  # 33 bits


def pack(positions: NDArray[np.uint64]) -> bytes:
    """Store positions sorted, as differences, with like bytes together, to compress well."""
    steps = np.diff(np.sort(positions), prepend=np.uint64(0)).astype("<u8")
    planes = steps.view(np.uint8).reshape(-1, 8)[:, :_BYTE_PLANES].T
    return zlib.compress(planes.tobytes(), 9)  # not lzma, which many builds of Python lack


def unpack(data: bytes) -> NDArray[np.uint64]:
    planes = np.frombuffer(zlib.decompress(data), np.uint8).reshape(_BYTE_PLANES, -1)
    steps = np.zeros((planes.shape[1], 8), np.uint8)
    steps[:, :_BYTE_PLANES] = planes.T
    return np.cumsum(steps.view("<u8"), dtype=np.uint64)


class CentralTable:
    def __init__(self, data: bytes) -> None:
        # For one key at a time, bisect over a memoryview is quicker than a call into numpy.
        self._sorted = unpack(data)
        self._keys = self._sorted.data
        self._board = standard_game("english").board
        self._bitboards = Bitboards(self._board)
        self._image_sums = self._bitboards.image_sums(self._board.symmetries)
        self._jumps = [
            (jump, jump.mask, jump.mask ^ 1 << jump.landing, self._images(list(jump)))
            for jump in self._board.jumps
        ]

    def __contains__(self, position: Position) -> bool:
        return self._holds(self._images(position.peg_holes))

    def allows(self, positions: Positions) -> Flags:
        """Whether each position of one level is in the table."""
        if self._bitboards.first(positions).bit_count() < FEWEST_PEGS:
            positions = self._bitboards.complement(positions)
        images = self._bitboards.summed(self._image_sums, positions)
        return contains(self._sorted, np.ascontiguousarray(images.T).min(axis=0))

    def solution(self, position: Position) -> list[Jump]:
        """The jumps that win from a position in the table."""
        line = []
        images = self._images(position.peg_holes)
        for _ in range(position.pegs_left - 1):
            pegs = images[0]
            for jump, mask, needed, changes in self._jumps:
                if pegs & mask == needed and self._holds(after := [*map(xor, images, changes)]):
                    line.append(jump)
                    images = after
                    break
        return line

    def _images(self, holes: list[int]) -> list[int]:
        """These holes as bits, first as they stand, then under each turn and flip."""
        return [sum([1 << image[hole] for hole in holes]) for image in self._board.symmetries]

    def _holds(self, images: list[int]) -> bool:
        is_stored = images[0].bit_count() >= FEWEST_PEGS
        key = min(images) if is_stored else max(images) ^ self._board.full
        at = bisect_left(self._keys, key)
        return at < len(self._keys) and self._keys[at] == key


@cache
def central_table(read: ReadData) -> CentralTable:
    return CentralTable(read(FILE_NAME))
