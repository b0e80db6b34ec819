"""Exercises on the 15-hole triangle: its method's opening, and wins in any way."""

from functools import cache, cached_property

from pegwaterloo.content.peg_exercises import PegExercise
from pegwaterloo.content.triangle import HOME, OPENINGS, WAY_HOME, method_from
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import Package, Stage, all_loose
from pegwaterloo.engine.pegs.position import Position

_BOARD = HOME.board


@cache
def _can_win(position: Position) -> bool:
    return position.pegs_left == 1 or any(_can_win(position.after(j)) for j in position.jumps())


class TriangleWin(PegExercise):
    """Leave one peg anywhere. Every jump that keeps a win will do, but the method comes first."""

    takes_back = True

    def __init__(self, vacancy: str, text: str) -> None:
        self._vacancy = vacancy
        self._text = text
        self._choices = cache(self._find_choices)

    @cached_property
    def start(self) -> Position:
        return Position.full_but(_BOARD, _BOARD.hole(self._vacancy))

    @property
    def goal(self) -> Goal:
        return Goal(_BOARD)

    def choices(self, position: Position) -> list[Package]:
        return self._choices(position)

    def _find_choices(self, position: Position) -> list[Package]:
        winning = [jump for jump in position.jumps() if _can_win(position.after(jump))]
        return [*method_from(position, self.goal)[:1], *all_loose(winning)]

    def text(self, stage: Stage) -> str:
        return self._text

    def objection(self, moves: str, package: str) -> str:
        return f"After {moves} there is no way to leave one peg."


class WayHome(TriangleWin):
    """The method from the position that the opening makes, with each part named and marked."""

    has_marks = True

    def __init__(self, is_guided: bool) -> None:
        super().__init__("", "That is off the method, but it can be won. Carry on, or undo.")
        self.is_guided = is_guided

    @cached_property
    def start(self) -> Position:
        return HOME

    def text(self, stage: Stage) -> str:
        texts = {part.name: f"The {part.name}. {part.text}" for part in WAY_HOME}
        return texts.get(stage.package.name, self._text)


class Opening(TriangleWin):
    """Two jumps to the method's one position, in any turn or flip."""

    has_marks = True
    is_guided = True

    def __init__(self, vacancy: str, praise: str) -> None:
        super().__init__(vacancy, f"{OPENINGS[vacancy].text} Jump {OPENINGS[vacancy].moves}.")
        self.praise = praise

    def is_done(self, position: Position) -> bool:
        return any(position.pegs == _BOARD.turned(HOME.pegs, turn) for turn in _BOARD.symmetries)

    def _find_choices(self, position: Position) -> list[Package]:
        if position != self.start:
            return []
        name, moves, _ = OPENINGS[self._vacancy]
        pairs = [(jump, then) for jump in position.jumps() for then in position.after(jump).jumps()]
        ways = _BOARD.jumps_named(moves), *pairs
        return [Package.of(name, way) for way in ways if self.is_done(position.after_all(way))]

    def objection(self, moves: str, package: str) -> str:
        return f"The opening is not {moves}: it must make the method's position in two jumps."
