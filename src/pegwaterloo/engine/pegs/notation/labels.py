"""Row and column labels, known by the way they count."""

import re
from itertools import groupby
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.notation.naming import Naming, counted_to, letters, naming_of
from pegwaterloo.engine.pegs.notation.text import WORD, TextLine

_LABEL = r"(\d{1,2}|[a-oA-O])"
_ON_THE_LEFT = re.compile(rf"^[\s,;|]*{_LABEL}([:)]|\.(?=\s))?")
_ON_THE_RIGHT = re.compile(rf"{_LABEL}[\s,;|]*$")
_NUMBERS = [str(number) for number in range(100)]
_LETTERS = list("abcdefghijklmnopqrstuvwxyz")
_SHORT_COUNTS = ("012", "01", "12")  # which, unlike longer ones, could be rows of marks

_Labels = list[tuple[int, re.Match[str]]]


class Labels(NamedTuple):
    """A file's own names for the rows and columns of its board."""

    rows: list[str]
    columns: list[str]

    def naming(self, board: Board) -> Naming | None:
        """Name each hole by a letter and then a number, or give None if there are no labels."""
        if not (self.rows or self.columns):
            return None
        rows = self.rows or counted_to(board.height)
        has_lettered_rows = rows[0].isalpha()
        usual = counted_to(board.width) if has_lettered_rows else letters(board.width)
        columns = self.columns or usual
        if (len(rows), len(columns)) != (board.height, board.width):
            raise NotationError("the labels do not fit the board")
        if has_lettered_rows and columns[0].isalpha():
            raise NotationError("the labels are letters on both the rows and the columns")
        if has_lettered_rows:
            names = [rows[row] + columns[column] for row, column in board.cells]
        else:
            lettered = columns if columns[0].isalpha() else usual
            names = [lettered[column] + rows[row] for row, column in board.cells]
        return naming_of(board, "by the file's labels", names)._replace(rows=rows, columns=columns)

    @property
    def are_all_digits(self) -> bool:
        return bool(self.rows and self.columns) and (self.rows[0] + self.columns[0]).isdigit()


def heading(line: str) -> list[str]:
    """The column labels, if it is a line of them, perhaps with a word in its corner."""
    words = re.findall(r"\w+", line.lower())
    if _counts_up(words[::-1]):
        return words
    return next(filter(_counts_up, (words, words[1:], list("".join(words)))), [])


def short_headings(lines: list[TextLine]) -> dict[int, list[str]]:
    """Column labels such as 0 1 2, by line number, where the rows show that they are no marks."""
    headings = {}
    for is_picture, run in groupby(lines, _may_be_in_a_picture):
        picture = [line for line in run if line.marks.strip("+-=")]  # less the sides of boxes
        if not is_picture or len(picture) < 3:
            continue
        edges = [line for line in (picture[0], picture[-1]) if line.marks in _SHORT_COUNTS]
        rows = [line.marks for line in picture if line not in edges]
        for edge in edges:
            if _is_heading_of(edge, rows):
                headings[edge.number] = list(edge.marks)
    return headings


def _may_be_in_a_picture(line: TextLine) -> bool:
    return bool(line.marks) and not re.search(WORD, line.text)


def _is_heading_of(count: TextLine, rows: list[str]) -> bool:
    width = len(count.marks)
    labels = [row[0].lower() for row in rows]
    is_counted = _starts_a_count(labels) or _starts_a_count(labels[::-1])
    is_labelled = is_counted and len(rows) > 2 and max(map(len, rows)) == width + 1
    if is_labelled:
        rows = [row[1:] for row in rows]
    if max(map(len, rows)) != width:
        return False
    in_use = set("".join(rows))
    if in_use.isdisjoint("012"):
        return True
    if count.marks != "012":
        return False
    if not is_labelled and "2" not in in_use:
        raise NotationError(
            f"line {count.number}: 0 1 2 could be column labels or a row; "
            "take labels out, or write -1 for a gap"
        )
    return is_labelled


def without_row_labels(
    lines: list[str], has_short_heading: bool
) -> tuple[list[str], dict[int, str]]:
    """The lines with their labels blanked, so that columns hold; and the labels, by index."""
    lines = list(lines)
    labels = {}
    for side in (_ON_THE_LEFT, _ON_THE_RIGHT):
        found = [
            # The number in a title such as "Game 3" must not count on into the marks below it.
            (at, None if re.search(WORD, line) else side.search(line))
            for at, line in enumerate(lines)
            if line.strip(" \t,;|+-=")  # the sides of boxes do not break the count
        ]
        for _, run in groupby(found, key=lambda pair: pair[1] is not None):
            candidates = [(at, label) for at, label in run if label]
            for at, label in _longest_count(candidates, has_short_heading):
                labels[at] = label[1].lower()
                start = label.start(1)
                end = label.end(label.lastindex or 1)
                lines[at] = lines[at][:start] + " " * (end - start) + lines[at][end:]
    return lines, labels


def _longest_count(run: _Labels, has_short_heading: bool) -> _Labels:
    """The part of a run that counts up or down; a title beside it may start like a label."""
    labels = [label[1].lower() for _, label in run[:30]]
    # On a board with no digits for marks, 0 1 2 is far enough to count.
    has_digits = any(len(re.findall(r"\d+", label.string)) > 1 for _, label in run[:30])
    is_all_labels = not has_digits and all(len(label.string.split()) > 1 for _, label in run[:30])
    is_all_labels = is_all_labels or has_short_heading
    spans = []
    for first in (at for at, label in enumerate(labels) if label in ("0", "1", "a")):
        for step in (1, -1):
            length = _count_length(labels[first::step])
            is_marks = not (is_all_labels or _counts_up(labels[first::step][:length]))
            if length >= 3 and not is_marks:
                spans.append(sorted(run[first::step][:length], key=lambda pair: pair[0]))
    return max(spans, key=len, default=[])


def _count_length(labels: list[str]) -> int:
    """How many of the first labels count up."""
    length = 0
    while length < len(labels) and _starts_a_count(labels[: length + 1]):
        length += 1
    return length


def _counts_up(labels: list[str]) -> bool:
    """Whether these run 0 1 2, 1 2 3 or a b c, far enough not to be taken for marks."""
    return bool(labels) and _starts_a_count(labels) and labels[-1] not in ("0", "1", "2", "a")


def _starts_a_count(labels: list[str]) -> bool:
    return labels in (
        _NUMBERS[: len(labels)],
        _NUMBERS[1 : len(labels) + 1],
        _LETTERS[: len(labels)],
    )
