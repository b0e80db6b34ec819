"""The line around a board of any shape. It keeps clear of the gaps where marks stand."""

from functools import lru_cache
from operator import xor

from pegwaterloo.render import lines

Point = tuple[int, int]  # a column and a row of the canvas
Stroke = tuple[int, int, str]  # a column, a row and the text there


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
    hexagon = [
        (x, y) for y in range(1 - down, down) for x in range(1 - across + abs(y), across - abs(y))
    ]
    inside = {(x + right, y + below) for x, y in holes for right, below in hexagon}
    beside = ((1, 0), (-1, 0), (0, 1), (0, -1))
    rim = {(x + right, y + below) for x, y in inside for right, below in beside} - inside
    return [(x, y, _rim_character(x, y, inside)) for x, y in rim]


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
