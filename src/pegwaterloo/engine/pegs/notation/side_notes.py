"""Words to the left or right of a board's rows, such as a key or a list of moves.

They are parted from a row only where they stand clear of the whole picture. Any other line that
has both words and a row in it is left as it is, for `rows` to refuse.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from pegwaterloo.engine.pegs.notation.key import HALF_AN_ENTRY, SPREAD_ENTRY
from pegwaterloo.engine.pegs.notation.ruling import is_rule
from pegwaterloo.engine.pegs.notation.text import CELL, WORD, ListedRow, TextLine

_WORDS = re.compile(rf"{WORD}|{CELL} ?[-→]")
_IN_FIELDS = re.compile(r"[,;\t] ?[^\s,;]{1,3}[,;\t]|[,;]{2}")
_PHRASE = re.compile(r"\S+(?: \S+)*")
_FIELD = re.compile(r"[^\s,;]+(?: [^\s,;]+)*")
# A row's label, a number in a list, and a numbered title.
_NOT_A_NOTE = re.compile(r"(?i)row ?\d|\s*\d+[.)]\s\s+[a-z][\w-]|\s*[a-z]+:? +\d+\s*$")
_STARTS_A_KEY = re.compile(rf"\S ?[=:] ?{WORD}")
_GAP = " \t,;"
_LONGEST_LINE = 300


class _Span(NamedTuple):
    """Where in a line its row may be."""

    text: str
    start: int
    end: int

    @property
    def row(self) -> str:
        return self.text[self.start : self.end]


def parted_from_notes(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """The lines with such words blanked, so that columns hold; and the words taken from them."""
    runs = [list(run) for has_marks, run in groupby(lines, lambda x: bool(x.marks)) if has_marks]
    pictures = [spans for run in runs if len(run) > 1 and (spans := _picture_in(run))]
    rows = {}
    notes = []
    # A board that is double-spaced, or on one line, has no paragraph of its own.
    for spans in pictures or [_picture_in(lines)]:
        for line, span in _clear_of_the_picture(spans).items():
            before, after = line.text[: span.start], line.text[span.end :]
            rows[line] = TextLine(line.number, _blanked(before) + span.row)
            words = filter(None, (before.strip(_GAP), after.strip(_GAP)))
            notes.append(TextLine(line.number, "; ".join(words)))
    return [rows.get(line, line) for line in lines], notes


def _blanked(words: str) -> str:
    """What keeps a row in its place without these words: as many fields, or as many spaces."""
    if words.rstrip(" ").endswith((",", ";")):
        return re.sub("[^,;]", "", words)
    return re.sub(r"[^\t]", " ", words)


def _picture_in(lines: list[TextLine]) -> dict[TextLine, _Span]:
    """What could be a row in each line, if any is long enough to make these a picture."""
    texts = {line.text for line in lines if len(line.text) <= _LONGEST_LINE}
    row_in = cache(_row_in)
    is_in_fields = any(map(_IN_FIELDS.search, texts))
    spans = {
        line: span
        for line in lines
        if line.text in texts and not isinstance(line, ListedRow) and not is_rule(line)
        if (span := row_in(line.text, is_in_fields))
    }
    return spans if any(len(TextLine(0, span.row).marks) > 2 for span in spans.values()) else {}


def _row_in(text: str, is_in_fields: bool) -> _Span | None:
    """The longest stretch that has no words in it, and a gap between it and any."""
    if _WORDS.search(text) and _NOT_A_NOTE.match(text):
        return None
    joined = SPREAD_ENTRY.sub(lambda entry: "w" * len(entry[0]), text)
    pieces = (_FIELD if is_in_fields else _PHRASE).finditer(joined)
    runs = groupby(pieces, lambda piece: bool(_WORDS.search(piece[0])))
    stretches = [list(run) for has_words, run in runs if not has_words]
    spans = [_Span(text, run[0].start(), run[-1].end()) for run in stretches]
    return max(spans, key=lambda span: len(TextLine(0, span.row).marks), default=None)


def _clear_of_the_picture(spans: dict[TextLine, _Span]) -> dict[TextLine, _Span]:
    """The lines that have words, none of which stands where a cell could."""
    kinds = set(spans.values())
    worded = {span for span in kinds if _WORDS.search(span.text)}
    if not worded:
        return {}
    picture = _Picture(kinds)
    clear = set(filter(picture.is_clear_of, worded))
    return {line: span for line, span in spans.items() if span in clear}


class _Picture:
    """How far some rows reach, and how far apart their cells are."""

    def __init__(self, spans: set[_Span]) -> None:
        self._is_one_row = len(spans) == 1
        self._columns = _extent(spans, _column)
        self._fields = _extent(spans, _field)
        gaps = [gap for span in spans for gap in re.findall(r"[\s,;]+", span.row)]
        self._usual_gap = sorted(map(len, gaps))[len(gaps) // 2] if gaps else 0

    def is_clear_of(self, span: _Span) -> bool:
        """Whether the words on each side of this row stand outside the picture."""
        text, start, end = span
        left = text[:start].rstrip(_GAP)
        right = text[end:].lstrip(_GAP)
        to_right = text.removesuffix(right)
        if (
            left
            and (
                self._is_one_row  # nothing shows where it starts
                or self._holds_a_cell(left, left.split()[-1], text[len(left) : start])
                or self._covers(left[:-1], text[len(left) : start])
            )
        ):
            return False
        if not right:
            return True
        nearest = "" if _STARTS_A_KEY.match(right) else right.split()[0]
        gap = to_right[end:]
        return not (self._holds_a_cell(right, nearest, gap) or self._covers(to_right, gap))

    def _holds_a_cell(self, note: str, nearest: str, gap: str) -> bool:
        """Whether the note, or its `nearest` word, may be the row's next cell; or the reverse."""
        if HALF_AN_ENTRY.fullmatch(note.strip()):  # so its mark was taken for a cell
            return True
        is_like_a_cell = len(nearest.strip("\"'-")) == 1 or len(note.split()) == 1
        return is_like_a_cell and len(gap) <= self._usual_gap

    def _covers(self, before: str, gap: str) -> bool:
        """Whether a character that follows this text is over or under a cell."""
        is_a_field = gap.strip() or ("\t" in gap and len(self._fields) > 1)
        return _field(before) in self._fields if is_a_field else _column(before) in self._columns


def _extent(spans: set[_Span], place: Callable[[str], int]) -> range:
    first = min(place(span.text[: span.start]) for span in spans)
    last = max(place(span.text[: span.end - 1]) for span in spans)
    return range(first, last + 1)


def _column(before: str) -> int:
    return len(before.expandtabs())


def _field(before: str) -> int:
    return sum(map(before.count, ",;\t"))
