"""The win in the fewest moves, where one peg's run of jumps is one move.

A key either rests, and must begin a new move, or is in a run that must go on from its hole.
The two ends meet one move cheaper where a run crosses between them. The beam ranks by the moves
made, the bound on those left, and tidiness.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Flags, Positions, contains
from pegwaterloo.engine.pegs.solver.frontier import Frontier, Keys
from pegwaterloo.engine.pegs.solver.move_bounds import MoveBound
from pegwaterloo.engine.pegs.solver.move_keys import NO_RUN, MoveKeys
from pegwaterloo.engine.pegs.solver.two_ends import PegLine, TwoEnds
from pegwaterloo.engine.pegs.solver.verdicts import Budget, ReadData

# What the beam holds against a move made, and one that must come, in lengths of outline.
_MOVE_MADE, _MOVE_TO_COME = np.float32(12), np.float32(11)


class MoveFrontier(Frontier):
    """A frontier that keeps only the keys that could still beat the best line known."""

    def __init__(
        self, search: "FewestMoves", starts: Positions, goals: Positions, is_backward: bool
    ) -> None:
        self._search, self._keys, bitboards = search, search.keys, search.bitboards
        keys = self._keys.least_images(self._keys.make(starts, 0, NO_RUN))
        super().__init__(bitboards, keys, goals, search.budget)
        # A run goes on with a jump that enters at the hole where the last one left it.
        holes = bitboards.jump_holes.astype(np.uint8)
        self._enters, self._leaves = holes[[2, 0] if is_backward else [0, 2]]
        entering = [np.flatnonzero(self._enters == hole) for hole in bitboards.board.holes]
        most = max(map(len, entering))  # a hole with fewer repeats its own
        self._onward = np.array([np.resize(jumps, most) for jumps in entering]).T.copy()
        self._moves_to_come = MoveBound(bitboards, goals, is_backward)

    def positions(self, keys: Keys) -> Positions:
        return self._keys.positions(keys)

    def distinct(self, keys: Keys) -> Keys:
        return self._keys.cheapest(keys)

    def children(self, keys: Keys) -> Keys:
        make, moves, to_beat = self._keys.make, self._keys.moves, self._search.to_beat
        keys = self.distinct(np.concatenate([*self._begun(keys), *self._carried_on(keys)]))
        least = moves(keys) + self._moves_to_come(self.positions(keys))
        resting = keys.compress(least < to_beat)
        running = keys.compress(least <= to_beat)  # its run may be one of the moves to come
        can_go_on = np.any([fits for _, fits in self._ways_on(running)], axis=0)
        keys = np.concatenate(
            [make(self.positions(resting), moves(resting), NO_RUN), running.compress(can_go_on)]
        )
        return self.distinct(self._keys.least_images(self.without_refuted(keys)))

    def _begun(self, keys: Keys) -> Iterator[Keys]:
        if len(keys := keys.compress(self._keys.holes(keys) == NO_RUN)):
            positions, parents, jumps = self.bitboards.jump(self.positions(keys))
            moves = self._keys.moves(keys).take(parents) + 1
            yield self._keys.make(positions, moves, self._leaves.take(jumps))

    def _carried_on(self, keys: Keys) -> Iterator[Keys]:
        keys = keys.compress(self._keys.holes(keys) != NO_RUN)
        for jumps, fits in self._ways_on(keys):
            parents, made = keys.compress(fits), jumps.compress(fits)
            positions = self.bitboards.after(self.positions(parents), made)
            yield self._keys.make(positions, self._keys.moves(parents), self._leaves.take(made))

    def _ways_on(self, running: Keys) -> Iterator[tuple[NDArray[np.intp], Flags]]:
        """For each way out of a hole: every run's jump that way, and whether it is legal."""
        positions, holes = self.positions(running), self._keys.holes(running).astype(np.intp)
        for by_hole in self._onward:
            jumps = by_hole.take(holes)
            yield jumps, self.bitboards.allows(positions, jumps)

    def handicaps(self, keys: Keys) -> NDArray[np.float32]:
        finished = self._keys.moves(keys) - (self._keys.holes(keys) != NO_RUN)
        to_come = self._moves_to_come(self.positions(keys))
        handicaps: NDArray[np.float32] = _MOVE_MADE * finished + _MOVE_TO_COME * to_come
        return handicaps

    def trace(self, levels: list[Keys], pegs: int, moves: int, hole: int) -> PegLine:
        """A line through the levels to this position, in a run at this hole or at rest."""
        line, ends = [pegs], (self._enters.tolist(), self._leaves.tolist())
        for level in reversed(levels[:-1]):
            options = [
                (pegs ^ jump.mask, moves - (earlier == NO_RUN), earlier)
                for jump, enters, leaves in zip(self.bitboards.board.jumps, *ends, strict=True)
                if hole in (leaves, NO_RUN) and pegs & jump.mask == 1 << jump.landing
                for earlier in (enters, NO_RUN)
            ]
            positions, counts, holes = zip(*options, strict=True)
            tags = np.array([counts, holes], np.uint8)
            keys = self._keys.make(self.bitboards.pack(positions), *tags)
            pegs, moves, hole = options[contains(level, self._keys.least_images(keys)).argmax()]
            line.append(pegs)
        return line[::-1]


class FewestMoves(TwoEnds):
    """A search in which each line that the rounds give is shorter than the last."""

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
        backward = MoveFrontier(self, complement(goals), complement(start), is_backward=True)
        return MoveFrontier(self, start, goals, is_backward=False), backward

    def join(self, levels: list[Keys]) -> PegLine | None:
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
                hole if is_crossed else NO_RUN,
            ),
        )
