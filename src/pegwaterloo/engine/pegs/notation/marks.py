"""The characters that people draw boards with, by what each may stand for."""

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.wording import quoted

MINUS_ONE = "\ue000"  # stands in for "-1", so that every mark is one character

# Between two marks, the one in the earlier group is the peg. Within a group it is open.
BY_PEGNESS = ("*@●•◉1", "+#xXP", "·", ".oO", "eE0○◯◦¤_-2")
ALWAYS_OFF = MINUS_ONE
MAYBE_OFF = "2.xX#-_~0·" + ALWAYS_OFF
MARKS = frozenset("".join(BY_PEGNESS) + MAYBE_OFF)
# A pattern for two or more letters that are not all marks.
WORD = r"(?=[exoEXOP]{0,9}[^\W\dexoEXOP_])[^\W\d_]{2,}"


def pegness(mark: str) -> int:
    """Above zero for a likely peg, below it for a likely hole."""
    return next((3 - rank for rank, group in enumerate(BY_PEGNESS) if mark in group), -1)


def stray_mark(line: int, mark: str) -> NotationError:
    shown = "-1" if mark == MINUS_ONE else mark
    return NotationError(f"line {line}: {quoted(shown)} is neither a peg nor a hole")
