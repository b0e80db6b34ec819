"""Numberings: pictures that give each hole of a board a name, apart from it or beside it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.grid import TRIANGULAR
from pegwaterloo.engine.pegs.notation.naming import Naming, naming_of
from pegwaterloo.engine.pegs.notation.text import WORD, TextLine
from pegwaterloo.engine.wording import quoted

_FIELD = re.compile(r"[^\s,;|\[\](){}\"'\u2500-\u257f]+")
_NAME = re.compile(r"[a-oA-O]?[0-9]{1,3}")
_KINDS_OF_NAME = (r"[0-9]{1,3}", r"[a-z][0-9]{1,2}", r"[a-z]")
_IS_NUMBERED = re.compile(
    r"(?P<what>\b(?:holes?|positions?|cells?|pegs?|squares?|board|triangle|rows?|columns?)"
    r"|(?:^\W{0,9}|[,(] ?)(?=\w{7,9}:? (?:from|start|\d)))"
    r"(?: are| is)? ?\b(?:numbered|indexed|numbering(?=:? \w)|(?=(?:0|zero)-(?:based|indexed)))"
)
_FROM_A_NUMBER = re.compile(
    r":? ?(?:(?:from|start(?:s|ing) (?:at|from|with)) )?(?P<first>0|1|zero|one)"
    r"(?:-based|-indexed|(?: to | ?- ?|\.\.)(?P<last>\d{1,3}))?\W*"
)
_IN_READING_ORDER = re.compile(
    r",? (?:and )?(?:in reading order|row by row|(?:from )?(?:left to right|top to bottom)"
    r"|(?:from|at) the (?:top(?: left)?|apex))"
)
_FEWEST_NAMES = 6  # fewer may differ from one another by chance
_LONGEST_LINE = 300

_Fields = list[re.Match[str]]


def set_apart(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """The lines with any numbering blanked, so that columns hold; and the rows taken from them."""
    lines = list(lines)
    taken: list[TextLine] = []
    for side in (_whole_line, _right_of_marks, _left_of_marks):
        names_in = cache(side)
        found = [(at, names_in(line.text)) for at, line in enumerate(lines)]
        for _, group in groupby(found, key=lambda pair: bool(pair[1])):
            run = list(group)
            names = [name[0] for _, row in run for name in row]
            # One name to a line is a column of row labels.
            is_a_picture = len(names) > len(run) > 2 and len(names) >= _FEWEST_NAMES
            if is_a_picture and len(set(names)) == len(names):
                for at, row in run:
                    number, text = lines[at]
                    start = row[0].start()
                    end = row[-1].end()
                    taken.append(TextLine(number, text[start:end]))
                    lines[at] = TextLine(number, text[:start] + " " * (end - start) + text[end:])
    return lines, taken


def _fields(text: str) -> _Fields:
    """The fields of a line, or none if it cannot be a row of a numbering."""
    if len(text) > _LONGEST_LINE or not re.search(r"\w", text) or re.search(WORD, text):
        return []
    return list(_FIELD.finditer(text))


def _whole_line(text: str) -> _Fields:
    fields = _fields(text)
    return fields if all(_NAME.fullmatch(field[0]) for field in fields) else []


def _left_of_marks(text: str) -> _Fields:
    return _leading_names(_fields(text))


def _right_of_marks(text: str) -> _Fields:
    return _leading_names(_fields(text)[::-1])[::-1]


def _leading_names(fields: _Fields) -> _Fields:
    """The names that start a row. Marks may be digits too, so one is left for each name."""
    marks = sum(len(field[0]) for field in fields)
    count = 0
    for field in fields:
        marks -= len(field[0])
        if not _NAME.fullmatch(field[0]) or marks <= count:
            break
        count += 1
    high_numbers = [field for field in fields[count:] if re.search("[3-9]", field[0])]
    return fields[:count] if len(high_numbers) <= 1 else []  # one may be the row's label


def numbering_in(lines: list[TextLine], board: Board, is_upside_down: bool) -> Naming | None:
    """The naming that some of these lines draw in the board's shape.

    `is_upside_down` says that the file draws the board's last row first.
    """
    if board.height < 2 or len(board.holes) < _FEWEST_NAMES:
        return None
    found: dict[tuple[str, ...], int] = {}
    for number, names in _pictures(lines[::-1] if is_upside_down else lines, board):
        # A picture of pegs, or of weights, repeats itself far more than a slip does.
        if 4 * len(set(names)) > 3 * len(names):
            found.setdefault(tuple(names), number)
    if not found:
        return None
    (first, number), *others = found.items()
    if others:
        _, second = others[0]
        raise NotationError(f"line {second}: the holes are numbered here in a second way")
    if twice := [name for name in first if first.count(name) > 1]:
        raise NotationError(f"line {number}: this numbering has {quoted(twice[0])} twice")
    naming = naming_of(board, "by the file's numbering", first)
    unpadded = {name.lstrip("0") or "0": hole for name, hole in naming.holes.items()}
    return naming._replace(holes={**unpadded, **naming.holes}, is_drawn=True)


def numbering_in_words(lines: list[TextLine], board: Board, is_labelled: bool) -> Naming | None:
    """The naming in words such as "holes numbered from 0". Any that say less are an error."""
    firsts = set()
    for line in lines:
        words = line.text.lower()
        mention = _IS_NUMBERED.search(words)
        if not mention:
            continue
        is_of_labels = mention["what"].startswith(("row", "column"))
        if is_of_labels and is_labelled:
            continue
        rest = words[mention.end() : mention.end() + _LONGEST_LINE]
        first = _first_number(rest, board)
        firsts.add(first)
        if is_of_labels or first is None or len(firsts) > 1:
            raise NotationError(
                f"line {line.number}: these words do not settle the holes' numbers; draw them"
            )
    first = firsts.pop() if firsts else None
    if first is None:
        return None
    names = [str(first + hole) for hole in board.holes]
    naming = naming_of(board, f"by number, from {first} in reading order", names)
    return naming._replace(is_drawn=True)


def _first_number(words: str, board: Board) -> int | None:
    """The number of the first hole, if the words only count all the holes in reading order."""
    sentence = re.split(r"[.;] ", words)[0]
    count = _FROM_A_NUMBER.fullmatch(_IN_READING_ORDER.sub("", sentence))
    if not count:
        return None
    first = 0 if count["first"] in ("0", "zero") else 1
    if count["last"] and int(count["last"]) != first + len(board.holes) - 1:
        return None
    return first


def _pictures(lines: list[TextLine], board: Board) -> Iterator[tuple[int, list[str]]]:
    """Each run of lines with a name of one kind for every hole: its first line, and the names."""
    lengths = [sum(cell.row == row for cell in board.cells) for row in range(board.height)]
    rows_of = {text: _rows_by_kind(text) for text in {line.text for line in lines}}
    worded = [line for line in lines if re.search(r"\w", line.text)]  # not gaps, nor frames
    for kind in range(len(_KINDS_OF_NAME)):
        rows = [rows_of[line.text][kind] for line in worded]
        for at in range(len(rows) - board.height + 1):
            if rows[at] and (names := _fitted(rows[at : at + board.height], lengths, board)):
                yield worded[at].number, names


def _rows_by_kind(text: str) -> list[list[str]]:
    fields = [field[0].lower() for field in _fields(text)]
    return [[name for name in fields if re.fullmatch(kind, name)] for kind in _KINDS_OF_NAME]


def _fitted(rows: list[list[str]], lengths: list[int], board: Board) -> list[str]:
    """A name for each hole; or none, if the rows have another shape."""
    sizes = list(map(len, rows))
    if sizes == lengths:
        return [name for row in rows for name in row]
    if sizes == [length + 1 for length in lengths] and _are_labels([row[0] for row in rows]):
        return [name for row in rows for name in row[1:]]
    if set(sizes) == {board.width} and board.grid != TRIANGULAR:  # the corners have names too
        return [rows[cell.row][cell.column] for cell in board.cells]
    return []


def _are_labels(names: list[str]) -> bool:
    if not all(name.isdigit() for name in names):
        return False
    return {int(below) - int(above) for above, below in pairwise(names)} in ({1}, {-1})
