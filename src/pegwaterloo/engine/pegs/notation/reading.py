"""What a board file turned out to say."""

from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.naming import FileNames, Naming, agreed, by_cell
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import quoted

CENTRE = "centre"


class Statement(NamedTuple):
    text: str
    line: int


class Reading(NamedTuple):
    position: Position
    legend: str  # which characters were taken for what
    row_lines: tuple[int, ...] = ()  # the line that draws each of the board's rows
    peg: str | None = None
    file_names: FileNames | None = None
    stated_finish: Statement | None = None
    given_finish: int | None = None  # the pegs of a goal that is drawn, or in a share code

    @property
    def has_finish(self) -> bool:
        return (self.stated_finish, self.given_finish) != (None, None)

    @property
    def names(self) -> FileNames:
        return self.file_names or FileNames(self.position.board)

    @property
    def goal(self) -> Goal:
        """The goal, for a caller that has no moves to settle what a bare number means."""
        _, goal = agreed(self.names.choices(), lambda choice: self.goal_by(choice.naming))
        return goal

    def goal_by(self, naming: Naming) -> Goal:
        board = self.position.board
        if self.stated_finish is None:
            if self.given_finish is None:
                return Goal.default_for(self.position)
            return Goal(board, self.given_finish)
        text, line = self.stated_finish
        if not naming.has_cells:  # a file that only numbers its holes may still speak of d4
            naming = naming.plus(by_cell(board))
        try:
            pegs = self._pegs_named(text.split(","), naming)
        except NotationError as error:
            raise NotationError(f"line {line}: the finish {error}") from None
        if self.given_finish not in (None, pegs):
            raise NotationError(f"line {line}: a second finish is stated here; keep one")
        return Goal(board, pegs)

    def _pegs_named(self, names: list[str], naming: Naming) -> int:
        centre = self.position.board.centre
        pegs = 0
        if CENTRE in names and centre is not None:
            names.remove(CENTRE)
            pegs = 1 << centre
            # In "the centre (17)" the number says the same again, and so settles its naming.
            is_a_gloss = len(names) == 1 and names[0].isdigit()
            if is_a_gloss and naming.hole(names[0]) != centre:
                raise NotationError(f"{quoted(names[0])} is not the centre")
        if not names:
            return pegs
        if self.names.doubt and names != ["any"]:
            raise NotationError(f"{quoted(names[0])} is unclear: {self.names.doubt}")
        return pegs | naming.goal(",".join(names)).pegs
