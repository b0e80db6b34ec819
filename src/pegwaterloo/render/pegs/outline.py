"""The edge of a board of any shape. It keeps clear of the gaps where marks stand."""

from functools import lru_cache
from itertools import count
from operator import xor
from typing import NamedTuple

from pegwaterloo.render import lines

Point = tuple[int, int]  # a column and a row of the canvas
Stroke = tuple[int, int, str]  # a column, a row and the text there


class Slab(NamedTuple):
    """A filled board."""

    rows: list[Stroke]  # of spaces
    edge: list[Stroke]  # of blocks


@lru_cache(maxsize=16)
def square(holes: tuple[Point, ...], across: int, down: int) -> list[Stroke]:
    """The line around a box for each hole."""
    rows = range(1 - down, down - 1)
    columns = range(-across // 2 - 1, across // 2 + 1)
    inside = {(y + row, x + column) for x, y in holes for row in rows for column in columns}
    return list(lines.borders(inside, 1, 1, xor, lines.SINGLE))


@lru_cache(maxsize=16)
def slanted(holes: tuple[Point, ...], across: int, down: int) -> list[Stroke]:
    """The line around a hexagon for each hole."""
    inside = _hexagons(holes, across, down)
    return [(x, y, _rim_character(x, y, inside)) for x, y in _rim(inside)]


@lru_cache(maxsize=16)
def square_slab(holes: tuple[Point, ...], across: int, down: int) -> Slab:
    rows = range(1 - down, down)
    columns = range(-across // 2, across // 2 + 1)
    return _slab({(x + right, y + below) for x, y in holes for below in rows for right in columns})


@lru_cache(maxsize=16)
def slanted_slab(holes: tuple[Point, ...], across: int, down: int) -> Slab:
    return _slab(_hexagons(holes, across, down))


def _hexagons(holes: tuple[Point, ...], across: int, down: int) -> set[Point]:
    hexagon = [
        (x, y) for y in range(1 - down, down) for x in range(1 - across + abs(y), across - abs(y))
    ]
    return {(x + right, y + below) for x, y in holes for right, below in hexagon}


def _rim(inside: set[Point]) -> set[Point]:
    beside = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return {(x + right, y + below) for x, y in inside for right, below in beside} - inside


def _slab(inside: set[Point]) -> Slab:
    """Its corners are rounded by half blocks at the ends of the rows."""
    edge = []
    filled = set(inside)
    for x, y in inside:
        above, below = (x, y - 1) in inside, (x, y + 1) in inside
        ends = [x + side for side in (-1, 1) if (x + side, y) not in inside]
        if above == below:
            filled.update((end, y) for end in ends)
        else:
            edge += [(end, y, "▀" if above else "▄") for end in ends]
    rows = [
        (x, y, " " * next(n for n in count() if (x + n, y) not in filled))
        for x, y in filled
        if (x - 1, y) not in filled
    ]
    return Slab(rows, edge)


def _rim_character(x: int, y: int, inside: set[Point]) -> str:
    right = (x + 1, y) in inside
    left = (x - 1, y) in inside
    below = (x, y + 1) in inside
    above = (x, y - 1) in inside
    if right == left:
        return "_" if below and not above else "▔"
    if below == above:
        return "│"
    return "╱" if right == below else "╲"
