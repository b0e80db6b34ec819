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
    peg: str | None = None
    labels: Labels | None = None
    stated_finish: Statement | None = None
    given_finish: int | None = None  # the pegs of a goal that is drawn, or in a share code

    @property
    def has_finish(self) -> bool:
        return (self.stated_finish, self.given_finish) != (None, None)

    @property
    def goal(self) -> Goal:
        board = self.position.board
        if self.stated_finish is None:
            is_given = self.given_finish is not None
            return (
                Goal(board, self.given_finish or 0) if is_given else Goal.default_for(self.position)
            )
        names, line = self.stated_finish
        try:
            holes = {self._named(name).pegs for name in names.split(",")}
        except NotationError as error:
            raise NotationError(f"line {line}: the finish {error}") from None
        if self.given_finish not in (None, sum(holes)):
            raise NotationError(f"line {line}: a second finish is stated here; keep one")
        return Goal(board, sum(holes))

    def _named(self, name: str) -> Goal:
        board = self.position.board
        if name == CENTRE and board.centre is not None:
            return Goal.at(board, board.centre)
        if self.labels and name[0].isalpha() and name[1:].isdigit():
            name = self.labels.our_name(name, board)
        return Goal.named(board, name)
