"""Box-drawing lines between the cells of a grid, with the right joint at every corner."""

from collections.abc import Callable, Collection, Iterator

Pen = dict[str, str]

# The ways that lines leave a corner: up, down, left, right.
_JOINTS = ("lr", "ud", "dr", "dl", "ur", "ul", "udr", "udl", "dlr", "ulr", "udlr")
SINGLE: Pen = dict(zip(_JOINTS, "─│╭╮╰╯├┤┬┴┼", strict=True))
DOUBLE: Pen = dict(zip(_JOINTS, "═║╔╗╚╝╠╣╦╩╬", strict=True))
HEAVY: Pen = dict(zip(_JOINTS, "━┃┏┓┗┛", strict=False))  # only for a plain box


def borders(
    cells: Collection[tuple[int, int]],
    across: int,
    down: int,
    parts: Callable[[bool, bool], bool],
    pen: Pen,
) -> Iterator[tuple[int, int, str]]:
    """Column, row and text of each piece of line.

    `parts` hears whether each of two neighbours is among the cells, and says whether a line runs
    between them: `xor` gives an outline, `or_` a grid.
    """
    corners = {(row + r, column + c) for row, column in cells for r in (0, 1) for c in (0, 1)}
    for row, column in corners:
        nw, ne, sw, se = ((row - r, column - c) in cells for r in (1, 0) for c in (1, 0))
        sides = {"u": (nw, ne), "d": (sw, se), "l": (nw, sw), "r": (ne, se)}
        arms = "".join(arm for arm, pair in sides.items() if parts(*pair))
        x = column * across
        y = row * down
        if "r" in arms:
            yield x, y, pen[arms] + pen["lr"] * (across - 1)
        elif arms:
            yield x, y, pen[arms]
        if "d" in arms:
            for below in range(1, down):
                yield x, y + below, pen["ud"]
