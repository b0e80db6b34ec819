"""What a board file turned out to say."""

from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation.labels import Labels
from pegwaterloo.engine.pegs.notation.statements import CENTRE, Statement
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import default_finish


class Reading(NamedTuple):
    position: Position
    legend: str  # which characters were taken for what
    row_lines: tuple[int, ...] = ()  # the line that draws each of the board's rows
    labels: Labels | None = None
    stated_finish: Statement | None = None

    @property
    def finish(self) -> int | None:
        if self.stated_finish is None:
            return default_finish(self.position)
        names, line = self.stated_finish
        try:
            holes = {self._hole(name) for name in names.split(",")}
        except NotationError as error:
            raise NotationError(f"line {line}: the finish {error}") from None
        if len(holes) > 1:
            raise NotationError(
                f"line {line}: the finish is a figure of several holes, which cannot be played yet"
            )
        return holes.pop()

    def _hole(self, name: str) -> int | None:
        board = self.position.board
        if name == CENTRE and board.centre is not None:
            return board.centre
        if self.labels and name[0].isalpha() and name[1:].isdigit():
            name = self.labels.our_name(name, board)
        return board.finish_named(name)
