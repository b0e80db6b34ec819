"""The line around a board of any shape. It keeps clear of the gaps where marks stand."""

from collections.abc import Iterator
from functools import lru_cache
from operator import xor

from pegwaterloo.render import lines

Place = tuple[int, int]


@lru_cache(maxsize=16)
def around(
    holes: tuple[Place, ...], across: int, down: int, is_staggered: bool
) -> list[tuple[int, int, str]]:
    """Column, row and text of each piece of it."""
    if is_staggered:
        return list(_slanted(holes, across, down))
    rows = range(1 - down, down - 1)
    columns = range(-across // 2 - 1, across // 2 + 1)
    inside = {(y + row, x + column) for x, y in holes for row in rows for column in columns}
    return list(lines.borders(inside, 1, 1, xor, lines.SINGLE))


def _slanted(holes: tuple[Place, ...], across: int, down: int) -> Iterator[tuple[int, int, str]]:
    """Around a hexagon for each hole."""
    hexagon = [
        (x, y) for y in range(1 - down, down) for x in range(1 - across + abs(y), across - abs(y))
    ]
    inside = {(x + right, y + below) for x, y in holes for right, below in hexagon}
    rim = {
        (x + right, y + below)
        for x, y in inside
        for right, below in ((1, 0), (-1, 0), (0, 1), (0, -1))
    }
    for x, y in rim - inside:
        right, left, below, above = (
            (x + r, y + b) in inside for r, b in ((1, 0), (-1, 0), (0, 1), (0, -1))
        )
        if right == left:
            yield x, y, "_" if below and not above else "▔"
        else:
            yield x, y, "│" if below == above else "╱" if right == below else "╲"
