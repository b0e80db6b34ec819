"""Exercises that are planned from the finish: first the last jump, and then the packages."""

from collections.abc import Callable, Mapping
from functools import cached_property

from pegwaterloo.content.clearing import Clearing, kept_for
from pegwaterloo.engine.pegs.board import Jump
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


def left_over(position: Position, last: Jump) -> list[int]:
    """The fewest pegs that packages can leave, besides the two that are kept for a last jump."""
    kept = kept_for(last)
    reached = {position}
    waiting = [position]
    while waiting:
        start = waiting.pop()
        ends = {Stage(package, start).end for package in any_way(start)} - reached
        waiting += (end for end in ends if end.pegs & kept == kept)
        reached.update(waiting)
    fewest = min(reached, key=lambda each: (each.pegs_left, each.pegs))
    return position.board.holes_in(fewest.pegs & ~kept)


class Ending(Clearing):
    """From a position so small that every catalyst can be tried."""

    def __init__(self, picture: str, finish: str, text: str) -> None:
        super().__init__("", text, finish)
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


class LongWayBack(Clearing):
    """From d2 to d2, with four loose jumps. The search is slow, so a table has its results."""

    def __init__(self, text: str) -> None:
        super().__init__("d2", text, finish="d2")
        self._loose_left: dict[int, int] = {}

    def prepare(self, read_data: Callable[[str], bytes]) -> None:
        if not self._loose_left:
            self._loose_left = unpacked(read_data(FILE_NAME))

    def loose_left(self, position: Position) -> int | None:
        return self._loose_left.get(position.pegs)

    def objection(self, moves: str, package: str) -> str:
        what = f"That {package}" if package else moves
        return f"{what} leaves pegs that packages and four loose jumps cannot clear."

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
