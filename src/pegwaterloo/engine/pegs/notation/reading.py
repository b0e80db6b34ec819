"""What a board file turned out to say."""

from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.labels import Labels
from pegwaterloo.engine.pegs.position import Position

CENTRE = "centre"


class Statement(NamedTuple):
    text: str
    line: int


class Reading(NamedTuple):
    position: Position
    legend: str  # which characters were taken for what
    row_lines: tuple[int, ...] = ()  # the line that draws each of the board's rows
    labels: Labels | None = None
    stated_finish: Statement | None = None

    @property
    def goal(self) -> Goal:
        if self.stated_finish is None:
            return Goal.default_for(self.position)
        names, line = self.stated_finish
        try:
            goals = {self._named(name) for name in names.split(",")}
        except NotationError as error:
            raise NotationError(f"line {line}: the finish {error}") from None
        if len(goals) > 1:
            raise NotationError(
                f"line {line}: the finish is a figure of several holes, which cannot be played yet"
            )
        return goals.pop()

    def _named(self, name: str) -> Goal:
        board = self.position.board
        if name == CENTRE and board.centre is not None:
            return Goal.at(board, board.centre)
        if self.labels and name[0].isalpha() and name[1:].isdigit():
            name = self.labels.our_name(name, board)
        return Goal.named(board, name)
