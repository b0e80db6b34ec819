"""The diagram that `solve` prints, and reading it back whatever the board's shape."""

import re

from pegwaterloo.engine.pegs.board import COLUMN_LETTERS
from pegwaterloo.engine.pegs.catalogue import board_name
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.wording import capitalised, counted

_DIAGRAM = re.compile(
    r"\w+ board, \d+ pegs?, finish [\w ,]+\n\n    a(?: [b-o])*\n"
    r"(?P<rows>(?:[ 1]\d(?: (?: [*o ])+)?\n)+)(?:\n|$)"
)


def draw(puzzle: Puzzle, position: Position) -> list[str]:
    board = puzzle.board
    name = board_name(board)
    grid = "" if name else f", {board.grid} grid"
    pegs = counted(position.pegs_left, "peg")
    rows = [f"{number:2}  {' '.join(row)}" for number, row in enumerate(position.picture(), 1)]
    return [
        f"{capitalised(name or 'custom')} board, {pegs}, finish {puzzle.goal}{grid}",
        "",
        f"    {' '.join(COLUMN_LETTERS[: board.width])}",
        *map(str.rstrip, rows),
    ]


def picture_in(text: str) -> list[str] | None:
    """The picture, if the text starts with such a diagram and has no more of one."""
    found = _DIAGRAM.match(text)
    if not found or re.search(r"[*o] [*o]( |$)", text[found.end() :], re.MULTILINE):
        return None
    return [row[4::2] for row in found["rows"].splitlines()]
