"""The diagram that `solve` prints, and reading it back whatever the board's shape."""

import re

from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.grid import SQUARE
from pegwaterloo.engine.pegs.notation.naming import Naming
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name
from pegwaterloo.engine.wording import capitalised, counted

_DIAGRAM = re.compile(
    r"(?m)^\w+ board, \d+ pegs?, finish [\w ,]+\n\n   (?P<columns>(?: \w\d?)+)\n"
    r"(?P<rows>(?:[ 1][\da-o](?: (?: [*o ])+)?\n)+)(?:\n|$)"
)
_ROW = re.compile(r"(?m)^[ \d]{0,20}(?=[o ]*\*)[*o] ?[*o][*o ]*$")


def draw(puzzle: Puzzle, position: Position, naming: Naming) -> list[str]:
    board = puzzle.board
    name = board_name(board)
    goal = puzzle.goal
    grid = "" if name and board.grid == SQUARE else f", {board.grid.name} grid"
    where = f"in {goal.name}" if goal.is_figure else goal.where
    pegs = counted(position.pegs_left, "peg")
    labelled = zip(naming.rows, position.picture(), strict=True)
    rows = [f"{label:>2}  {' '.join(row)}" for label, row in labelled]
    return [
        f"{capitalised(name or 'custom')} board, {pegs}, finish {where}{grid}",
        "",
        f"    {' '.join(naming.columns)}",
        *map(str.rstrip, rows),
    ]


def marked(
    position: Position, signs: dict[int, str], naming: Naming, covers: bool = False
) -> list[str]:
    """A note, with a sign before or over some holes. Its spacing keeps it from being read back."""
    board = position.board
    sign_at = {board.cells[hole]: sign for hole, sign in signs.items()}
    lines = [f"     {'  '.join(naming.columns)}"]
    for row, pieces in enumerate(position.picture()):
        cells = []
        for column, piece in enumerate(pieces):
            sign = sign_at.get(Cell(row, column), "")
            cell = sign if sign and covers else sign + piece
            cells.append(f"{cell:>2}")
        lines.append(f"{naming.rows[row]:>2}  {' '.join(cells)}".rstrip())
    return lines


def numbering(naming: Naming) -> list[str]:
    """Each hole's name, in its place."""
    board = naming.board
    name_at = dict(zip(board.cells, naming.names, strict=True))
    return [
        "".join(f"{name_at.get(Cell(row, at), ''):>4}" for at in range(board.width)).rstrip()
        for row in range(board.height)
    ]


def labels_in(text: str) -> tuple[list[str], list[str]]:
    """The labels of the rows and of the columns, in a diagram that `draw` made."""
    found = _DIAGRAM.search(text)
    if not found:
        return [], []
    return [row[:2].strip() for row in found["rows"].splitlines()], found["columns"].split()


def picture_in(text: str) -> list[str] | None:
    """The picture in a diagram that `draw` made, unless other text has a row of marks too."""
    found = _DIAGRAM.search(text)
    if not found or _ROW.search(text[: found.start()] + text[found.end() :]):
        return None
    return [row[4::2] for row in found["rows"].splitlines()]
