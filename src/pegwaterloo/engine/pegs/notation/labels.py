"""Row and column labels, known by the way they count."""

import re
from itertools import groupby
from typing import NamedTuple

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Board, Cell
from pegwaterloo.engine.pegs.notation.text import WORD

_LABEL = r"(\d{1,2}|[a-oA-O])"
_ON_THE_LEFT = re.compile(rf"^[\s,;|]*{_LABEL}([:)]|\.(?=\s))?")
_ON_THE_RIGHT = re.compile(rf"{_LABEL}[\s,;|]*$")
_NUMBERS = [str(number) for number in range(100)]
_LETTERS = list("abcdefghijklmnopqrstuvwxyz")

_Labels = list[tuple[int, re.Match[str]]]


class Labels(NamedTuple):
    """A file's own names for the rows and columns of its board."""

    rows: list[str]
    columns: list[str]

    def our_name(self, name: str, board: Board) -> str:
        """For the cell that the file calls by this letter and number."""
        rows = self.rows or _NUMBERS[1 : board.height + 1]
        if rows[0].isalpha():
            row, column, columns = name[0], name[1:], self.columns or _NUMBERS[1 : board.width + 1]
        else:
            letters = [label for label in self.columns if label.isalpha()]
            row, column, columns = name[1:], name[0], letters or _LETTERS[: board.width]
        if (len(rows), len(columns)) != (board.height, board.width):
            raise NotationError(f"'{name}' is unclear, since the labels do not fit the board")
        if row in rows and column in columns:
            cell = Cell(rows.index(row), columns.index(column))
            if cell in board.hole_at:
                return cell.name
        raise NotationError(f"'{name}' is not a hole on this board")


def heading(line: str) -> list[str]:
    """The column labels, if it is a line of them, perhaps with a word in its corner."""
    words = re.findall(r"\w+", line.lower())
    backwards = words[::-1] if "".join(words).isalpha() else []
    if _counts_up(backwards):
        return words
    return next(filter(_counts_up, (words, words[1:], list("".join(words)))), [])


def without_row_labels(lines: list[str]) -> tuple[list[str], dict[int, str]]:
    """The lines with their labels blanked, so that columns hold; and the labels, by index."""
    lines, labels = list(lines), {}
    for side in (_ON_THE_LEFT, _ON_THE_RIGHT):
        found = [
            # The number in a title such as "Game 3" must not count on into the marks below it.
            (at, None if re.search(WORD, line) else side.search(line))
            for at, line in enumerate(lines)
            if line.strip(" \t,;|+-=")  # the sides of boxes do not break the count
        ]
        for _, run in groupby(found, key=lambda pair: pair[1] is not None):
            for at, label in _longest_count([(at, label) for at, label in run if label]):
                labels[at] = label[1].lower()
                start, end = label.start(1), label.end(label.lastindex or 1)
                lines[at] = lines[at][:start] + " " * (end - start) + lines[at][end:]
    return lines, labels


def _longest_count(run: _Labels) -> _Labels:
    """The part of a run that counts up or down; a title beside it may start like a label."""
    labels = [label[1].lower() for _, label in run[:30]]
    spans = []
    for first in (at for at, label in enumerate(labels) if label in ("0", "1", "a")):
        for step in (1, -1):
            onward, length = labels[first::step], 3
            while length <= len(onward) and _starts_a_count(onward[:length]):
                length += 1
            if length > 3 and _counts_up(onward[: length - 1]):
                spans.append(sorted(run[first::step][: length - 1], key=lambda pair: pair[0]))
    return max(spans, key=len, default=[])


def _counts_up(labels: list[str]) -> bool:
    """Whether these run 0 1 2, 1 2 3 or a b c, far enough not to be taken for marks."""
    return _starts_a_count(labels) and labels[-1:] not in ([], ["0"], ["1"], ["2"], ["a"])


def _starts_a_count(labels: list[str]) -> bool:
    return labels in (
        _NUMBERS[: len(labels)],
        _NUMBERS[1 : len(labels) + 1],
        _LETTERS[: len(labels)],
    )
