"""What a board file turned out to say."""

from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import default_finish


class Reading(NamedTuple):
    position: Position
    legend: str  # which characters were taken for what
    stated_finish: str | None = None  # a cell's name, or "any"
    finish_line: int = 0

    @property
    def finish(self) -> int | None:
        if self.stated_finish is None:
            return default_finish(self.position)
        try:
            return self.position.board.finish_named(self.stated_finish)
        except NotationError as error:
            raise NotationError(f"line {self.finish_line}: the finish {error}") from None
