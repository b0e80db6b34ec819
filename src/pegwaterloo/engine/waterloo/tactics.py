"""Waterloo with best play on both sides, and the three computer opponents."""

from collections.abc import Callable
from functools import cache

from pegwaterloo.engine.waterloo.field import LINES, SQUARES, Field

WIN, DRAW, LOSS = 1, 0, -1

_LINE_MASKS = tuple(sum(1 << square for square in line) for line in LINES)
_WHOLE_FIELD = (1 << len(SQUARES)) - 1


@cache
def _has_line(bombs: int) -> bool:
    return any(bombs & line == line for line in _LINE_MASKS)


@cache
def _score(mine: int, theirs: int) -> int:
    """Negamax over sets of squares, for the side to move. A quicker win scores higher."""
    free = _WHOLE_FIELD ^ mine ^ theirs
    if _has_line(theirs):
        return -1 - free.bit_count()
    scores = [-_score(theirs, mine | 1 << square) for square in SQUARES if free >> square & 1]
    return max(scores) if scores else 0


def _scores(field: Field) -> dict[int, int]:
    mine, theirs = (
        sum(1 << square for square in SQUARES if field.at(square) == side)
        for side in (field.turn, -field.turn)
    )
    return {square: -_score(theirs, mine | 1 << square) for square in field.free}


def prospects(field: Field) -> dict[int, int]:
    """WIN, DRAW or LOSS for the side to move, by the free square it bombs."""
    return {square: (score > 0) - (score < 0) for square, score in _scores(field).items()}


def _completing(field: Field, side: int) -> list[int]:
    """The free squares that would give a side its third bomb in a line."""
    ripe = {square for line in LINES if field.total(line) == 2 * side for square in line}
    return [square for square in field.free if square in ripe]


def recruit(field: Field) -> list[int]:
    """Takes a win that is offered, but never sees a threat."""
    return _completing(field, field.turn) or field.free


def classic(field: Field) -> list[int]:
    return _completing(field, field.turn) or _completing(field, -field.turn) or field.free


def emperor(field: Field) -> list[int]:
    scores = _scores(field)
    return [square for square, score in scores.items() if score == max(scores.values())]


# Each opponent names the squares it would be equally glad to bomb; dice choose among them.
LEVELS: dict[str, Callable[[Field], list[int]]] = {
    "recruit": recruit,
    "classic": classic,
    "emperor": emperor,
}
