"""Finding the lines that draw a board, among titles, frames and notes."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from pegwaterloo.engine.pegs.notation.labels import is_heading, without_row_labels
from pegwaterloo.engine.pegs.notation.marks import MINUS_ONE, WORD, stray_mark

SEPARATORS = ",;|\t"

# Quotes, brackets and frames only dress a board. They turn to spaces, so that columns hold.
_DRESSING = re.compile(r"[\"'`\[\](){}>\u2500-\u257f/\\]")
# A spreadsheet's number formats: 1.00, 1.0E+00, and the accountant's (1) or 1- for -1.
_WHOLE_NUMBER = re.compile(
    r"(?<![^\s,;\"\[-])([012])(\.0+([eE][-+]?0+)?|[eE][-+]0+)(?![^\s,;\"\]])"
)
_DECIMAL_COMMA = re.compile(r"(?<=[012]),0+(?![^;\"])")
_ROW_WORD = re.compile(r"^row(?= ?\d)", re.IGNORECASE)
_NEGATIVE_ONE = re.compile(r"(?<![^\s,;\"])(\(1\)|1-)(?![^\s,;\"])")
_DATE = re.compile(r"\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}")
_NOTE = re.compile(rf"(\s(#|<-+|←|--)\s*{WORD}|(\s\s|[,;\t])[^\W\d]+ {WORD})[^,;\t]*[\s,;]*$")
_RULE_PARTS = frozenset("-=_~+:")
_LONGEST_ROW = 400


class Row(NamedTuple):
    number: int  # of its line in the file
    text: str

    @property
    def marks(self) -> str:
        return _marks(self.text)

    @property
    def columns(self) -> list[int]:
        return [column for column, character in enumerate(self.text) if _marks(character)]


def _marks(text: str) -> str:
    return "".join(c for c in text if not c.isspace() and c not in SEPARATORS)


def find_blocks(lines: list[str], alphabet: frozenset[str]) -> list[list[Row]]:
    """Each unbroken run of rows that are drawn in the alphabet."""
    rows = [Row(number, _undressed(line, alphabet)) for number, line in enumerate(lines, 1)]
    rows = [row for row in rows if not is_heading(row.text)]
    unlabelled = without_row_labels([row.text for row in rows])
    rows = [Row(row.number, text) for row, text in zip(rows, unlabelled, strict=True)]

    def is_drawn(row: Row) -> bool:
        return bool(row.marks) and set(row.marks) <= alphabet

    in_use = {mark for row in rows if is_drawn(row) and not _is_rule(row) for mark in row.marks}
    # A line of dashes is a row after all if the board is drawn with dashes.
    rows = [row for row in rows if not _is_rule(row) or set(row.marks) <= in_use]
    drawn = [row for row in rows if is_drawn(row)]
    # A row's neighbours are two lines away if the board is double-spaced.
    reach = 1 if any(is_drawn(above) and is_drawn(below) for above, below in pairwise(rows)) else 2
    for at, row in enumerate(rows):
        strays = [mark for mark in row.marks if mark not in alphabet]
        is_near = strays and any(map(is_drawn, rows[max(at - reach, 0) : at + reach + 1]))
        # A row with a slip in it must not pass for a title, or the board would lose it.
        if is_near and (_is_mostly_marks(row, strays, in_use) or _is_tip(row, drawn, in_use)):
            raise stray_mark(row.number, strays[0])
    return [list(run) for is_block, run in groupby(rows, key=is_drawn) if is_block]


def _undressed(line: str, alphabet: frozenset[str]) -> str:
    if _DATE.fullmatch(line.strip(" " + SEPARATORS)):
        return "a date"  # its 0s, 1s and 2s would pass for marks
    line = _ROW_WORD.sub("", _DECIMAL_COMMA.sub("", line) if ";" in line else line)
    line = _NEGATIVE_ONE.sub("-1", _WHOLE_NUMBER.sub(r"\1", line))
    line = _DRESSING.sub(lambda found: found[0] if found[0] in alphabet else " ", line)
    line = line.replace("-1", " " + MINUS_ONE)
    note = _NOTE.search(line) if len(line) <= _LONGEST_ROW else None
    if note and len(_marks(line[: note.start()])) >= 3 and not _is_banner(_marks(line)):
        return line[: note.start()]
    return line


def _is_banner(marks: str) -> bool:
    """A title such as *** Tuesday ***."""
    return marks[0] == marks[-1] and not marks[0].isalnum() and bool(re.search(WORD, marks))


def _is_rule(row: Row) -> bool:
    """A line of a frame, or an underline."""
    return set(row.marks) <= _RULE_PARTS and bool(re.search(r"[-=_~]{3}|\+-\+", row.text))


def _is_mostly_marks(row: Row, strays: list[str], in_use: set[str]) -> bool:
    marks = row.marks
    is_title = _is_banner(marks) or (marks.isalpha() and len(set(strays)) > 1)
    familiar = [mark in in_use for mark in marks]
    return not is_title and (2 * sum(familiar) >= len(marks) or familiar[:5] == [True] * 5)


def _is_tip(row: Row, drawn: list[Row], in_use: set[str]) -> bool:
    """Whether it stands just as the board's other end does, indented, and is no plain word."""
    is_word = row.marks.isalnum() and not in_use.intersection(row.marks)
    is_like_an_end = row.columns in (drawn[0].columns, drawn[-1].columns)
    return is_like_an_end and not is_word and any(r.columns[0] < row.columns[0] for r in drawn)
