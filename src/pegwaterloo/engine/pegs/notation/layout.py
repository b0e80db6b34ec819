"""Where a file's marks stand, and the board that this makes."""

import re
from collections import Counter
from itertools import groupby, pairwise
from math import gcd
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import MAX_SIDE, Board, Cell, board_of
from pegwaterloo.engine.pegs.grid import SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.notation.text import MINUS_ONE, SEPARATORS, TextLine
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.standard import BOARDS, board_name, standard_game

_SMALLEST_TRIANGLE = 4


class PlacedMark(NamedTuple):
    character: str
    line: int
    row: int
    x: int  # in characters or in fields; `board_under` finds how many make a column


def layouts(rows: list[TextLine]) -> list[list[PlacedMark]]:
    """The ways to stand these rows under one another, likeliest first."""
    separator = next((s for s in SEPARATORS if any(_parts_marks(row, s) for row in rows)), None)
    text = "".join(row.text for row in rows)
    for sign in ",;|":
        if text.count(sign) == 1 and len(rows) > 2:
            number = next(row.number for row in rows if sign in row.text)
            raise NotationError(f"line {number}: '{sign}' is neither a peg nor a hole")
    is_full = len({len(row.marks) for row in rows}) == 1
    if separator is None and is_full and any(MINUS_ONE in row.text for row in rows):
        # Numbers of unequal width do not line up, but then no cell is left blank either.
        return [_by_column([TextLine(row.number, row.marks) for row in rows], 1)]
    by_column = [_by_column(rows, tab_size) for tab_size in (8, 4, 2)]
    if separator is None:
        return by_column
    by_field = _by_field(rows, separator)
    if by_field is None:
        return by_column
    leads = [row.text[: row.text.index(row.marks[0])] for row in rows]
    is_indented = (
        len({lead.count(separator) for lead in leads}) == 1
        and max(map(len, leads)) - min(map(len, leads)) > 1
    )
    return [by_column[0], by_field] if is_indented else [by_field, by_column[0]]


def folded(row: TextLine) -> list[PlacedMark] | None:
    """The marks of one line as a triangle's, apex first, if there are just enough for one."""
    for height in range(_SMALLEST_TRIANGLE, MAX_SIDE + 1):
        places = [(y, x) for y in range(height) for x in range(y + 1)]
        if len(places) == len(row.marks):
            pairs = zip(row.marks, places, strict=True)
            return [PlacedMark(character, row.number, y, x) for character, (y, x) in pairs]
    return None


def depends_on_tabs(rows: list[TextLine]) -> TextLine | None:
    """A row whose place depends on how wide a tab is, which no file says."""
    if any(_parts_marks(row, separator) for row in rows for separator in SEPARATORS):
        return None
    tabs = [row.text.rstrip().count("\t") for row in rows]
    return rows[tabs.index(max(tabs))] if len(set(tabs)) > 1 else None


def _parts_marks(row: TextLine, separator: str) -> bool:
    return separator in row.text.strip(" " + SEPARATORS)


def _by_column(rows: list[TextLine], tab_size: int) -> list[PlacedMark]:
    return [
        PlacedMark(found[0], row.number, y, found.start())
        for y, row in enumerate(rows)
        for found in re.finditer(rf"[^\s{SEPARATORS}]", row.text.expandtabs(tab_size))
    ]


def _by_field(rows: list[TextLine], separator: str) -> list[PlacedMark] | None:
    marks = [
        PlacedMark(characters, row.number, y, x)
        for y, row in enumerate(rows)
        for x, field in enumerate(row.text.split(separator))
        if (characters := TextLine(row.number, field).marks)
    ]
    return marks if all(len(mark.character) == 1 for mark in marks) else None


def board_under(marks: list[PlacedMark], grid: Grid | None) -> tuple[Board, list[PlacedMark]]:
    """The board with a hole for each mark, and the marks in the order of its holes."""
    rows = [list(row) for _, row in groupby(marks, key=lambda mark: mark.row)]
    gaps = Counter(right.x - left.x for row in rows for left, right in pairwise(row))
    is_unbroken = len(gaps) == 1 and rows[-1][0].row - rows[0][0].row == len(rows) - 1
    if grid != SQUARE and is_unbroken and _SMALLEST_TRIANGLE <= len(rows) <= MAX_SIDE:
        for upright in (rows, rows[::-1]):
            if all(len(row) == length for length, row in enumerate(upright, 1)):
                cells = (Cell(y, x) for y, row in enumerate(upright) for x in range(len(row)))
                return board_of(cells, TRIANGULAR), [mark for row in upright for mark in row]
    board = _as_laid_out(marks, rows, gaps)
    if board.grid == TRIANGULAR and grid == SQUARE:
        raise NotationError(f"line {marks[0].line}: staggered rows need the triangular grid")
    return board_of(board.cells, grid or board.grid), marks


def _as_laid_out(
    marks: list[PlacedMark], rows: list[list[PlacedMark]], gaps: Counter[int]
) -> Board:
    usual_gap = max(gaps, key=lambda gap: (gaps[gap], -gap), default=1)
    if any(right - left > usual_gap for left, right in pairwise(sorted({m.x for m in marks}))):
        raise NotationError(f"line {marks[0].line}: there are two boards here, side by side")
    pitch = gcd(*gaps) or 1
    left = min(mark.x for mark in marks)
    rightmost = max(marks, key=lambda mark: mark.x)
    if (rightmost.x - left) // pitch >= MAX_SIDE:
        raise NotationError(f"line {rightmost.line}: the board is wider than {MAX_SIDE} holes")
    if too_low := [mark for mark in marks if mark.row - marks[0].row >= MAX_SIDE]:
        raise NotationError(f"line {too_low[0].line}: the board is taller than {MAX_SIDE} holes")

    astray = [mark for mark in marks if (mark.x - left) % pitch]
    literal = board_of(Cell(mark.row, (mark.x - left) // pitch) for mark in marks)
    if not astray and board_name(literal):
        return literal
    if len(gaps) == 1 and (known := _built_in_with_rows(rows)):
        return known
    if _has_offset_rows(rows, pitch):
        return _sheared(marks, pitch)
    if not astray and 0 < gaps[1] < gaps.total() / 2:  # a space is missing
        astray = [b for row in rows for a, b in pairwise(row) if b.x - a.x == 1]
    if astray:
        raise NotationError(
            f"line {astray[0].line}: the holes do not line up with those of the other rows"
        )
    return literal


def _has_offset_rows(rows: list[list[PlacedMark]], pitch: int) -> bool:
    """Whether each row stands half a hole along from the one above."""
    firsts = [row[0] for row in rows]
    return len(rows) > 2 and all(
        below.row == above.row + 1 and 2 * ((below.x - above.x) % pitch) == pitch
        for above, below in pairwise(firsts)
    )


def _sheared(marks: list[PlacedMark], pitch: int) -> Board:
    cells = (Cell(mark.row, (mark.x + mark.row * pitch // 2) // pitch) for mark in marks)
    board = board_of(cells, TRIANGULAR)
    if board.width > MAX_SIDE:
        raise NotationError(
            f"line {marks[0].line}: the board is wider than {MAX_SIDE} holes, along its slant"
        )
    return board


def built_in_around(marks: list[PlacedMark]) -> Position | None:
    """The built-in board that these pegs reach right across, with its other holes empty."""
    left = min(mark.x for mark in marks)
    bottom = marks[-1].row
    spots = {(bottom - mark.row, 2 * (mark.x - left)) for mark in marks}
    height = bottom - marks[0].row + 1
    width = max(x for _, x in spots)
    fits = []
    for board in (standard_game(name).board for name in BOARDS):
        half, odd = divmod(width, 2 * (board.width - 1))
        is_triangle = board.grid == TRIANGULAR and Cell(0, 1) not in board.hole_at
        if is_triangle:  # it may be flush left or centred, and its apex may be the blank
            slants = [0, half]
            least_height = board.height - 1
        else:
            slants = [half if board.grid == TRIANGULAR else 0]
            least_height = board.height
        if odd or height < least_height:
            continue
        for slant in slants:
            drawn = _spots_of(board, half, slant)
            if spots <= set(drawn):
                pegs = sum(1 << hole for hole, spot in enumerate(drawn) if spot in spots)
                fits.append(Position(board, pegs))
    # The English board comes first, and lies within the European. Any other two leave a doubt.
    is_sure = fits and all(set(fits[0].board.cells) <= set(fit.board.cells) for fit in fits)
    return fits[0] if is_sure else None


def _spots_of(board: Board, half: int, slant: int) -> list[tuple[int, int]]:
    """Where each hole is drawn: rows up from the bottom, and half characters from the left."""
    offsets = [2 * half * column - slant * row for row, column in board.cells]
    return [
        (board.height - 1 - cell.row, offset - min(offsets))
        for cell, offset in zip(board.cells, offsets, strict=True)
    ]


def _built_in_with_rows(rows: list[list[PlacedMark]]) -> Board | None:
    """The built-in board with rows of these lengths, when only indentation is amiss."""
    for name in BOARDS:
        board = standard_game(name).board
        lengths = [len(list(row)) for _, row in groupby(board.cells, key=lambda cell: cell.row)]
        if lengths != [len(row) for row in rows] or not board.centre:
            continue
        # Pasting can strip the indentation of the first row, or of all.
        starts = [row[0].x for row in rows]
        middles = [row[0].x + row[-1].x for row in rows]
        if len(set(starts)) == 1 or len(set(middles[1:])) == 1:
            return board
        rarest = min(middles, key=middles.count)
        odd = rows[middles.index(rarest)]
        raise NotationError(
            f"line {odd[0].line}: this looks like the {name} board, but the row is out of line"
        )
    return None
