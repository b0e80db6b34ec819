"""Peg solitaire written a second time, sharing no code with the game, to check its answers."""

import math
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

Cell = tuple[int, int]


def cell(name: str) -> Cell:
    return int(name[1:]) - 1, ord(name[0]) - ord("a")


class Referee:
    def __init__(self, picture: Sequence[str], finish: str, triangular: bool = False) -> None:
        marks = {(y, x): mark for y, row in enumerate(picture) for x, mark in enumerate(row)}
        self.holes = {place for place, mark in marks.items() if mark != " "}
        self.pegs = {place for place, mark in marks.items() if mark == "*"}
        figure = set() if finish == "any" else set(map(cell, finish.split(",")))
        self.wins = [figure] if figure else [{hole} for hole in self.holes]
        self._bit = {hole: 1 << n for n, hole in enumerate(self.holes)}
        steps = [(0, 1), (0, -1), (1, 0), (-1, 0)] + [(1, 1), (-1, -1)] * triangular
        self.lines = [
            line
            for y, x in sorted(self.holes)
            for down, right in steps
            if set(line := [(y + n * down, x + n * right) for n in range(3)]) <= self.holes
        ]

    def pegs_after(self, jumps: Iterable[str]) -> set[Cell] | None:
        """None unless these jumps, written like d2-d4, are all legal."""
        pegs = set(self.pegs)
        for jump in jumps:
            source, landing = map(cell, jump.split("-"))
            over = (source[0] + landing[0]) // 2, (source[1] + landing[1]) // 2
            line = [source, over, landing]
            if line not in self.lines or [hole in pegs for hole in line] != [True, True, False]:
                return None
            pegs ^= set(line)
        return pegs

    def accepts(self, jumps: Iterable[str]) -> bool:
        """Whether they are legal, and win."""
        return self.pegs_after(jumps) in self.wins

    @staticmethod
    def moves_in(jumps: Sequence[str]) -> int:
        ends = [jump.split("-") for jump in jumps]
        return sum(at == 0 or ends[at - 1][1] != source for at, (source, _) in enumerate(ends))

    def confirms(self, why: dict) -> bool:
        """Whether a reason, as `solve --why --json` gives it, proves a loss."""
        wins = [win for win in self.wins if self._can_differ_by(win ^ self.pegs)]
        if why["kind"] == "stranded":
            bits = sum(self._bit[cell(name)] for name in why["holes"])
            is_in_the_way = len(self.wins) > 1 or not self.wins[0] & set(map(cell, why["holes"]))
            stay = all(pegs & bits == bits for pegs in self._depth_first(math.inf))
            return bits > 0 and is_in_the_way and stay and self.pegs not in wins
        if why["kind"] == "count":
            weight = Counter({cell(name): value for name, value in why["weights"].items()})
            now, *needed = (sum(weight[hole] for hole in pegs) for pegs in (self.pegs, *wins))
            never_rises = all(weight[a] + weight[b] >= weight[c] for a, b, c in self.lines)
            return never_rises and all(now < total for total in needed)
        return why["kind"] == "parity" and not wins

    def _can_differ_by(self, holes: set[Cell]) -> bool:
        """Whether some jumps, legal or not, change just these holes. It colours nothing."""

        def reduced(bits: int) -> int:
            for each in basis:
                bits = min(bits, bits ^ each)
            return bits

        basis: list[int] = []
        for line in self.lines:
            basis += filter(None, [reduced(sum(map(self._bit.get, line)))])
        return reduced(sum(map(self._bit.get, holes))) == 0

    # Plain searches with a set of seen positions: the benchmark's baseline.

    def _as_bits(self) -> tuple[int, set[int], list[tuple[int, int, int, int]]]:
        bit = self._bit
        jumps = [
            (bit[a] | bit[b], bit[a] | bit[b] | bit[c], bit[a], bit[c]) for a, b, c in self.lines
        ]
        start, *goals = (sum(bit[peg] for peg in pegs) for pegs in (self.pegs, *self.wins))
        return start, set(goals), jumps

    def _depth_first(self, seconds: float) -> Iterator[int | None]:
        """Every position that can be reached, or some and then None if time runs out."""
        start, _, jumps = self._as_bits()
        deadline, stack, seen = time.monotonic() + seconds, [start], {start}
        while stack and time.monotonic() < deadline:
            yield (pegs := stack.pop())
            for needed, line, _, _ in jumps:
                if pegs & line == needed and pegs ^ line not in seen:
                    seen.add(pegs ^ line)
                    stack.append(pegs ^ line)
        if stack:
            yield None

    def verdict(self, seconds: float = math.inf) -> str:
        goals = self._as_bits()[1]
        for pegs in self._depth_first(seconds):
            if pegs is None or pegs in goals:
                return "winnable" if pegs else "unknown"
        return "lost"

    def fewest_pegs(self, seconds: float = math.inf) -> int | str:
        fewest = len(self.pegs)
        for pegs in self._depth_first(seconds):
            if pegs is None:
                return "unknown"
            if (fewest := min(fewest, pegs.bit_count())) == 1:
                break
        return fewest

    def fewest_moves(self, seconds: float = math.inf) -> int | str:
        """Breadth first over positions and the peg that moved last, whose next jump is free."""
        start, goals, jumps = self._as_bits()
        deadline, queue, seen = time.monotonic() + seconds, deque([(0, start, 0)]), set()
        while queue:
            moves, pegs, last = queue.popleft()
            if pegs in goals:
                return moves
            if time.monotonic() > deadline:
                return "unknown"
            if (pegs, last) not in seen:
                seen.add((pegs, last))
                for needed, line, source, landing in jumps:
                    if pegs & line == needed and source == last:
                        queue.appendleft((moves, pegs ^ line, landing))
                    elif pegs & line == needed:
                        queue.append((moves + 1, pegs ^ line, landing))
        return "lost"
