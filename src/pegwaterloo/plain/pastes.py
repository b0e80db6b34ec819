"""Lines that came all at once on a terminal, whether they were pasted or typed ahead."""

import re
from collections.abc import Callable

IsWord = Callable[[str], bool]  # whether a line is a word or a choice on the screen in front

_HOLES = re.compile(r"([a-z]+ )?[a-z]\d\d?([ ,]+[a-z]\d\d?)*")  # as the editor takes them


def may_begin_board(line: str, is_word: IsWord) -> bool:
    """One mark may be a key or a number, but it may be the tip of a triangle too."""
    text = " ".join(line.lower().split())
    is_order = is_word(line) or text.startswith("vary ") or _HOLES.fullmatch(text)
    return len(text) == 1 or bool(text and not is_order)


def rows_of_board(lines: list[str], is_word: IsWord) -> int:
    """How many of the lines are one board's text. Words that were typed after it are not."""
    count = len(lines)
    while count and (is_word(last := lines[count - 1].strip()) or not last) and len(last) != 1:
        count -= 1
    if count < 2 or (is_word(lines[0]) and not _is_tip_of_board(lines)):
        return 0
    return count


def _is_tip_of_board(lines: list[str]) -> bool:
    """Whether the first three rows widen, and have no more marks than a peg and a hole."""
    rows = ["".join(line.split()) for line in lines if line.strip()][:3]
    widths = [len(row) for row in rows]
    return len(rows) == 3 and widths == sorted(set(widths)) and len(set("".join(rows))) <= 2
