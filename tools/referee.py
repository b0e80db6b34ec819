"""The games written a second time, sharing no code with the program, to check its answers."""

import math
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

Cell = tuple[int, int]


def cell(name: str) -> Cell:
    return int(name[1:]) - 1, ord(name[0]) - ord("a")


@cache
def _shape(*jumps: str) -> tuple[int, ...]:
    """The squared distances between all their ends, which no turn, flip or slide changes."""
    ends = [cell(name) for jump in jumps for name in jump.split("-")]
    return tuple((a - c) ** 2 + (b - d) ** 2 for a, b in ends for c, d in ends)


PACKAGES = (
    ("3-purge", "f4-d4 e2-e4 d4-f4"),
    ("6-purge", "g3-e3 d3-f3 g5-g3 g3-e3 f5-f3 f3-d3"),
    ("6-purge", "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4"),
    ("L-purge", "d3-b3 c1-c3 c4-c2 e1-c1 c1-c3 b3-d3"),
)
_STEPS = (*PACKAGES, ("jump", "a1-c1"), ("jump", "a1-c3"))
_SHAPES = {name: [_shape(*j.split()) for each, j in _STEPS if each == name] for name, _ in _STEPS}


class Referee:
    def __init__(self, picture: Sequence[str], finish: str, grid: str = "square") -> None:
        marks = {(y, x): mark for y, row in enumerate(picture) for x, mark in enumerate(row)}
        self.holes = {place for place, mark in marks.items() if mark != " "}
        self.pegs = {place for place, mark in marks.items() if mark == "*"}
        figure = set() if finish == "any" else set(map(cell, finish.split(",")))
        self.wins = [figure] if figure else [{hole} for hole in self.holes]
        self._bit = {hole: 1 << n for n, hole in enumerate(self.holes)}
        steps = [(0, 1), (0, -1), (1, 0), (-1, 0)] + [(1, 1), (-1, -1)] * (grid != "square")
        steps += [(1, -1), (-1, 1)] * (grid == "diagonal")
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

    def loose_jumps_in(self, plan: Sequence[dict]) -> int | None:
        """None unless a plan, as `solve --plan --json` gives it, wins and names its steps truly."""
        is_true = all(_shape(*step["jumps"]) in _SHAPES[step["name"]] for step in plan)
        wins = self.accepts(jump for step in plan for jump in step["jumps"])
        return sum(step["name"] == "jump" for step in plan) if is_true and wins else None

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
        if why["kind"] == "search" and "holes" in why:
            finishes = wins if len(self.wins) > 1 else self.wins
            return self._is_dilemma(set(map(cell, why["holes"])), finishes)
        return why["kind"] == "parity" and not wins

    def _is_dilemma(self, holes: set[Cell], finishes: list[set[Cell]]) -> bool:
        """Whether no line leaves these holes all empty while one of the finishes is full."""
        if len(holes) > 6 or any(holes & finish for finish in finishes):
            return False
        empty, *full = (sum(map(self._bit.get, each)) for each in (holes, *finishes))
        cleared = (pegs for pegs in self._depth_first(math.inf) if not pegs & empty)
        return not any(pegs & finish == finish for pegs in cleared for finish in full)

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

    def bits_of_luck(self) -> float:
        """-log2 of the chance that random jumps win, worked out backward from the endings."""
        start, goals, jumps = self._as_bits()

        @cache
        def chance(pegs: int) -> float:
            after = [chance(pegs ^ line) for needed, line, _, _ in jumps if pegs & line == needed]
            return sum(after) / len(after) if after else pegs in goals

        return -math.log2(chance(start)) if chance(start) else math.inf

    def is_one_symmetric_piece(self) -> bool:
        """Whether the holes are connected, and are the same mirrored or turned by half."""
        reached = {min(self.holes)}
        for _ in self.holes:
            reached |= {
                (y, x) for y, x in self.holes for v, u in reached if abs(y - v) + abs(x - u) == 1
            }
        bottom, right = map(max, zip(*self.holes, strict=True))
        mirrored = {(y, right - x) for y, x in self.holes}
        turned = {(bottom - y, right - x) for y, x in self.holes}
        return reached == self.holes and self.holes in (mirrored, turned)

    def fewest_loose_jumps(self) -> float:
        """Every line is tried, and packages are told by their shapes."""
        start, goals, _ = self._as_bits()
        bits = [[self._bit[hole] for hole in line] for line in self.lines]
        names = ["-".join(f"{chr(97 + x)}{y + 1}" for y, x in line[::2]) for line in self.lines]
        shapes = [[_shape(*j.split()[:n]) for n in range(1, j.count("-") + 1)] for _, j in PACKAGES]
        begun, whole = {each for some in shapes for each in some}, {some[-1] for some in shapes}

        @cache
        def fewest(pegs: int, in_hand: tuple[str, ...] = ()) -> float:
            best = 0 if pegs in goals and not in_hand else math.inf
            for (a, b, c), name in zip(bits, names, strict=True):
                if pegs & (a | b | c) == a | b:
                    after, shape = pegs ^ a ^ b ^ c, _shape(*in_hand, name)
                    if shape in begun:
                        best = min(best, fewest(after, () if shape in whole else (*in_hand, name)))
                    best = best if in_hand else min(best, 1 + fewest(after))
            return best

        return fewest(start)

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


_THREES = ["012", "345", "678", "036", "147", "258", "048", "246"]


@cache
def _owner(nine: str) -> str:
    """Who has three in a row, "=" if nobody has and it is full, or else "."."""
    for three in _THREES:
        if (marks := "".join(nine[int(at)] for at in three)) in ("xxx", "ooo"):
            return marks[0]
    return "." if "." in nine else "="


class CampaignReferee(NamedTuple):
    """A campaign as nine strings of nine marks. x begins."""

    fields: tuple[str, ...] = ("." * 9,) * 9
    turn: str = "x"
    last_place: int | None = None

    @property
    def owners(self) -> str:
        return "".join(map(_owner, self.fields))

    def legal(self) -> list[str]:
        owners = self.owners
        if _owner(owners) != ".":
            return []
        is_free = self.last_place is None or owners[self.last_place] != "."
        return [
            f"{chr(97 + field % 3 * 3 + place % 3)}{field // 3 * 3 + place // 3 + 1}"
            for field in range(9)
            if owners[field] == "." and (is_free or field == self.last_place)
            for place in range(9)
            if self.fields[field][place] == "."
        ]

    def after(self, *squares: str) -> "CampaignReferee":
        now = self
        for square in squares:
            assert square in now.legal(), square
            now = now._bombed(square)
        return now

    def _bombed(self, square: str) -> "CampaignReferee":
        y, x = cell(square)
        field, place = y // 3 * 3 + x // 3, y % 3 * 3 + x % 3
        fields = list(self.fields)
        fields[field] = fields[field][:place] + self.turn + fields[field][place + 1 :]
        return CampaignReferee(tuple(fields), "o" if self.turn == "x" else "x", place)

    def answers(self, bombs: int) -> list[str]:
        """The squares that force a win for the side to move within so many bombs."""
        return [square for square in self.legal() if _forces(self, square, bombs)]


def _forces(before: CampaignReferee, square: str, bombs: int) -> bool:
    after = before._bombed(square)
    if bombs < 1 or _owner(after.owners) == before.turn:
        return bombs >= 1
    replies = after.legal()
    return bool(replies) and all(_can_win(after._bombed(each), bombs - 1) for each in replies)


@lru_cache(maxsize=2**20)
def _can_win(campaign: CampaignReferee, bombs: int) -> bool:
    """A bomb takes one field at most, and that is all that cuts the search short."""
    owners = campaign.owners
    lines = ([owners[int(at)] for at in three] for three in _THREES)
    if not any(line.count(campaign.turn) + min(bombs, line.count(".")) == 3 for line in lines):
        return False
    return any(_forces(campaign, square, bombs) for square in campaign.legal())
