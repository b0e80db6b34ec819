"""Row and column labels, known by the way they count."""

import re
from itertools import groupby

from pegwaterloo.engine.pegs.notation.text import WORD

_LABEL = r"(\d{1,2}|[a-oA-O])"
_ON_THE_LEFT = re.compile(rf"^[\s,;|]*{_LABEL}([:)]|\.(?=\s))?")
_ON_THE_RIGHT = re.compile(rf"{_LABEL}[\s,;|]*$")
_NUMBERS = [str(number) for number in range(100)]
_LETTERS = list("abcdefghijklmnopqrstuvwxyz")

_Labels = list[tuple[int, re.Match[str]]]


def is_heading(line: str) -> bool:
    """Whether the line is one of column labels, perhaps with a word in its corner."""
    words = re.findall(r"\w+", line)
    return _counts_up(words) or _counts_up(words[1:]) or _counts_up(list("".join(words)))


def without_row_labels(lines: list[str]) -> list[str]:
    """The lines with their labels blanked, so that columns hold."""
    lines = list(lines)
    for side in (_ON_THE_LEFT, _ON_THE_RIGHT):
        found = [
            # The number in a title such as "Game 3" must not count on into the marks below it.
            (at, None if re.search(WORD, line) else side.search(line))
            for at, line in enumerate(lines)
            if line.strip(" \t,;|")
        ]
        for _, run in groupby(found, key=lambda pair: pair[1] is not None):
            for at, label in _longest_count([(at, label) for at, label in run if label]):
                start, end = label.start(1), label.end(label.lastindex or 1)
                lines[at] = lines[at][:start] + " " * (end - start) + lines[at][end:]
    return lines


def _longest_count(run: _Labels) -> _Labels:
    """The part of a run that counts up or down; a title beside it may start like a label."""
    labels = [label[1] for _, label in run[:30]]
    for length in range(len(labels), 2, -1):
        for start in range(len(labels) - length + 1):
            part = labels[start : start + length]
            if _counts_up(part) or _counts_up(part[::-1]):
                return run[start : start + length]
    return []


def _counts_up(labels: list[str]) -> bool:
    """Whether these run 0 1 2, 1 2 3 or a b c, far enough not to be taken for marks."""
    labels = [label.lower() for label in labels]
    runs = (_NUMBERS[: len(labels)], _NUMBERS[1 : len(labels) + 1], _LETTERS[: len(labels)])
    return labels in runs and labels[-1:] not in ([], ["0"], ["1"], ["2"], ["a"])
