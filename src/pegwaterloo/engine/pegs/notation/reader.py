"""Reading a position from a board file. Where two readings remain, it is refused."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeVar

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.catalogue import BOARDS, board_name, built_in
from pegwaterloo.engine.pegs.notation.layout import Mark, board_under, depends_on_tabs, layouts
from pegwaterloo.engine.pegs.notation.marks import ALWAYS_OFF, MARKS, MAYBE_OFF, pegness, stray_mark
from pegwaterloo.engine.pegs.notation.rows import SEPARATORS, Row, find_blocks
from pegwaterloo.engine.pegs.notation.text import plain, read_lines
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import quoted

T = TypeVar("T")

_FEWEST_HOLES = 3


def read_position(data: bytes, peg: str | None = None) -> Position:
    """The position in a file. `peg` is the character for a peg, if the player has named it."""
    if peg is not None:
        peg = plain(peg)
        if len(peg) != 1 or peg.isspace() or peg in SEPARATORS:
            raise NotationError(f"--peg takes one visible character, not {quoted(peg)}")
    blocks = find_blocks(read_lines(data), MARKS | set(peg or ""))
    return _read_rows(_the_board(blocks, peg), peg)


def _built_in_readings(read: Callable[[T], Position], choices: Iterable[T]) -> list[T]:
    """The choices that give a built-in board, which does not happen by chance."""
    found = []
    for choice in choices:
        try:
            if board_name(read(choice).board):
                found.append(choice)
        except NotationError:
            continue
    return found


def _the_board(blocks: list[list[Row]], peg: str | None) -> list[Row]:
    """Of several runs of rows, the one that is the board, or all if blank lines only part it."""
    joined = [row for block in blocks for row in block]
    steps = {below.number - above.number for above, below in pairwise(joined)}
    sizeable = [b for b in blocks if sum(len(row.marks) for row in b) >= _FEWEST_HOLES]
    if len(blocks) > 1:
        if _built_in_readings(lambda rows: _read_rows(rows, peg), [joined]):
            return joined
        if len(blocks) == len(joined) and steps == {2}:
            return joined
        tall = [block for block in blocks if len(block) > 1]
        if len(tall) == 1 and _built_in_readings(lambda rows: _read_rows(rows, peg), tall):
            return tall[0]
        if len(sizeable) != 1 or not _is_apart(sizeable[0], joined):
            raise NotationError(
                f"line {blocks[1][0].number}: there is a second board here, or a gap in the first"
            )
    if not sizeable:
        raise NotationError("there is no board in it: draw one with * for a peg and o for a hole")
    return sizeable[0]


def _is_apart(board: list[Row], rows: list[Row]) -> bool:
    """Whether the other rows are stray characters, and not a tip of the board come loose."""
    in_use = {mark for row in board for mark in row.marks}
    return not any(set(row.marks) <= in_use for row in rows if row not in board)


def _read_rows(rows: list[Row], peg: str | None) -> Position:
    choices = layouts(rows)
    built_ins = _built_in_readings(lambda marks: _read_marks(marks, peg), choices)
    position = _read_marks((built_ins or choices)[0], peg)
    if not built_ins and (tabbed := depends_on_tabs(rows)):
        raise NotationError(f"line {tabbed.number}: a tab's width is unknown; indent with spaces")
    return position


def _read_marks(marks: list[Mark], peg: str | None) -> Position:
    off = _off_mark(marks, peg)
    holes = [mark for mark in marks if mark.character != off]
    if len(holes) < _FEWEST_HOLES:
        raise NotationError(f"line {marks[0].line}: a board needs at least three holes")
    holes = _in_one_case(holes, peg)
    board = board_under(holes)
    peg = _peg_mark(holes, off, peg)
    position = Position(board, sum(1 << n for n, mark in enumerate(holes) if mark.character == peg))
    return _without_filler(position, holes) if off is None else position


def _off_mark(marks: list[Mark], peg: str | None) -> str | None:
    """The character that fills the cells off the board, if blanks do not."""
    characters = {mark.character for mark in marks}
    if ALWAYS_OFF in characters:
        return ALWAYS_OFF
    candidates = sorted(characters & set(MAYBE_OFF) - {peg})

    def board_without(off: str) -> Position:
        holes = [mark for mark in marks if mark.character != off]
        return Position(board_under(holes or marks), 0)

    kinds = len({character.lower() for character in characters})
    shaping = _built_in_readings(board_without, ["", *candidates] if len(characters) > 2 else [])
    if shaping:
        return shaping[0] or None
    if "2" in candidates and characters <= set("012"):
        return "2"
    if kinds < 3 or not _is_rectangle(marks):
        return None
    ends = {marks[0].x, marks[-1].x}
    corners = {m.character for m in marks if m.x in ends and m.row in (0, marks[-1].row)}
    in_corners = corners.intersection(candidates)
    return in_corners.pop() if len(in_corners) == 1 else None


def _is_rectangle(marks: list[Mark]) -> bool:
    return len(marks) == len({mark.row for mark in marks}) * len({mark.x for mark in marks})


def _in_one_case(holes: list[Mark], peg: str | None) -> list[Mark]:
    """Editors capitalise the start of a line, so case counts only if nothing else differs."""
    if len({mark.character.lower() for mark in holes}) == 1:
        return holes
    spelling = {mark.character.lower(): mark.character for mark in holes}
    spelling |= {peg.lower(): peg} if peg else {}
    return [mark._replace(character=spelling[mark.character.lower()]) for mark in holes]


def _peg_mark(holes: list[Mark], off: str | None, named: str | None) -> str:
    counts = Counter(mark.character for mark in holes)
    if len(counts) > 2:
        rarest = min(counts, key=lambda character: counts[character])
        raise stray_mark(next(mark.line for mark in holes if mark.character == rarest), rarest)
    lines = f"lines {holes[0].line} to {holes[-1].line}"
    if named:
        if named not in counts:
            raise NotationError(f"{lines}: the peg, {quoted(named)}, is not on the board")
        return named
    likelier, *rest = sorted(counts, key=lambda c: (pegness(c), counts[c]), reverse=True)
    if not rest:
        if pegness(likelier) <= 0:
            raise NotationError(
                f"{lines}: there are no pegs, unless --peg names {quoted(likelier)}"
            )
        return likelier
    other = rest[0]
    if counts[likelier] == 1 < counts[other] and {likelier, other} == {"·", "o"}:
        return other
    if pegness(likelier) > pegness(other) or counts[other] == 1:
        return likelier
    if off in ("x", "X") and {likelier, other} == {"o", "."}:
        return "o"
    raise NotationError(
        f"{lines}: either {quoted(likelier)} or {quoted(other)} could be the peg; "
        "say which with --peg"
    )


def _without_filler(position: Position, holes: list[Mark]) -> Position:
    """In a rectangle, one character may stand both for the empty holes and for the corners."""
    board, filler = position.board, holes[0].character
    if filler not in MAYBE_OFF or position.has_peg(0) or not _is_rectangle(holes):
        return position
    if board.height != board.width:
        return position
    pegs = {board.cells[hole] for hole in position.peg_holes}
    doubt = None
    for name in BOARDS:
        inner = built_in(name).board
        margin, odd = divmod(board.width - inner.width, 2)
        if inner.triangular or inner == board or margin not in (0, 1) or odd:
            continue
        cells = [Cell(row + margin, column + margin) for row, column in inner.cells]
        if pegs <= set(cells):
            if len(cells) - len(pegs) <= 1:
                return Position(inner, sum(1 << n for n, cell in enumerate(cells) if cell in pegs))
            doubt = doubt or name
    if doubt:
        raise NotationError(
            f"line {holes[0].line}: {quoted(filler)} may also be filling the corners of the "
            f"{doubt} board; leave them blank, or draw with * and o"
        )
    return position
