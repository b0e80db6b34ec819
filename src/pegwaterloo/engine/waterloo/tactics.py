"""Waterloo with best play on both sides, and the three computer opponents."""

from collections.abc import Callable
from functools import cache

from pegwaterloo.engine.waterloo import fuses
from pegwaterloo.engine.waterloo.field import LINES, SQUARES, Field

WIN, DRAW, LOSS = 1, 0, -1
OUTLOOK_NAMES = {WIN: "win", DRAW: "draw", LOSS: "loss", None: None}  # as JSON has them
LEVELS = ("recruit", "classic", "emperor")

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


def _score_of_length(length: int) -> int:
    """Score a bomb that leaves the other side a standing of this length. A draw scores 0."""
    haste = fuses.ENDLESS - length
    return -haste if length % 2 else haste


def _result(score: int) -> int:
    if score == 0:
        return DRAW
    return WIN if score > 0 else LOSS


def _bombs_of(field: Field, side: int) -> int:
    return sum(1 << square for square in SQUARES if field.at(square) == side)


def completing(field: Field, side: int) -> list[int]:
    """The free squares that would give a side a line, of bombs that will still be there."""
    lasting = (line for line in LINES if field.going_off(side) not in line)
    ripe = {square for line in lasting if field.total(line) == 2 * side for square in line}
    return [square for square in field.free if square in ripe]


class Tactics:
    def __init__(self, read_data: Callable[[str], bytes]) -> None:
        self._read = cache(read_data)

    def _scores(self, field: Field) -> dict[int, int]:
        """Score each free square. Above zero wins; a quicker win or slower loss is higher."""
        if field.has_fuses:
            lengths = fuses.lengths_after(field, self._read(fuses.FILE_NAME)).items()
            return {square: _score_of_length(length) for square, length in lengths}
        mine = _bombs_of(field, field.turn)
        theirs = _bombs_of(field, -field.turn)
        return {square: -_score(theirs, mine | 1 << square) for square in field.free}

    def prospects(self, field: Field) -> dict[int, int]:
        """WIN, DRAW or LOSS for the side to move, by the free square it bombs."""
        return {square: _result(score) for square, score in self._scores(field).items()}

    def outlook(self, field: Field) -> int:
        return max(self.prospects(field).values())

    def choices(self, level: str, field: Field) -> list[int]:
        """The squares that an opponent would be equally glad to bomb; dice choose among them."""
        if level == "emperor":
            scores = self._scores(field)
            return [square for square, score in scores.items() if score == max(scores.values())]
        blocks = completing(field, -field.turn) if level == "classic" else []
        return completing(field, field.turn) or blocks or field.free

    def best(self, field: Field) -> int:
        return self.choices("emperor", field)[0]
