"""Exercises that clear a board by any packages, which the player chooses."""

from collections.abc import Sequence
from functools import cache, cached_property

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.peg_exercises import Part, PegExercise, Script
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import (
    Package,
    Stage,
    all_loose,
    fitting,
    packages_on,
    unusual,
)
from pegwaterloo.engine.pegs.position import Position


def kept_for(last: Jump) -> int:
    """The two pegs that a last jump needs."""
    return 1 << last.source | 1 << last.over


@cache
def leading_to(end: Position) -> set[int]:
    """The pegs of every position from which the usual packages alone reach this one."""
    packages = [package for package in packages_on(end.board) if not package.block & end.pegs]
    undoings = [(p.holes, p.pegs ^ p.block, p.block) for p in packages]
    found = level = {end.pegs}
    while level:
        level = {
            pegs ^ block
            for holes, needed, block in undoings
            for pegs in level
            if pegs & holes == needed
        } - found
        found |= level
    return found


class Clearing(PegExercise):
    """From one vacancy back to it, by any packages and one loose jump.

    Given another `finish`, it is planned from there, and the loose jump is best kept for last.
    """

    takes_back = True

    def __init__(self, vacancy: str, text: str, finish: str = "") -> None:
        self._vacancy = vacancy
        self._finish = finish
        self._reaches = cache(self._can_reach)
        self._text = text
        self._has_way_on = cache(self._can_finish)
        self._choices = cache(self._find_choices)

    @cached_property
    def start(self) -> Position:
        board = built_in("english").board
        return Position.full_but(board, board.hole(self._vacancy))

    @property
    def goal(self) -> Goal:
        return Goal.named(self.start.board, self._finish or self._vacancy)

    @cached_property
    def last_jumps(self) -> tuple[Jump, ...]:
        if not self._finish:
            return ()
        into_finish = [jump for jump in self.start.board.jumps if jump.landing in self.goal.holes]
        return tuple(jump for jump in into_finish if not kept_for(jump) & ~self.start.pegs)

    def serves(self, stage: Stage, last: Jump) -> bool:
        is_last = stage.start.pegs == kept_for(last)
        return is_last or self._reaches(stage.end, last)

    def _can_reach(self, position: Position, last: Jump) -> bool:
        """Whether the exercise's steps can leave just the pegs of this last jump."""
        return position.pegs in leading_to(Position(position.board, kept_for(last)))

    def choices(self, position: Position) -> list[Package]:
        return self._choices(position)

    def _find_choices(self, position: Position) -> list[Package]:
        if not self._may_begin(position):
            return []
        usual = fitting(position)[::-1]  # the larger first
        steps = *usual, *all_loose(position.jumps()), *unusual(position)
        return [step for step in steps if self._leads_on(position, step)]

    def text(self, stage: Stage) -> str:
        return self._text

    def loose_left(self, position: Position) -> int | None:
        return int(position.pegs_left % 3 == 2)  # packages take pegs in threes

    def _may_begin(self, position: Position) -> bool:
        return position.pegs_left % 3 > 0  # else a package is under way

    def _leads_on(self, position: Position, step: Package) -> bool:
        # Packages take pegs in threes, so their number tells whether the loose jump is spent.
        spare = position.pegs_left % 3
        is_in_step = spare == 2 or (spare == 1 and bool(step.name))
        return is_in_step and self._has_way_on(Stage(step, position).end)

    def _can_finish(self, position: Position) -> bool:
        if any(self._reaches(position, last) for last in self.last_jumps):
            return True
        if position.pegs_left % 3 == 1:
            return position.pegs in self._by_packages_alone
        if position.pegs in self._by_loose_jump_first:
            return True
        return any(self._has_way_on(Stage(package, position).end) for package in fitting(position))

    @cached_property
    def _by_packages_alone(self) -> set[int]:
        return leading_to(Position(*self.goal))

    @cached_property
    def _by_loose_jump_first(self) -> set[int]:
        undoings = [(jump.mask, 1 << jump.landing) for jump in self.goal.board.jumps]
        later = self._by_packages_alone
        return {pegs ^ mask for mask, landed in undoings for pegs in later if pegs & mask == landed}


class Recital(Clearing):
    """The central game, with each package named but not marked, and the loose jump last."""

    def __init__(self, usual: Sequence[Part]) -> None:
        super().__init__("d4", "")
        self._usual = Script(*usual)

    def choices(self, position: Position) -> list[Package]:
        route = self._usual.route(self.start)
        usual = [s.package for s in route if s.start.pegs_left == position.pegs_left]
        names = [package.name for package in usual]
        choices = super().choices(position)
        return sorted(choices, key=lambda each: (each not in usual, each.name not in names))

    def text(self, stage: Stage) -> str:
        name = stage.package.name
        if not name:
            return "One loose jump is left. Make it."
        return f"Make {'an' if name[0] == 'L' else 'a'} {name}: any that leaves a way on will do."

    def _can_finish(self, position: Position) -> bool:
        is_spent = position.pegs_left % 3 == 1
        return self.is_done(position) if is_spent else super()._can_finish(position)
