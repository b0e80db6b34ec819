"""Reading a board file.

Nothing in the board's paragraph that could be part of it is passed over. Other paragraphs are
notes, but for a key, a statement or a picture. Where two readings remain the file is refused.
One thing settles a doubt: a built-in board's shape does not come about by chance.
"""

import re
from contextlib import suppress
from itertools import pairwise

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import FEWEST_HOLES, MAX_SIDE, board_of
from pegwaterloo.engine.pegs.grid import DIAGONAL, SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.notation.arrays import unfolded
from pegwaterloo.engine.pegs.notation.diagram import labels_in, picture_in
from pegwaterloo.engine.pegs.notation.key import entries
from pegwaterloo.engine.pegs.notation.labels import Labels
from pegwaterloo.engine.pegs.notation.layout import depends_on_tabs, folded, layouts
from pegwaterloo.engine.pegs.notation.marks import Hints, legend, read_marks
from pegwaterloo.engine.pegs.notation.naming import FileNames, by_two_digits
from pegwaterloo.engine.pegs.notation.numbering import numbering_in, numbering_in_words, set_apart
from pegwaterloo.engine.pegs.notation.reading import Reading
from pegwaterloo.engine.pegs.notation.rows import Sheet, parted_from_titles
from pegwaterloo.engine.pegs.notation.side_notes import parted_from_notes
from pegwaterloo.engine.pegs.notation.statements import (
    allows_diagonals,
    drawn_goal,
    speaks_of_a_triangle,
    stated_finish,
    stated_grid,
)
from pegwaterloo.engine.pegs.notation.text import SEPARATORS, TextLine, plain, read_lines
from pegwaterloo.engine.pegs.position import HOLE, PEG, Position
from pegwaterloo.engine.pegs.standard import board_name
from pegwaterloo.engine.wording import quoted

_ADDED_RULE = re.compile(r"(?i)^(\w+ board, \d|(finish|goal|target)(:| in )|diagonal )|\ballowed\b")
_CODE = re.compile(r"\b\d\w{4}-\w{4,6}-\w[\w-]*|\A\s*(?=.{0,20}[A-Z])\d[0-9A-Z -]{8,180}$")


def read(text: str, peg: str | None, grid: Grid | None, may_be_full: bool) -> Reading:
    if peg is not None:
        peg = _one_character(peg)
    lines = unfolded(read_lines(text))
    _refuse_screen_copy(lines)
    is_grid_given = grid is not None
    grid = grid or stated_grid(lines)
    drawn_on = SQUARE if grid == DIAGONAL else grid
    printed = None if peg else _as_printed(lines, drawn_on, text.lstrip().startswith("{"))
    rows, notes = (lines, []) if printed else parted_from_notes(lines)
    lines_apart, numbering = set_apart(rows)
    numbering = [*numbering, TextLine(0, "end"), *lines_apart]  # no numbering runs across a word
    if printed:
        reading = printed
        labels = Labels(*labels_in(_as_text(lines)))
        # Our own reasons speak of other finishes, and of diagonals.
        words = [line for line in lines if _ADDED_RULE.search(line.text)]
    else:
        key = [] if peg else entries([*lines_apart, *notes])
        hints = Hints(peg, drawn_on, key, may_be_full)
        reading, labels, words = _as_written(text, lines_apart, notes, hints)
    board, pegs = reading.position
    grid = grid or board.grid  # a share code has a grid of its own, which words overrule
    if grid == SQUARE and not is_grid_given and allows_diagonals(words):
        grid = DIAGONAL
    reading = reading._replace(position=Position(board_of(board.cells, grid), pegs))
    names = _file_names(reading, labels, numbering, words)
    return reading._replace(file_names=names, stated_finish=stated_finish(words))


def _one_character(peg: str) -> str:
    peg = plain(peg)
    if len(peg) != 1 or peg.isspace() or peg in SEPARATORS:
        raise NotationError(f"--peg takes one visible character, not {quoted(peg)}")
    return peg


def _refuse_screen_copy(lines: list[TextLine]) -> None:
    for line in lines:
        if line.text.rstrip().endswith(("? help", " q quit")):
            raise NotationError(
                f"line {line.number}: this is a copy of the game's screen; x there gives a code"
            )


def _as_written(
    text: str, lines: list[TextLine], notes: list[TextLine], hints: Hints
) -> tuple[Reading, Labels, list[TextLine]]:
    """The board that a person wrote, its labels, and the lines that may yet state a rule."""
    sheet = Sheet(lines, hints)
    blocks = sheet.blocks()
    tall = [block for block in blocks if len(block) > 1]
    note_beside = {note.number: note for note in notes}
    words = [note_beside.get(line.number, line) for line in lines]
    goal = drawn_goal(words, tall)
    if goal:
        blocks = [block for block in blocks if block is not goal.rows]
    shared = None if tall else _as_shared(plain(text))
    reading = (
        shared
        or _as_one_line(lines, words, sheet, blocks, hints)
        or _as_drawn(sheet, blocks, hints)
    )
    is_tall = len(set(reading.row_lines)) > 1
    if is_tall:
        _refuse_lost_row(lines, reading)
    labels = sheet.labels(reading.row_lines) if is_tall else Labels([], [])
    if goal:
        reading = _with_figure(reading, sheet, goal.rows, hints)
        words = [line for line in words if line is not goal.heading]
    return reading, labels, words


def _refuse_lost_row(lines: list[TextLine], reading: Reading) -> None:
    """In a frame with numbered rows, the next number is a row too, and must not pass for a note."""
    framed = ((line.number, re.match(r"\s*(\d\d?)\s*[|│]", line.text)) for line in lines)
    labels = {number: int(found[1]) for number, found in framed if found}
    if not labels.keys() >= set(reading.row_lines):
        return
    read = [labels[number] for number in reading.row_lines]
    for number, label in labels.items():
        if label in (min(read) - 1, max(read) + 1):
            raise NotationError(f"line {number}: row {label} has marks that are no pegs or holes")


def _file_names(
    reading: Reading, labels: Labels, numbering: list[TextLine], lines: list[TextLine]
) -> FileNames:
    """The file's own names. Any that make no sense are an error only when they are needed."""
    board = reading.position.board
    row_lines = reading.row_lines
    is_upside_down = bool(row_lines) and row_lines[0] > row_lines[-1]
    try:
        labelled = labels.naming(board)
        numbered = numbering_in(numbering, board, is_upside_down)
        numbered = numbered or numbering_in_words(lines, board, labelled is not None)
    except NotationError as error:
        return FileNames(board, doubt=str(error))
    if labelled and labels.are_all_digits and not (numbered or board.is_numbered):
        numbered = by_two_digits(labelled)
    return FileNames(board, labelled, numbered)


def _as_text(lines: list[TextLine]) -> str:
    return "".join(f"{line.text.rstrip()}\n" for line in lines)


def _with_figure(start: Reading, sheet: Sheet, rows: list[TextLine], hints: Hints) -> Reading:
    """The start, with the goal that these rows draw in the same marks."""
    goal = _as_drawn(sheet, [rows], hints._replace(peg=start.peg)).position
    if goal.board != start.position.board:
        raise NotationError(f"line {rows[0].number}: the goal is drawn on a different board")
    if goal.pegs_left > start.position.pegs_left:
        raise NotationError(f"line {rows[0].number}: the goal has more pegs than the start")
    return start._replace(given_finish=goal.pegs)


def _as_shared(text: str) -> Reading | None:
    puzzle = sharecode.find(text)
    code = None if puzzle else _CODE.search(text)
    if code and re.search("[A-NQ-WYZa-nq-wyz]", code[0]):
        puzzle = sharecode.decode(code[0].strip())  # which says that it is mistyped
    return puzzle and Reading(puzzle.start, "", given_finish=puzzle.goal.pegs)


def _as_printed(lines: list[TextLine], grid: Grid | None, is_json: bool) -> Reading | None:
    """Our own text and JSON, whose holes stand just where they are put."""
    text = _as_text(lines)
    bare = re.sub(r"(?m)^(finish|grid): [\w,]+$", "", text)
    is_json = is_json and text.count(":") == 2 and set(bare) <= set("*o \n")
    picture = bare.strip("\n").split("\n") if is_json else picture_in(text)
    if not picture or PEG not in "".join(picture):
        return None
    if max(len(picture), *map(len, picture)) > MAX_SIDE:
        return None
    # A built-in board's diagram leaves its grid unsaid.
    is_triangle = board_name(Position.from_picture(picture, TRIANGULAR).board)
    position = Position.from_picture(picture, grid or (TRIANGULAR if is_triangle else SQUARE))
    return Reading(position, legend({PEG}, {HOLE})) if grid or board_name(position.board) else None


def _as_one_line(
    lines: list[TextLine],
    words: list[TextLine],
    sheet: Sheet,
    blocks: list[list[TextLine]],
    hints: Hints,
) -> Reading | None:
    """A triangle whose rows are run together, where a title or the grid says that it is one."""
    is_titled = hints.grid in (None, TRIANGULAR) and speaks_of_a_triangle(words)
    if not (is_titled or hints.grid == TRIANGULAR):
        return None
    if not blocks:
        sheet = Sheet(parted_from_titles(lines), hints)
        blocks = sheet.blocks()
    rows = [row for block in blocks for row in block]
    if len(rows) != 1:
        return None
    row = rows[0]
    marks = folded(row)
    if not (marks or is_titled):
        return None
    sheet.check_the_rest(rows, is_sure=False)
    if not marks:
        raise NotationError(
            f"line {row.number}: a triangle on one line takes 10, 15, 21 or so on marks, "
            f"not {len(row.marks)}; for a strip, say 'grid: square'"
        )
    return read_marks(marks, hints)


def _as_drawn(sheet: Sheet, blocks: list[list[TextLine]], hints: Hints) -> Reading:
    all_rows = [row for block in blocks for row in block]
    tall = [block for block in blocks if len(block) > 1]
    candidates = [all_rows, *tall] if len(tall) == 1 else [all_rows]
    for rows in candidates:
        if reading := _built_in(rows, hints) or _built_in(_behind_a_margin(rows), hints):
            # A triangle less its last row is still a triangle, so that shape proves less.
            is_sure = reading.position.board.grid != TRIANGULAR
            if is_sure or rows == all_rows:
                sheet.check_the_rest(rows, is_sure)
                return reading
    sheet.check_the_rest(all_rows, is_sure=False)
    rows = _the_block(blocks)
    if tabbed := depends_on_tabs(rows):
        raise NotationError(f"line {tabbed.number}: a tab's width is unknown; indent with spaces")
    return read_marks(layouts(rows)[0], hints)


def _built_in(rows: list[TextLine], hints: Hints) -> Reading | None:
    if not rows:
        return None
    for marks in layouts(rows):
        with suppress(NotationError):
            reading = read_marks(marks, hints)
            if board_name(reading.position.board):
                return reading
    return None


def _behind_a_margin(rows: list[TextLine]) -> list[TextLine]:
    """The rows less a column of comment signs, if they have one and are indented behind it."""
    margins = {row.text[: row.columns[0] + 2] for row in rows}
    is_margin = len(margins) == 1 and margins.pop().lstrip() in ("* ", "# ")
    if not is_margin or len({tuple(row.columns[:2]) for row in rows if row.marks[1:]}) < 2:
        return []
    return [
        TextLine(n, text.replace(text.lstrip()[0], " ", 1)) for n, text in rows if text.strip()[1:]
    ]


def _the_block(blocks: list[list[TextLine]]) -> list[TextLine]:
    """The one run of rows, or all of them if the board is double-spaced."""
    all_rows = [row for block in blocks for row in block]
    if sum(len(row.marks) for row in all_rows) < FEWEST_HOLES:
        raise NotationError(
            "there is no board in it: draw a row to a line, with * for a peg and o for a hole"
        )
    steps = {below.number - above.number for above, below in pairwise(all_rows)}
    if len(blocks) == len(all_rows) and steps == {2}:
        return all_rows
    board = max(blocks, key=lambda block: sum(len(row.marks) for row in block))
    in_use = {mark for row in board for mark in row.marks}
    others = [row.marks for row in all_rows if row not in board]
    if any(len(marks) >= FEWEST_HOLES or set(marks) <= in_use for marks in others):
        raise NotationError(
            f"line {blocks[1][0].number}: there is a second board here, or a gap in the first"
        )
    return board
