"""Telling a ruled line from a row, even where both are drawn with the same sign."""

import re
from collections import Counter
from functools import cache

from pegwaterloo.engine.pegs.board import MAX_SIDE
from pegwaterloo.engine.pegs.notation.text import SEPARATORS, TextLine
from pegwaterloo.engine.pegs.standard import BOARDS, standard_game

_RULE = re.compile(r"[-=_~]{3}|\+-\+")
_REPEATED_SIGN = re.compile(r"([^\w\s])\1{2,}")
_TOUCHING_MARKS = re.compile(rf"[^\s{SEPARATORS}]{{2}}")


def is_rule(line: TextLine) -> bool:
    """Whether it looks like a line of a frame, or an underline."""
    return bool(_RULE.search(line.text)) and set(line.marks) <= set("-=_~+:")


def ruled_edges(block: list[TextLine]) -> list[TextLine]:
    """The first and last of a run of lines of marks, if they only rule it off."""
    if len(block) < 3:
        return []
    widest = max(len(row.marks) for row in block[1:-1])
    edges = [line for line in (block[0], block[-1]) if _is_stroke(line, widest)]
    rows = [line for line in block if line not in edges]
    return [line for line in edges if len(rows) > 1 and _rules_off(line, rows)]


def _is_stroke(line: TextLine, least_length: int) -> bool:
    """Whether it is unbroken, long enough, and of dashes or of one sign over and over."""
    text = line.text.strip(" " + SEPARATORS)
    is_plain = is_rule(line) or bool(_REPEATED_SIGN.fullmatch(text))
    return is_plain and text == line.marks and len(text) >= least_length


def _rules_off(stroke: TextLine, rows: list[TextLine]) -> bool:
    """Whether two signs say that it is no row. Any one can be true of a real row."""
    lengths = tuple(len(row.marks) for row in rows)
    is_longer = len(stroke.marks) > max(lengths) + 1  # a triangle's base is longer by one
    signs = [
        is_rule(stroke),
        is_longer and not any(_TOUCHING_MARKS.search(row.text) for row in rows),
        is_longer and len(stroke.marks) > MAX_SIDE,
        lengths in _built_in_outlines(),
    ]
    return sum(signs) >= 2


@cache
def _built_in_outlines() -> set[tuple[int, ...]]:
    """The row lengths of built-in boards, but for those that one more row would only enlarge."""
    boards = [standard_game(name).board for name in BOARDS]
    outlines = {tuple(Counter(cell.row for cell in board.cells).values()) for board in boards}
    return {lengths for lengths in outlines if max(lengths) not in (lengths[0], lengths[-1])}
