"""What an exercise asks: a puzzle, and the packages that answer it from each position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import (
    Package,
    Stage,
    all_loose,
    any_way,
    fitting,
    packages_on,
    staged,
    unusual,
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
        return f"{what} leaves no way on by usual packages and one loose jump."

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
    """From one vacancy back to it, by any packages and one loose jump."""

    takes_back = True

    def __init__(self, vacancy: str, text: str) -> None:
        self._vacancy = vacancy
        self._text = text
        self._has_way_on = cache(self._can_finish)
        self._choices = cache(self._find_choices)

    @cached_property
    def start(self) -> Position:
        board = built_in("english").board
        return Position.full_but(board, board.hole(self._vacancy))

    @property
    def goal(self) -> Goal:
        return Goal.at(self.start.board, self.start.vacancy)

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

    def _may_begin(self, position: Position) -> bool:
        return position.pegs_left % 3 > 0  # else a package is under way

    def _leads_on(self, position: Position, step: Package) -> bool:
        # Packages take pegs in threes, so their number tells whether the loose jump is spent.
        spare = position.pegs_left % 3
        is_in_step = spare == 2 or (spare == 1 and bool(step.name))
        return is_in_step and self._has_way_on(Stage(step, position).end)

    def _can_finish(self, position: Position) -> bool:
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
