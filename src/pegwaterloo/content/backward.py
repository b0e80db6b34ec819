"""Exercises that are planned from the finish: first the last jump, and then the packages."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property

from pegwaterloo.content.peg_exercises import Clearing, leading_to
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import Package, Stage, all_loose, any_way, fitting
from pegwaterloo.engine.pegs.position import Position

FILE_NAME = "d2-plans.bin"
_ENTRY_BYTES = 5
_HOLES = 33


def packed(loose_left: Mapping[int, int]) -> bytes:
    """A table's file: for each position its pegs, and above them the loose jumps that it needs."""
    entries = sorted(left << _HOLES | pegs for pegs, left in loose_left.items())
    return b"".join(entry.to_bytes(_ENTRY_BYTES, "little") for entry in entries)


def unpacked(data: bytes) -> dict[int, int]:
    places = range(0, len(data), _ENTRY_BYTES)
    entries = (int.from_bytes(data[at : at + _ENTRY_BYTES], "little") for at in places)
    return {entry % 2**_HOLES: entry >> _HOLES for entry in entries}


def kept_for(last: Jump) -> int:
    """The two pegs that a last jump needs."""
    return 1 << last.source | 1 << last.over


class Backward(Clearing):
    """From one vacancy to a finish, by packages and one loose jump, which is best kept for last."""

    def __init__(self, vacancy: str, finish: str, text: str) -> None:
        super().__init__(vacancy, text)
        self._finish = finish
        self._reaches = cache(self._can_reach)

    @property
    def goal(self) -> Goal:
        return Goal.named(self.start.board, self._finish)

    @cached_property
    def last_jumps(self) -> tuple[Jump, ...]:
        into_finish = [jump for jump in self.start.board.jumps if jump.landing in self.goal.holes]
        return tuple(jump for jump in into_finish if not kept_for(jump) & ~self.start.pegs)

    def serves(self, stage: Stage, last: Jump) -> bool:
        is_last = stage.start.pegs == kept_for(last)
        return is_last or self._reaches(stage.end, last)

    def _can_reach(self, position: Position, last: Jump) -> bool:
        """Whether the exercise's steps can leave just the pegs of this last jump."""
        return position.pegs in leading_to(Position(position.board, kept_for(last)))

    def _can_finish(self, position: Position) -> bool:
        has_last_jump = any(self._reaches(position, last) for last in self.last_jumps)
        return has_last_jump or super()._can_finish(position)


class Ending(Backward):
    """The same, from a position so small that every catalyst can be tried."""

    def __init__(self, picture: str, finish: str, text: str) -> None:
        super().__init__("", finish, text)
        self._picture = picture

    @cached_property
    def start(self) -> Position:
        return Position.from_picture(self._picture.split("/"))

    def _can_reach(self, position: Position, last: Jump) -> bool:
        kept = kept_for(last)
        if position.pegs == kept:
            return True
        if position.pegs_left % 3 != 2 or kept & ~position.pegs:
            return False
        return any(self._reaches(Stage(each, position).end, last) for each in any_way(position))


class LongWayBack(Backward):
    """From d2 to d2, with four loose jumps. The search is slow, so a table has its results."""

    def __init__(self, text: str) -> None:
        super().__init__("d2", "d2", text)
        self._loose_left: dict[int, int] = {}

    def prepare(self, read_data: Callable[[str], bytes]) -> None:
        if not self._loose_left:
            self._loose_left = unpacked(read_data(FILE_NAME))

    def loose_left(self, position: Position) -> int | None:
        return self._loose_left.get(position.pegs)

    def objection(self, moves: str, package: str) -> str:
        what = f"That {package}" if package else moves
        return f"{what} leaves no way on by usual packages and four loose jumps."

    def _may_begin(self, position: Position) -> bool:
        return position.pegs in self._loose_left

    def _leads_on(self, position: Position, step: Package) -> bool:
        spent = 0 if step.name else 1
        needed = self.loose_left(Stage(step, position).end)
        return needed is not None and spent + needed <= self._loose_left[position.pegs]

    def _can_reach(self, position: Position, last: Jump) -> bool:
        if position.pegs == kept_for(last):
            return True
        steps = *fitting(position), *all_loose(position.jumps())
        onward = [step for step in steps if self._leads_on(position, step)]
        return any(self._reaches(Stage(step, position).end, last) for step in onward)
