"""How far a player's jumps have come in an exercise, and which package comes next."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pegwaterloo.content.peg_exercises import PegExercise
from pegwaterloo.control.games.pegs.rules import PegHistory
from pegwaterloo.control.keys import UNDO
from pegwaterloo.control.sentences import Words, press
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import MOST_JUMPS, Package, Stage, any_way
from pegwaterloo.engine.pegs.position import Position


class DeadEnd(NamedTuple):
    package: str  # that the jumps made, if any
    back_to: int | None  # the place where they began, unless they can still be part of a way on


class Attempt(NamedTuple):
    exercise: PegExercise
    history: PegHistory
    chosen: Jump | None  # to be the last jump
    followed: Stage | None  # by the last hint or showing

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def is_done(self) -> bool:
        return self.exercise.is_done(self.position)

    def _under_way(self, at: int, choices: Callable[[Position], list[Package]]) -> Iterator[Stage]:
        """The packages that the jumps up to a place may be part of, the last begun first."""
        positions = self.history.positions[max(0, at + 1 - MOST_JUMPS) : at + 1]
        stages = (Stage(each, start) for start in positions[::-1] for each in choices(start))
        return (stage for stage in stages if stage.rest_from(positions[-1]))

    @property
    def _last_on_course(self) -> tuple[int, Stage]:
        places = range(self.history.at, -1, -1)
        return next((at, s) for at in places for s in self._under_way(at, self.exercise.choices))

    @property
    def is_following(self) -> bool:
        """Whether the package that was last hinted or shown can still be completed."""
        reached = self.history.positions[: self.history.at + 1]
        stage = self.followed
        return bool(stage and stage.start in reached and stage.rest_from(self.position))

    @property
    def _open_stages(self) -> list[Stage]:
        if self.followed and self.is_following:
            return [self.followed]
        return list(self._under_way(self._last_on_course[0], self.exercise.choices))

    @property
    def stage(self) -> Stage:
        """The package to make: the one that hints began, or else one that suits the last jump."""
        last = self.last_jump
        if last:
            return next(stage for stage in self._open_stages if self.exercise.serves(stage, last))
        return self.followed if self.followed and self.is_following else self._last_on_course[1]

    @property
    def may_choose(self) -> bool:
        """Whether a last jump can be chosen, or chosen again."""
        return self.history.at == 0 and len(self.exercise.last_jumps) > 1

    @property
    def is_choosing(self) -> bool:
        return self.may_choose and self.chosen is None

    @property
    def good_last_jumps(self) -> list[Jump]:
        """The last jumps that the exercise's start has a way to."""
        exercise = self.exercise
        stages = [Stage(package, exercise.start) for package in exercise.choices(exercise.start)]
        return [
            last for last in exercise.last_jumps if any(exercise.serves(s, last) for s in stages)
        ]

    @property
    def last_jump(self) -> Jump | None:
        """The last jump to plan for: the chosen one, until the jumps lead only to another."""
        if self.is_choosing or not self.exercise.last_jumps:
            return None
        stages = self._open_stages
        for last in sorted(self.exercise.last_jumps, key=lambda jump: jump != self.chosen):
            if any(self.exercise.serves(stage, last) for stage in stages):
                return last
        return None

    @property
    def rest(self) -> tuple[Jump, ...]:
        return self.stage.rest_from(self.position)

    @property
    def strayed_at(self) -> int | None:
        """The last place in the history from which the exercise could be done, unless it is now."""
        return None if self.rest or self.is_done else self._last_on_course[0]

    @property
    def way_back(self) -> Words:
        """Say how to take back the jumps that have strayed."""
        since = self.history.at - self._last_on_course[0]
        return press(UNDO, f"{since} times to take it back." if since > 1 else "to take it back.")

    @property
    def made(self) -> list[Stage]:
        """The packages that have been completed."""
        reached = self.history.positions[: self.history.at + 1]
        made: list[Stage] = []
        start = reached[0]
        while True:
            stages = [Stage(package, start) for package in self.exercise.choices(start)]
            done = [stage for stage in stages if stage.end in reached]
            if not done:
                return made
            made.append(max(done, key=lambda stage: len(stage.package.jumps)))
            start = made[-1].end

    def dead_end(self) -> DeadEnd | None:
        """What the last jumps have come to, if it is no way on. A package is judged when whole."""
        if self.is_done or self.is_following or self.exercise.choices(self.position):
            return None
        reached = self.history.positions[: self.history.at + 1]
        starts = [position for position in reached if self.exercise.choices(position)][-MOST_JUMPS:]
        off_course = reached[reached.index(starts[-1]) + 1 :]
        stages = [Stage(package, start) for start in starts for package in any_way(start)]
        whole = next((stage for stage in stages if stage.end in off_course), None)
        if self.rest:
            return (
                DeadEnd(whole.package.name, None) if whole and whole.end == self.position else None
            )
        if whole:
            return DeadEnd(whole.package.name, reached.index(whole.start))
        is_under_way = any(stage.rest_from(self.position) for stage in stages)
        return None if is_under_way else DeadEnd("", reached.index(starts[-1]))
