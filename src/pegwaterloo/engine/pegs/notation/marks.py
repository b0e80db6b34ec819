"""What a board's characters stand for: a peg, a hole, or a cell off the board."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import FEWEST_HOLES, Cell
from pegwaterloo.engine.pegs.grid import LEFT, SQUARE, TRIANGULAR, Grid
from pegwaterloo.engine.pegs.notation.key import A_HOLE, A_PEG, OFF, KeyEntry, meanings, unclear
from pegwaterloo.engine.pegs.notation.layout import PlacedMark, board_under, built_in_around
from pegwaterloo.engine.pegs.notation.reading import Reading
from pegwaterloo.engine.pegs.notation.text import EMPTY_BOX, MINUS_ONE
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.standard import BOARDS, board_name, standard_game
from pegwaterloo.engine.wording import quoted

# Between two marks, the one in the earlier group is the peg. Within a group it is open.
_BY_PEGNESS = ("*@●•◉1", "+#xXP", "·", ".oO", "eE0○◯◦_-2" + EMPTY_BOX)
_VACATED = "¤◌"  # the hole that the last jump left, in the game's own diagrams
_MAYBE_OFF = "2.xX#-_~0·" + EMPTY_BOX
MARKS = frozenset("".join(_BY_PEGNESS) + _VACATED + _MAYBE_OFF + MINUS_ONE)


class Hints(NamedTuple):
    """What the player, or the file's own words, say about the picture."""

    peg: str | None
    grid: Grid | None
    key: list[KeyEntry]
    may_be_full: bool


def read_marks(marks: list[PlacedMark], hints: Hints) -> Reading:
    characters = {mark.character for mark in marks}
    told = {mark: meaning for mark, meaning in meanings(hints.key).items() if mark in characters}
    off = next((mark for mark in sorted(told) if told[mark] == OFF), None)
    off = off or _around_blanks(marks) or _off_mark(marks, {hints.peg, *told}, hints.grid)
    holes = [mark for mark in marks if mark.character != off]
    if len(holes) < FEWEST_HOLES:
        raise NotationError(f"line {marks[0].line}: a board needs at least three holes")
    if len({mark.character.lower() for mark in holes}) == 1:
        pegs = _told_pegs(holes, told, hints.key) or characters - {off}
        are_all_pegs = pegs == characters - {off} and hints.peg in (None, *pegs)
        around = _with_blank_holes(holes, marks, hints) if are_all_pegs else None
        if around:
            return Reading(around, legend(pegs, " ", off), _row_lines(holes), min(pegs))
    board, holes = board_under(holes, hints.grid)
    pegs = _told_pegs(holes, told, hints.key) or _peg_marks(holes, off, hints.peg)
    for entry in hints.key:  # looser words are not followed, but nor are they defied
        is_defied = (entry.mark in pegs) != (entry.meaning == A_PEG)
        if is_defied and entry.mark in characters - set(told):
            raise unclear(entry)
    bits = sum(1 << hole for hole, mark in enumerate(holes) if mark.character in pegs)
    position = Position(board, bits)
    said = legend(pegs, {mark.character for mark in holes} - pegs, off)
    position = position if off else _without_filler(position, holes)
    return Reading(position, said, _row_lines(holes), min(pegs))


def _row_lines(holes: list[PlacedMark]) -> tuple[int, ...]:
    return tuple({mark.row: mark.line for mark in holes}.values())


def _with_blank_holes(
    pegs: list[PlacedMark], marks: list[PlacedMark], hints: Hints
) -> Position | None:
    """The position in a picture with no mark for a hole, or None if that is a full board."""
    around = built_in_around(pegs)
    with suppress(NotationError):
        board, _ = board_under(pegs, hints.grid)
        rows = sum(board.neighbour(hole, LEFT) is None for hole in board.holes)
        is_unbroken = board.grid == TRIANGULAR and rows == board.height
        is_whole = board_name(board) or (is_unbroken and not around) or _is_rectangle(marks)
        if is_whole or hints.may_be_full:
            return None
    if around and hints.grid in (None, around.board.grid):
        return around
    raise NotationError(
        f"line {pegs[0].line}: a blank could be a hole or a gap in the board; "
        "the empty holes need a mark, such as o"
    )


def _told_pegs(holes: list[PlacedMark], told: dict[str, str], key: list[KeyEntry]) -> set[str]:
    """The marks that the key makes pegs. It may leave one kind of mark to be inferred."""
    characters = {mark.character for mark in holes} - set(_VACATED)
    pegs = {c for c in characters if told.get(c) == A_PEG}
    empty = {c for c in characters if told.get(c) == A_HOLE}
    untold = characters - pegs - empty
    if not (pegs or empty):
        return set()
    most_untold = 0 if pegs and empty else 1
    if len({c.lower() for c in untold}) > most_untold:
        counts = Counter(mark.character for mark in holes)
        rarest = min(sorted(untold), key=counts.__getitem__)
        raise stray_mark(next(mark.line for mark in holes if mark.character == rarest), rarest)
    if len({c.lower() for c in empty}) > 1 or not (pegs or untold):  # "empty" may be off the board
        raise unclear(next(entry for entry in key if entry.meaning == A_HOLE))
    return pegs or untold


def legend(pegs: Collection[str], holes: Collection[str], off: str | None = None) -> str:
    kinds = {A_PEG: pegs, A_HOLE: holes, OFF: off or ""}
    return ", ".join(
        f"{' or '.join(map(_shown, sorted(marks)))} as {meaning}"
        for meaning, marks in kinds.items()
        if marks
    )


def stray_mark(line: int, mark: str) -> NotationError:
    return NotationError(f"line {line}: {_shown(mark)} is neither a peg nor a hole")


def _shown(mark: str) -> str:
    return quoted(mark.replace(MINUS_ONE, "-1").replace(EMPTY_BOX, "[ ]"))


def _off_mark(marks: list[PlacedMark], known: set[str | None], grid: Grid | None) -> str | None:
    """The character that fills the cells off the board, if blanks do not."""
    characters = {mark.character for mark in marks} - set(_VACATED)
    if MINUS_ONE in characters:
        return MINUS_ONE
    fillers = {c for c in characters if c in _MAYBE_OFF or c not in MARKS} - known
    kinds = len({character.lower() for character in characters})
    if EMPTY_BOX in characters and kinds > 2:
        return EMPTY_BOX
    candidates = [None, *sorted(fillers)] if kinds > 2 else [*(fillers & {"2"})]
    for off in candidates:
        holes = [mark for mark in marks if mark.character != off]
        with suppress(NotationError):
            board, _ = board_under(holes or marks, grid)
            if board_name(board):
                return off
    ends = {marks[0].x, marks[-1].x}
    rows = {0, marks[-1].row}
    corners = {mark.character for mark in marks if mark.x in ends and mark.row in rows}
    if "2" in fillers and characters <= set("012"):
        if "0" in characters and ("2" in corners or "0" not in corners):
            return "2"
        line = next(mark.line for mark in marks if mark.character == "2")
        raise NotationError(
            f"line {line}: '2' could be a hole or a gap in the board; "
            "write 1 for a peg, 0 for a hole and -1 for a gap"
        )
    in_corners = corners & fillers & MARKS
    is_filled = kinds > 2 and _is_rectangle(marks) and len(in_corners) == 1
    if not is_filled:
        return None
    filler = in_corners.pop()
    counts = Counter(mark.character for mark in marks)
    if counts[filler] == max(counts.values()):  # it is as likely to be the peg or the hole
        raise NotationError(
            f"line {marks[0].line}: there are {kinds} kinds of mark, and {_shown(filler)} is too "
            f"common to pass for a gap; take out any margin, or add a key: {filler} = off the board"
        )
    return filler


def _around_blanks(marks: list[PlacedMark]) -> str | None:
    """The character that fills just the corners of a built-in board of pegs and blanks."""
    filler = marks[0].character
    pegs = [mark for mark in marks if mark.character != filler]
    if len({mark.character for mark in pegs}) != 1 or _is_rectangle(marks):
        return None
    around = built_in_around(pegs)
    if not around:
        return None
    board = around.board
    fills = len(marks) - len(pegs) + len(board.holes) == board.height * board.width
    return filler if fills and filler in _MAYBE_OFF else None


def _is_rectangle(marks: list[PlacedMark]) -> bool:
    return len(marks) == len({mark.row for mark in marks}) * len({mark.x for mark in marks})


def _peg_marks(holes: list[PlacedMark], off: str | None, named: str | None) -> set[str]:
    characters = {mark.character for mark in holes}
    if characters == set("·*o¤") and not named:
        return set("·*")  # in a diagram of a jump, the star is the peg that made it
    characters = characters - (set(_VACATED) - {named}) or characters
    # Editors capitalise the start of a line, so case counts only if nothing else differs.
    fold = str.lower if len({character.lower() for character in characters}) > 1 else str
    counts = Counter(fold(mark.character) for mark in holes if mark.character in characters)
    strays = [c for c in characters if c not in MARKS and not named]
    if strays or len(counts) > 2:
        rarest = min(sorted(strays or characters), key=lambda character: counts[fold(character)])
        raise stray_mark(next(mark.line for mark in holes if mark.character == rarest), rarest)
    spelling = {fold(mark.character): mark.character for mark in holes}
    lines = f"lines {holes[0].line} to {holes[-1].line}"
    if named and fold(named) not in counts:
        raise NotationError(f"{lines}: the peg, {quoted(named)}, is not on the board")
    peg = named or _likely_peg({spelling[kind]: n for kind, n in counts.items()}, off, lines)
    return {character for character in characters if fold(character) == fold(peg)}


def _likely_peg(counts: dict[str, int], off: str | None, lines: str) -> str:
    likelier, *rest = sorted(counts, key=lambda c: (_pegness(c), counts[c]), reverse=True)
    if not rest:
        if _pegness(likelier) <= 0:
            raise NotationError(
                f"{lines}: there are no pegs, unless --peg names {quoted(likelier)}"
            )
        return likelier
    other = rest[0]
    # One odd mark among round ones is the vacancy, unless it can only be a peg.
    if counts[likelier] == 1 < counts[other] and other in "oO" and likelier not in _BY_PEGNESS[0]:
        return other
    if _pegness(likelier) > _pegness(other) or counts[other] == 1:
        return likelier
    if off in ("x", "X") and {likelier, other} == {"o", "."}:
        return "o"
    raise NotationError(
        f"{lines}: either {quoted(likelier)} or {quoted(other)} could be the peg; "
        "say which with --peg"
    )


def _pegness(mark: str) -> int:
    """A score that is above zero for a likely peg, and below it for a likely hole."""
    return next((3 - rank for rank, group in enumerate(_BY_PEGNESS) if mark in group), -1)


def _without_filler(position: Position, holes: list[PlacedMark]) -> Position:
    """Cut off a rectangle's corners, if one character stands for them and for empty holes."""
    board = position.board
    filler = holes[0].character
    is_square = board.height == board.width and _is_rectangle(holes)
    if filler not in _MAYBE_OFF or position.has_peg(0) or not is_square:
        return position
    pegs = {board.cells[hole] for hole in position.peg_holes}
    doubt = None
    for name in BOARDS:
        inner = standard_game(name).board
        margin, odd = divmod(board.width - inner.width, 2)
        if inner.grid != SQUARE or inner == board or margin not in (0, 1) or odd:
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
