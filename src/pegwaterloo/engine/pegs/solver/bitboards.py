"""Many positions of one board at once, as numpy arrays.

A position is a uint64, or on a board of more than 64 holes an opaque run of several. A level
is a sorted array of distinct positions with the same number of pegs.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Board

Positions = NDArray[Any]
Flags = NDArray[np.bool_]

_WORD = np.dtype("<u8")


class Bitboards:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._words = (len(board.holes) + 63) // 64
        self.dtype = _WORD if self._words == 1 else np.dtype((np.void, 8 * self._words))
        self._byte_count = (len(board.holes) + 7) // 8
        # Small enough for the work on one batch to stay in the processor's cache.
        self.batch_size = 8192 // self._words**2
        # Three rows: the source of each jump, the hole that it is over, and its landing.
        self.jump_holes = np.array(board.jumps, np.intp).reshape(-1, 3).T
        self._masks = self.pack(jump.mask for jump in board.jumps)
        self._needs = self.pack(jump.mask ^ 1 << jump.landing for jump in board.jumps)
        self._full = self.pack([board.full])

    def pack(self, pegs: Iterable[int]) -> Positions:
        data = b"".join(each.to_bytes(self.dtype.itemsize, "little") for each in pegs)
        return np.frombuffer(data, self.dtype).copy()

    def first(self, positions: Positions) -> int:
        return int.from_bytes(positions[:1].tobytes(), "little")

    def batches(self, positions: Positions) -> Iterator[Positions]:
        for start in range(0, len(positions), self.batch_size):
            yield positions[start : start + self.batch_size]

    def octets(self, positions: Positions) -> NDArray[np.uint8]:
        """Row n holds holes 8n to 8n + 7 of every position."""
        rows = positions.view(np.uint8).reshape(-1, self.dtype.itemsize)
        return np.ascontiguousarray(rows[:, : self._byte_count].T)

    def octet_sums(self, weights: NDArray[Any]) -> NDArray[Any]:
        """From weights by hole and column: by octet, its value and column, what its pegs weigh."""
        padded = np.pad(weights, ((0, -len(weights) % 8), (0, 0))).reshape(-1, 8, weights.shape[1])
        bits = np.arange(256)[:, None] >> np.arange(8) & 1
        sums: NDArray[Any] = bits.astype(weights.dtype) @ padded
        return sums

    def image_sums(self, symmetries: Sequence[Sequence[int]]) -> NDArray[np.uint64]:
        """Sums that make `summed` give each position's images. The board must fit one word."""
        return self.octet_sums(np.uint64(1) << np.array(symmetries, np.uint64).T)

    def summed(self, octet_sums: NDArray[Any], positions: Positions) -> NDArray[Any]:
        """By position and column: what all its pegs weigh."""
        octets = self.octets(positions)
        totals: NDArray[Any] = octet_sums[0].take(octets[0], axis=0)
        for table, octet in zip(octet_sums[1:], octets[1:], strict=True):
            totals += table.take(octet, axis=0)
        return totals

    def planes(self, positions: Positions) -> Flags:
        """Row n tells which positions have a peg in hole n."""
        bits = (1 << np.arange(8, dtype=np.uint8))[:, None]
        planes: Flags = (self.octets(positions)[:, None, :] & bits) != 0
        return planes.reshape(8 * self._byte_count, len(positions))[: len(self.board.holes)]

    def legal(self, positions: Positions) -> Flags:
        """Row n tells which positions allow jump n."""
        source, over, landing = np.packbits(self.planes(positions), axis=1).take(self.jump_holes, 0)
        return np.unpackbits(source & over & ~landing, axis=1, count=len(positions)).view(bool)

    def allows(self, positions: Positions, jumps: NDArray[np.intp]) -> Flags:
        """Whether each position allows the jump that is given for it."""
        touched = positions.view(_WORD) & self._masks.take(jumps).view(_WORD)
        fits: Flags = touched.view(self.dtype) == self._needs.take(jumps)
        return fits

    def shows(self, positions: Positions, holes: int, pegs: int) -> Flags:
        """Whether each position has just these pegs in these holes."""
        seen = positions.view(_WORD).reshape(-1, self._words) & self.pack([holes]).view(_WORD)
        fits: Flags = seen.view(self.dtype).ravel() == self.pack([pegs])
        return fits

    def after(self, positions: Positions, jumps: NDArray[np.intp]) -> Positions:
        return self.xor(positions, self._masks.take(jumps))

    def jump(self, positions: Positions) -> tuple[Positions, NDArray[np.intp], NDArray[np.intp]]:
        """The result of every legal jump, with the indexes of its position and of the jump."""
        found = np.flatnonzero(self.legal(positions))
        jumps = found // len(positions)
        parents = found - jumps * len(positions)
        return self.after(positions.take(parents), jumps), parents, jumps

    def children(self, positions: Positions) -> Positions:
        return distinct(self.jump(positions)[0])

    def complement(self, positions: Positions) -> Positions:
        """Pegs and holes exchanged. A jump there is a jump taken back here."""
        return self.xor(positions, self._full)

    def xor(self, left: Positions, right: Positions) -> Positions:
        one, other = (side.view(_WORD).reshape(-1, self._words) for side in (left, right))
        result: Positions = (one ^ other).view(self.dtype).ravel()
        return result

    def trace(self, levels: list[Positions], end: int) -> list[int]:
        """A line of positions, one from each level, that ends at `end` in the last."""
        line = [end]
        for level in reversed(levels[:-1]):
            parents = self.complement(self.children(self.complement(self.pack(line[-1:]))))
            line.append(self.first(parents[contains(level, parents)]))
        return line[::-1]


def distinct(positions: Positions) -> Positions:
    """Sort in place and drop repeats, which is several times quicker than np.unique."""
    positions.sort()
    is_new = np.ones(len(positions), bool)
    is_new[1:] = positions[1:] != positions[:-1]
    return positions.compress(is_new)


def contains(level: Positions, positions: Positions) -> Flags:
    found: Flags = level.take(level.searchsorted(positions), mode="clip") == positions
    return found
