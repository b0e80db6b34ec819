"""What an exercise asks: a puzzle, and the packages that answer it from each position."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import (
    Package,
    Stage,
    any_way,
    staged,
)
from pegwaterloo.engine.pegs.position import Position


class PegExercise(ABC):
    has_marks = False  # whether the block and the catalyst are shown unasked
    is_guided = False  # whether the next jump is too
    takes_back = False  # whether a wrong choice is undone for the player
    keys = ""  # how to do it on the full screen
    praise = ""  # for doing it, in place of the usual words

    @property
    @abstractmethod
    def start(self) -> Position: ...

    @property
    @abstractmethod
    def goal(self) -> Goal: ...

    @abstractmethod
    def choices(self, position: Position) -> list[Package]:
        """The packages that may be begun here, the usual one first."""

    @abstractmethod
    def text(self, stage: Stage) -> str: ...

    def prepare(self, read_data: Callable[[str], bytes]) -> None:
        """Read any shipped table that the exercise needs."""
        return

    @property
    def last_jumps(self) -> tuple[Jump, ...]:
        """The jumps into the finish to plan for, if the exercise is planned from there."""
        return ()

    def serves(self, stage: Stage, last: Jump) -> bool:
        """Whether one of the choices is this last jump, or leaves a way to it."""
        return False

    def loose_left(self, position: Position) -> int | None:
        """How many loose jumps are still to be made, if the exercise keeps a count."""
        return None

    def is_done(self, position: Position) -> bool:
        return self.goal.is_met(position)

    def objection(self, moves: str, package: str) -> str:
        """Say what is wrong with moves that are no choice. They may have made a package."""
        what = f"That {package}" if package else f"{moves} is no package, and"
        return f"{what} leaves pegs that packages and one loose jump cannot clear."

    def route(self, position: Position) -> list[Stage]:
        """The usual way on."""
        stages = []
        while choices := self.choices(position):
            stage = Stage(choices[0], position)
            stages.append(stage)
            position = stage.end
        return stages


class Part(NamedTuple):
    name: str  # of a package
    moves: str
    text: str


class Script(PegExercise):
    """Packages to make in order. The board holds just the pegs that they need."""

    has_marks = True

    def __init__(self, *parts: Part, is_guided: bool = False, keys: str = "") -> None:
        self.parts = parts
        self.is_guided = is_guided
        self.keys = keys

    @cached_property
    def _stages(self) -> list[Stage]:
        whole = Package.read("", " ".join(part.moves for part in self.parts))
        packages = [Package.read(name, moves) for name, moves, _ in self.parts]
        return staged(Position(built_in("english").board, whole.pegs), packages)

    @property
    def start(self) -> Position:
        return self._stages[0].start

    @property
    def goal(self) -> Goal:
        return Goal(*self._stages[-1].end)

    def choices(self, position: Position) -> list[Package]:
        return [stage.package for stage in self._stages if stage.start == position]

    def text(self, stage: Stage) -> str:
        return self.parts[self._stages.index(stage)].text


class Spot(PegExercise):
    """Find a package of some name, or of any, in a position, and make it."""

    takes_back = True

    def __init__(self, name: str, picture: str, text: str) -> None:
        self._name = name
        self._picture = picture
        self._text = text

    @cached_property
    def start(self) -> Position:
        return Position.from_picture(self._picture.split("/"))

    @property
    def goal(self) -> Goal:
        return Goal(self.start.board)

    def choices(self, position: Position) -> list[Package]:
        found = any_way(position) if position == self.start else []
        # With an unusual catalyst a 6-purge is neither along nor across, and does for either.
        return [each for each in found if not self._name or self._name.startswith(each.name)]

    def text(self, stage: Stage) -> str:
        return self._text

    def objection(self, moves: str, package: str) -> str:
        if package:
            return f"That was a true {package}, but the task is the {self._name}."
        return f"{moves} begins no package: each needs a full block, and a catalyst."

    def is_done(self, position: Position) -> bool:
        return any(Stage(each, self.start).end == position for each in self.choices(self.start))
