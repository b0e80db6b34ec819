"""The diagram that `solve` prints, and reading it back whatever the board's shape."""

import re

from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Cell
from pegwaterloo.engine.pegs.catalogue import board_name
from pegwaterloo.engine.pegs.grid import SQUARE
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import capitalised, counted

_DIAGRAM = re.compile(
    r"(?m)^\w+ board, \d+ pegs?, finish [\w ,]+\n\n    a(?: [b-o])*\n"
    r"(?P<rows>(?:[ 1]\d(?: (?: [*o ])+)?\n)+)(?:\n|$)"
)
_ROW = re.compile(r"(?m)^[ \d]{0,20}(?=[o ]*\*)[*o] ?[*o][*o ]*$")


def draw(puzzle: Puzzle, position: Position) -> list[str]:
    board = puzzle.board
    name, goal = board_name(board), puzzle.goal
    grid = "" if name and board.grid == SQUARE else f", {board.grid.name} grid"
    where = f"in {goal.name}" if goal.is_figure else goal.where
    pegs = counted(position.pegs_left, "peg")
    rows = [f"{number:2}  {' '.join(row)}" for number, row in enumerate(position.picture(), 1)]
    return [
        f"{capitalised(name or 'custom')} board, {pegs}, finish {where}{grid}",
        "",
        f"    {' '.join(COLUMN_LETTERS[: board.width])}",
        *map(str.rstrip, rows),
    ]


def marked(position: Position, signs: dict[int, str], covers: bool = False) -> list[str]:
    """A note, with a sign before or over some holes. Its spacing keeps it from being read back."""
    board = position.board
    sign_at = {board.cells[hole]: sign for hole, sign in signs.items()}
    lines = [f"     {'  '.join(COLUMN_LETTERS[: board.width])}"]
    for row, pieces in enumerate(position.picture()):
        pairs = ((sign_at.get(Cell(row, at), ""), piece) for at, piece in enumerate(pieces))
        cells = (f"{(sign or piece) if covers else sign + piece:>2}" for sign, piece in pairs)
        lines.append(f"{row + 1:2}  {' '.join(cells)}".rstrip())
    return lines


def picture_in(text: str) -> list[str] | None:
    """The picture in such a diagram. All else is notes, unless it has a row of pegs and holes."""
    found = _DIAGRAM.search(text)
    if not found or _ROW.search(text[: found.start()] + text[found.end() :]):
        return None
    return [row[4::2] for row in found["rows"].splitlines()]
