"""How hard a puzzle is, in bits of luck: -log2 of the chance that random jumps win it."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions

# The positions that have one number of pegs, and the chance of passing through each.
Level = tuple[Positions, NDArray[Any]]


def bits_by_finish(start: Position, passing: Callable[[Level], Level]) -> dict[int, float]:
    """For each hole in which the last peg can be left, the luck that it takes.

    The chances are carried forward a level at a time. Each level is handed to `passing`, which
    may raise to cancel. The result is exact unless it also thins them.
    """
    bitboards = Bitboards(start.board)
    level, chances = bitboards.pack([start.pegs]), np.ones(1)
    for _ in range(start.pegs_left - 1):
        children, parents, _ = bitboards.jump(level)
        if not len(children):
            return {}
        shares = chances[parents] / np.bincount(parents)[parents]
        level, merged = np.unique(children, return_inverse=True)
        level, chances = passing((level, np.bincount(merged, shares)))
    return {
        int(peg).bit_length() - 1: abs(math.log2(chance))
        for peg, chance in zip(level, chances, strict=True)
    }
