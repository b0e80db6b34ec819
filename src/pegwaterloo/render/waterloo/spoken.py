"""A battle's field, as lines to be listened to."""

from pegwaterloo.control.waterloo.scene import Battlefield
from pegwaterloo.engine.waterloo.field import EMPTY, ROWS
from pegwaterloo.engine.wording import sentence
from pegwaterloo.render.phrases import said


def summary(table: Battlefield) -> str:
    return ""


def aside(table: Battlefield) -> list[str]:
    return [said(table.notes)]


def overview(table: Battlefield) -> list[str]:
    return [sentence("; ".join(_square(table, square) for square in row)) for row in ROWS]


def legal_moves(table: Battlefield) -> list[str]:
    free = [] if table.field.is_over else table.field.free
    return [f"{s + 1}, {table.tags[s][0]}" if s in table.tags else str(s + 1) for s in free]


def _square(table: Battlefield, square: int) -> str:
    side = table.field.at(square)
    if side == EMPTY:
        return f"square {square + 1} is free"
    words = f"square {square + 1} is {table.owners[side]}"
    fuse = table.field.fuse(square)
    return f"{words}, with a fuse of {fuse}" if fuse else words
