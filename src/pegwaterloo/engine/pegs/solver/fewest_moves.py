"""The win in the fewest moves, where one peg's run of jumps is one move.

Blocks bound the moves to come. A block is a set of holes that no peg from outside can open while
it is full: a corner, two holes along an edge, a square of four. So a move must start in it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.grid import Step
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions, contains
from pegwaterloo.engine.pegs.solver.frontier import Frontier, Keys
from pegwaterloo.engine.pegs.solver.move_keys import NO_RUN, Bytes, MoveKeys
from pegwaterloo.engine.pegs.solver.two_ends import Line, TwoEnds
from pegwaterloo.engine.pegs.solver.verdicts import Budget, ReadData

# What the beam holds against a move made, and one that must come, in lengths of outline.
_MOVE_MADE, _MOVE_TO_COME = np.float32(12), np.float32(9)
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


def full_blocks(blocks: list[list[int]], pegs: Flags, is_opened: Flags | None = None) -> Bytes:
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


class MoveFrontier(Frontier):
    """It keeps only the keys that could still beat the best line known."""

    is_backward = False

    def __init__(self, search: "FewestMoves", starts: Positions, goals: Positions) -> None:
        self._search, self._keys, bitboards = search, search.keys, search.bitboards
        keys = self._keys.least_images(self._keys.make(starts, 0, NO_RUN))
        super().__init__(bitboards, keys, goals, search.budget)
        # A run goes on with a jump that enters at the hole where the last one left it.
        jumps = np.array(bitboards.board.jumps, np.uint8).reshape(-1, 3)
        self._enters, self._leaves = jumps.T[[2, 0] if self.is_backward else [0, 2]]
        self._goals = bitboards.planes(goals)
        self._blocks = self.blocks_to_open()

    def blocks_to_open(self) -> list[list[int]]:
        blocks = blocks_of(self.bitboards.board)
        return [block for block in blocks if not self._goals[block].all(axis=0).any()]

    def moves_to_come(self, keys: Keys) -> Bytes:
        pegs = self.bitboards.planes(self.positions(keys))
        pegs &= self._keys.holes(keys) != np.arange(len(pegs), dtype=np.uint8)[:, None]
        return full_blocks(self._blocks, pegs)  # the peg in the run needs no new move

    def positions(self, keys: Keys) -> Positions:
        return self._keys.positions(keys)

    def distinct(self, keys: Keys) -> Keys:
        return self._keys.cheapest(keys)

    def children(self, keys: Keys) -> Keys:
        positions, parents, jumps = self.bitboards.jump(self.positions(keys))
        is_new_move = self._enters.take(jumps) != self._keys.holes(keys).take(parents)
        moves = self._keys.moves(keys).take(parents) + is_new_move
        keys = self.distinct(self._keys.make(positions, moves, self._leaves.take(jumps)))
        keys = keys.compress(
            self._keys.moves(keys) + self.moves_to_come(keys) < self._search.to_beat
        )
        keys = self.without_refuted(keys)
        images = self._keys.least_images(keys)
        return keys if images is keys else self.distinct(images)

    def handicaps(self, keys: Keys) -> NDArray[np.float32]:
        return _MOVE_MADE * self._keys.moves(keys) + _MOVE_TO_COME * self.moves_to_come(keys)

    def trace(self, levels: list[Keys], pegs: int, moves: int, hole: int | None) -> Line:
        """A line through the levels to this position, in a run at this hole or at any."""
        board, line = self.bitboards.board, []
        any_hole = [*board.holes, NO_RUN]
        options = [(pegs, moves, each) for each in (any_hole if hole is None else [hole])]
        for level in reversed(levels):
            positions, counts, holes = zip(*options, strict=True)
            tags = np.array([counts, holes], np.uint8)
            keys = self._keys.make(self.bitboards.pack(positions), *tags)
            pegs, moves, hole = options[contains(level, self._keys.least_images(keys)).argmax()]
            line.append(pegs)
            options = [
                (pegs ^ jump.mask, moves - (earlier != enters), earlier)
                for jump, enters, leaves in zip(
                    board.jumps, self._enters.tolist(), self._leaves.tolist(), strict=True
                )
                if leaves == hole and pegs & jump.mask == 1 << jump.landing
                for earlier in any_hole
            ]
        return line[::-1]


class BackwardMoveFrontier(MoveFrontier):
    """Its goal is the complement of the start, and the moves to come are those before it."""

    is_backward = True

    def blocks_to_open(self) -> list[list[int]]:
        return [block for block in blocks_of(self.bitboards.board) if not self._goals[block].any()]

    def moves_to_come(self, keys: Keys) -> Bytes:
        emptied = self.bitboards.planes(self.positions(keys))
        opened = full_blocks(self._blocks, np.ones_like(emptied), emptied)
        return opened - (opened > 0)  # the run in hand may have begun in one of them


class FewestMoves(TwoEnds):
    """Each line that its rounds give is shorter than the last."""

    first_width, widening = 256, 3
    ends_per_width = 8.0

    forward: MoveFrontier
    backward: MoveFrontier

    def __init__(
        self, bitboards: Bitboards, start: int, goals: Positions, budget: Budget, read: ReadData
    ) -> None:
        self.keys = MoveKeys(bitboards, start, goals)
        self.to_beat = start.bit_count()
        super().__init__(bitboards, start, goals, budget, read)

    def make_ends(self, start: Positions, goals: Positions) -> tuple[Frontier, Frontier]:
        complement = self.bitboards.complement
        backward = BackwardMoveFrontier(self, complement(goals), complement(start))
        return MoveFrontier(self, start, goals), backward

    def join(self, levels: list[Keys]) -> Line | None:
        keys, bitboards, behind = self.keys, self.bitboards, self.backward.edge
        meeting = None
        for batch in bitboards.batches(levels[-1]):
            self.budget.spend(0)
            turned = bitboards.complement(keys.positions(batch))
            probes = keys.least_images(keys.make(turned, 0, keys.holes(batch)))
            wanted = keys.positions(probes)
            found = behind.take(behind.searchsorted(keys.make(wanted, 0, 0)), mode="clip")
            # The ends meet one move cheaper where a run crosses between them.
            crosses = contains(behind, keys.make(wanted, keys.moves(found), keys.holes(probes)))
            crosses &= keys.holes(batch) != NO_RUN
            totals = keys.moves(batch).astype(int) + keys.moves(found) - crosses
            totals[keys.positions(found) != wanted] = self.to_beat
            if totals[at := totals.argmin()] < self.to_beat:
                self.to_beat = int(totals[at])
                meeting = batch[at : at + 1], int(keys.moves(found)[at]), crosses[at]
        if meeting is None:
            return None
        key, moves_behind, is_crossed = meeting
        pegs, hole = bitboards.first(keys.positions(key)), int(keys.holes(key)[0])
        return self.spliced(
            self.forward.trace(levels, pegs, int(keys.moves(key)[0]), hole),
            self.backward.trace(
                self.backward.levels,
                pegs ^ bitboards.board.full,
                moves_behind,
                hole if is_crossed else None,
            ),
        )
