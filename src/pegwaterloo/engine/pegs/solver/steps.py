"""The steps of a plan, packages and loose jumps, made in many positions at once."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.packages import Package, all_loose, packages_on
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions
from pegwaterloo.engine.pegs.solver.verdicts import Budget

_TESTS_IN_A_BATCH = 2**21


class Steps:
    """Steps that all take the same number of pegs or, going backward, put them back."""

    def __init__(
        self, bitboards: Bitboards, packages: Sequence[Package], is_backward: bool, budget: Budget
    ) -> None:
        self._bitboards, self._budget, board = bitboards, budget, bitboards.board
        self.packages, self.is_loose = packages, not packages[0].name
        self.gain = len(packages[0].jumps) * (1 if is_backward else -1)
        self._changes = bitboards.pack(package.changes for package in packages)
        # Rows of a table that has every hole's "is empty", and then every hole's "is full".
        needs = [
            [
                hole + len(board.holes) * ((pegs ^ changes * is_backward) >> hole & 1)
                for hole in board.holes_in(holes)
            ]
            for _, _, holes, pegs, changes in packages
        ]
        most = max(map(len, needs))
        self._needs = np.array([(rows * 2)[:most] for rows in needs]).T

    def made(self, positions: Positions) -> Iterator[tuple[Positions, NDArray[np.intp]]]:
        """In batches: the result of each step that fits, and the index of its position."""
        size = _TESTS_IN_A_BATCH // len(self.packages)
        for start in range(0, len(positions), size):
            batch = positions[start : start + size]
            self._budget.spend(len(batch))
            full = np.packbits(self._bitboards.planes(batch), axis=1)
            fits = np.bitwise_and.reduce(np.concatenate([~full, full])[self._needs])
            found = np.flatnonzero(np.unpackbits(fits, axis=1, count=len(batch)).view(bool))
            steps, parents = np.divmod(found, len(batch))
            yield (
                self._bitboards.xor(batch.take(parents), self._changes.take(steps)),
                parents + start,
            )


def all_steps(bitboards: Bitboards, is_backward: bool, budget: Budget) -> list[Steps]:
    """The loose jumps, and then the packages of each size."""
    board = bitboards.board
    loose = all_loose(board.jumps)
    sizes = ([p for p in packages_on(board) if len(p.jumps) == size] for size in (3, 6))
    return [Steps(bitboards, each, is_backward, budget) for each in (loose, *sizes) if each]
