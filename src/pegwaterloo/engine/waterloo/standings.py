"""How a battle with fuses stands, and how often it has stood so."""

from functools import cache
from math import perm
from typing import NamedTuple

BOMBS_EACH = 3
# The side to move, and the squares of the burning bombs, oldest first. The armies take turns.
Standing = tuple[int, tuple[int, ...]]

_FIRST_INDEX = [sum(perm(9, fewer) for fewer in range(n)) for n in range(2 * BOMBS_EACH + 2)]
INDEXES = _FIRST_INDEX[-1]
_PAGES = 128


def standing_after(standing: Standing, square: int) -> Standing:
    turn, burning = standing
    return -turn, (*burning, square)[-2 * BOMBS_EACH :]


def index_of(standing: Standing) -> int:
    """Number a standing, from 0 to below INDEXES. Which army is to move makes no difference."""
    _, burning = standing
    return _index_of(burning)


@cache
def _index_of(burning: tuple[int, ...]) -> int:
    index = 0
    free = list(range(9))
    for square in burning:
        index = index * len(free) + free.index(square)
        free.remove(square)
    return _FIRST_INDEX[len(burning)] + index


class Visits(NamedTuple):
    """Counts how often each standing has come, in two bits each.

    A bomb changes one page, and shares the rest with the field before it. So a battle of thousands
    of bombs does not keep thousands of copies of its past.
    """

    pages: tuple[int, ...] = (0,) * _PAGES
    has_repeats: bool = False

    def to(self, standing: Standing) -> int:
        page, shift = _slot(standing)
        return self.pages[page] >> shift & 3

    def after(self, standing: Standing) -> "Visits":
        page, shift = _slot(standing)
        pages = list(self.pages)
        pages[page] += 1 << shift
        return Visits(tuple(pages), self.has_repeats or self.to(standing) > 0)


def _slot(standing: Standing) -> tuple[int, int]:
    """The page of a standing's count, and its first bit there."""
    turn, _ = standing
    row, page = divmod(2 * index_of(standing) + (turn > 0), _PAGES)
    return page, 2 * row
