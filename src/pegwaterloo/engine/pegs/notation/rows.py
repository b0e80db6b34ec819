"""Telling the lines that draw a board from titles, frames and notes."""

import re
from collections import Counter
from itertools import groupby, pairwise

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation.labels import is_heading, without_row_labels
from pegwaterloo.engine.pegs.notation.marks import MARKS, stray_mark
from pegwaterloo.engine.pegs.notation.text import MINUS_ONE, SEPARATORS, WORD, Line

# A spreadsheet's number formats: 1.00, 1.0E+00, and the accountant's (1) or 1- for -1.
_WHOLE_NUMBER = re.compile(
    r"(?<![^\s,;\"\[-])([012])(\.0+([eE][-+]?0+)?|[eE][-+]0+)(?![^\s,;\"\]])"
)
_DECIMAL_COMMA = re.compile(r"(?<=[012]),0+(?![^;\"])")
_NEGATIVE_ONE = re.compile(r"(?<![^\s,;\"])(\(1\)|1-)(?![^\s,;\"])")
_ERROR_CELL = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])|Err:\d+")
_ROW_WORD = re.compile(r"^row(?= ?\d)", re.IGNORECASE)
_DATE = re.compile(r"\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}")
_COMMENT = re.compile(rf"\s(#|//|<-+|←|--)\s*{WORD}[^,;\t]*[\s,;]*$")
_NOTE = re.compile(rf"(\s\s|[,;\t])[^\W\d]+ {WORD}[^,;\t]*[\s,;]*$")
_NUMBERED_TITLE = re.compile(rf"({WORD}\W{{1,2}})+\d+")
_CELLS = re.compile(rf"[^\s{SEPARATORS}]+")
_PAIRS = (("[({", "])}"), ("/", "\\"))
_LONGEST_ROW = 400
_OFTEN = 8


class Sheet:
    """A file's lines, without their labels and whatever else only dresses a board."""

    def __init__(self, lines: list[Line], peg: str | None) -> None:
        lines = [_undressed(line, peg) for line in _unwrapped(lines)]
        lines = [line for line in lines if not is_heading(line.text)]
        texts = without_row_labels([line.text for line in lines])
        lines = [Line(line.number, text) for line, text in zip(lines, texts, strict=True)]
        # A sign that no notation has, but that comes often, may be filling the corners.
        signs = Counter("".join(line.marks for line in lines if not re.search(WORD, line.text)))
        common = {sign for sign, count in signs.items() if count >= _OFTEN and not sign.isalpha()}
        self._alphabet = MARKS | common - set("=:") | set(peg or "")
        lines = self._without_notes(lines)
        drawn = [line for line in lines if self._is_drawn(line) and not _is_rule(line)]
        in_use = {mark for line in drawn for mark in line.marks}
        # A line of dashes is a row after all if the board is drawn with dashes.
        self._rules = [line for line in lines if _is_rule(line) and not set(line.marks) <= in_use]
        self._lines = [line for line in lines if line not in self._rules]

    def _is_drawn(self, line: Line) -> bool:
        return bool(line.marks) and set(line.marks) <= self._alphabet

    def _without_notes(self, lines: list[Line]) -> list[Line]:
        """Words after a row are a note only if they stand clear of the board's last column."""

        def reach(text: str) -> int:
            return len(re.findall("[,;\t]", text)) or len(text)

        drawn = [line.text.rstrip(" " + SEPARATORS) for line in lines if self._is_drawn(line)]
        edge = max(map(reach, drawn), default=0)
        kept = []
        for line in lines:
            note = _NOTE.search(line.text) if len(line.text) <= _LONGEST_ROW else None
            row = Line(line.number, line.text[: note.start()]) if note else line
            is_clear = note and reach(line.text[: note.end(1)]) > edge and not _is_banner(line)
            kept.append(row if is_clear and len(row.marks) >= 3 else line)
        return kept

    def blocks(self) -> list[list[Line]]:
        """Each unbroken run of rows."""
        return [list(run) for is_drawn, run in groupby(self._lines, self._is_drawn) if is_drawn]

    def check_the_rest(self, rows: list[Line], is_sure: bool) -> None:
        """Refuse any other line that could be one of these rows, with a slip in it.

        `is_sure` says that they make a whole built-in board, and then more may pass for a title.
        """
        in_use = {mark for row in rows for mark in row.marks} or set(MARKS)
        places = {at for at, line in enumerate(self._lines) if line in rows}
        reach = 1 if any(below - above == 1 for above, below in pairwise(sorted(places))) else 2
        for at, line in enumerate(self._lines):
            if not line.marks or self._is_drawn(line):
                continue
            is_beside = not is_sure and not places.isdisjoint(range(at - reach, at + reach + 1))
            if _is_like_a_row(line, in_use) or (is_beside and not _is_title(line, rows, in_use)):
                cells = [c for c in _CELLS.findall(line.text) if not set(c) <= self._alphabet]
                strays = [sign for sign in cells[0] if sign not in self._alphabet]
                is_word = len(set(strays)) > 1 and cells[0].isalpha()
                raise _not_a_row(line, cells[0] if is_word else strays[0])
        for rule in self._rules if len(in_use) == 1 and not is_sure else ():
            raise _not_a_row(rule, rule.marks[0])  # these may be the only empty holes


def _not_a_row(line: Line, stray: str) -> NotationError:
    advice = "; if this line is a title, put a blank line between it and the board"
    return NotationError(f"{stray_mark(line.number, stray)}{advice * stray[1:].isalpha()}")


def _is_like_a_row(line: Line, in_use: set[str]) -> bool:
    """Whether most of its cells are the board's own marks."""
    if _is_banner(line) or _NUMBERED_TITLE.fullmatch(line.text.strip(" " + SEPARATORS)):
        return False
    cells = _CELLS.findall(line.text)
    familiar = [cell for cell in cells if set(cell) <= in_use]
    is_mostly_marks = len("".join(familiar)) > max(1, len(cells) - len(familiar))
    has_a_slip = len(line.marks) > 2 and sum(mark not in in_use for mark in line.marks) == 1
    return is_mostly_marks or (has_a_slip and not line.marks.istitle())


def _is_title(line: Line, rows: list[Line], in_use: set[str]) -> bool:
    """Whether a line that touches the board is words, and none stands where a hole could."""
    text = line.text.rstrip(" " + SEPARATORS)
    if _is_banner(line) or _NUMBERED_TITLE.fullmatch(text) or re.search(r"[a-o]\d-|\w=|: ", text):
        return True
    cells = _CELLS.findall(text)
    if len(cells) == 1 and sorted(len(row.marks) for row in rows) == [*range(2, len(rows) + 2)]:
        return len(rows) < 3  # else it stands for a triangle's apex
    marks = sum(set(cell) <= in_use for cell in cells)
    if separator := next((s for s in SEPARATORS if s in rows[0].text + rows[-1].text), None):
        fields = re.split(f"[{separator}](?! )", text)  # "Stuck, again" is one cell
        if len(fields) > 1:  # a header names every column, each differently
            is_wide = len(fields) > max(row.text.count(separator) for row in rows)
            return is_wide and not marks and all(fields[1:]) and len(set(fields)) == len(fields)
    if len(cells) > 1:
        return len(re.findall(WORD, text)) >= (2 if marks else 1)
    is_at_the_margin = line.columns[0] <= min(row.columns[0] for row in rows)
    fits_a_row = any(line.columns == row.columns for row in rows) and not text.istitle()
    return bool(re.search(WORD, text)) and is_at_the_margin and not fits_a_row


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Without the > of a quoted mail, and the lines that only open or close a list or a fence."""
    text = re.sub(r"(?m)^```\w*$", "", "\n".join(line.text for line in lines))
    if len(re.findall("(?m)^>", text)) > 1:
        text = re.sub("(?m)^>[> ]*>|^>", lambda quote: " " * len(quote[0]), text)
    if re.search(r"[\[{(]", text) and re.search(r"[\]})]", text):
        text = re.sub(r"(?m)^[ \[\](){},;]+$", "", text)
    return [Line(line.number, row) for line, row in zip(lines, text.split("\n"), strict=False)]


def _undressed(line: Line, peg: str | None) -> Line:
    """Quotes, brackets and frames turn to spaces, so that columns hold."""
    number, text = line
    if error := _ERROR_CELL.search(text):
        raise NotationError(f"line {number}: '{error[0]}' is a spreadsheet's error, not a cell")
    if _DATE.fullmatch(text.strip(" " + SEPARATORS)):
        return Line(number, "Some date")  # its 0s, 1s and 2s would pass for marks
    text = _ROW_WORD.sub("", _DECIMAL_COMMA.sub("", text) if ";" in text else text)
    text = _NEGATIVE_ONE.sub("-1", _WHOLE_NUMBER.sub(r"\1", text))
    comment = _COMMENT.search(text) if len(text) <= _LONGEST_ROW else None
    if comment and len(Line(0, text[: comment.start()]).marks) >= 3 and not _is_banner(line):
        text = text[: comment.start()]
    # One bracket or quote on its own may be a slip for a hole, so only pairs are dressing.
    dressing = {quote for quote in "\"'`" if text.count(quote) > 1}
    for opening, closing in _PAIRS:
        if set(text) & set(opening) and set(text) & set(closing):
            dressing |= set(opening + closing)
    dressing |= set(re.findall("[\u2500-\u257f]", text))
    text = text.translate({ord(sign): " " for sign in dressing - {peg}})
    text = re.sub(r"(?<![^,;\t])'(?=[-\d])", " ", text)  # a number kept as text
    return Line(number, text.replace("-1", " " + MINUS_ONE))


def _is_banner(line: Line) -> bool:
    """A title such as *** Tuesday ***."""
    return bool(re.fullmatch(rf"\s*([^\w\s,;])\1+ ?{WORD}[\w ,']* ?\1\1+\s*", line.text))


def _is_rule(line: Line) -> bool:
    """A line of a frame, or an underline."""
    return set(line.marks) <= set("-=_~+:") and bool(re.search(r"[-=_~]{3}|\+-\+", line.text))
