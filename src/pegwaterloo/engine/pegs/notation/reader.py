"""Reading a board file.

Nothing that could be part of the board is passed over, and where two readings remain the file is
refused. One thing settles a doubt: a built-in board's shape does not come about by chance.
"""

import re
from contextlib import suppress
from itertools import pairwise

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import FEWEST_HOLES, MAX_SIDE, SQUARE, TRIANGULAR
from pegwaterloo.engine.pegs.catalogue import board_name
from pegwaterloo.engine.pegs.notation import arrays, diagram
from pegwaterloo.engine.pegs.notation.layout import depends_on_tabs, layouts
from pegwaterloo.engine.pegs.notation.marks import legend, read_marks
from pegwaterloo.engine.pegs.notation.reading import Reading
from pegwaterloo.engine.pegs.notation.rows import Sheet
from pegwaterloo.engine.pegs.notation.text import SEPARATORS, Line, plain, read_lines
from pegwaterloo.engine.pegs.position import HOLE, PEG, Position
from pegwaterloo.engine.wording import quoted

_FINISH = r"\bfinish\W+(?:(?:in|at|on) +)?([a-z]\d\d?\b|any(?=where|\b))"
_GRID = rf"\b(?:grid\W+|(?=\w+ grid\b))({SQUARE}|{TRIANGULAR})\b"


def read(data: bytes, peg: str | None, grid: str | None) -> Reading:
    if peg is not None:
        peg = plain(peg)
        if len(peg) != 1 or peg.isspace() or peg in SEPARATORS:
            raise NotationError(f"--peg takes one visible character, not {quoted(peg)}")
    lines = arrays.unfolded(read_lines(data))
    for line in lines:
        if re.search(r"\? help$|\bq quit$", line.text.rstrip()):
            raise NotationError(
                f"line {line.number}: this is a copy of the game's screen; x there gives a code"
            )
    grid = grid or _stated(_GRID, "grid", lines)[0]
    exact = None if peg else _as_printed(lines, grid)
    reading = exact or _as_drawn(Sheet(lines, peg), peg, grid)
    finish, number = _stated(_FINISH, "finish", lines)
    return reading._replace(stated_finish=finish, finish_line=number) if finish else reading


def _stated(pattern: str, what: str, lines: list[Line]) -> tuple[str | None, int]:
    """What the file says in words, and in which line."""
    said = [(word, number) for number, text in lines for word in re.findall(pattern, text.lower())]
    for word, number in said:
        if word != said[0][0]:
            raise NotationError(f"line {number}: a second {what} is stated here; keep one")
    return said[0] if said else (None, 0)


def _as_printed(lines: list[Line], grid: str | None) -> Reading | None:
    """Our own text and JSON, whose holes stand just where they are put."""
    text = "".join(f"{line.text.rstrip()}\n" for line in lines).lstrip("\n")
    fields = re.fullmatch(r"finish: \w+\ngrid: \w+\n\n([*o \n]+?)\n+", text)
    picture = fields[1].split("\n") if fields else diagram.picture_in(text)
    if not picture or not grid or PEG not in "".join(picture):
        return None
    if max(len(picture), *map(len, picture)) > MAX_SIDE:
        return None
    return Reading(Position.from_picture(picture, grid == TRIANGULAR), legend({PEG}, {HOLE}))


def _as_drawn(sheet: Sheet, peg: str | None, grid: str | None) -> Reading:
    blocks = sheet.blocks()
    joined = [row for block in blocks for row in block]
    tall = [block for block in blocks if len(block) > 1]
    for rows in [joined, *tall] if len(tall) == 1 else [joined]:
        if reading := _built_in(rows, peg, grid):
            # A triangle less its last row is still a triangle, so that shape proves less.
            is_sure = not reading.position.board.triangular
            if is_sure or rows == joined:
                sheet.check_the_rest(rows, is_sure)
                return reading
    sheet.check_the_rest(joined, is_sure=False)
    rows = _the_block(blocks)
    if tabbed := depends_on_tabs(rows):
        raise NotationError(f"line {tabbed.number}: a tab's width is unknown; indent with spaces")
    return read_marks(layouts(rows)[0], peg, grid)


def _built_in(rows: list[Line], peg: str | None, grid: str | None) -> Reading | None:
    for marks in layouts(rows) if rows else ():
        with suppress(NotationError):
            if board_name((reading := read_marks(marks, peg, grid)).position.board):
                return reading
    return None


def _the_block(blocks: list[list[Line]]) -> list[Line]:
    """The one run of rows, or all of them if the board is double-spaced."""
    joined = [row for block in blocks for row in block]
    if sum(len(row.marks) for row in joined) < FEWEST_HOLES:
        raise NotationError(
            "there is no board in it: draw a row to a line, with * for a peg and o for a hole"
        )
    steps = {below.number - above.number for above, below in pairwise(joined)}
    if len(blocks) == len(joined) and steps == {2}:
        return joined
    board = max(blocks, key=lambda block: sum(len(row.marks) for row in block))
    in_use = {mark for row in board for mark in row.marks}
    others = [row.marks for row in joined if row not in board]
    if any(len(marks) >= FEWEST_HOLES or set(marks) <= in_use for marks in others):
        raise NotationError(
            f"line {blocks[1][0].number}: there is a second board here, or a gap in the first"
        )
    return board
