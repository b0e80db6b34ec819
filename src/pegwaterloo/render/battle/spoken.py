"""A battle's field, as lines to be listened to."""

from pegwaterloo.control.games.battle.scene import Battlefield
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import EMPTY, ROWS, SQUARE_NAMES
from pegwaterloo.engine.wording import capitalised
from pegwaterloo.render.phrases import said

NAMES_ARE_MOVES = True
QUESTIONS = "row 3, column c: What is there."
_COLUMNS = list(zip(*ROWS, strict=True))
_LINES = {
    "row": dict(zip("123", ROWS, strict=True)),
    "column": dict(zip("abc123", _COLUMNS * 2, strict=True)),
}


def summary(table: Battlefield) -> str:
    return ""


def aside(table: Battlefield) -> list[str]:
    return [said(table.notes)]


def overview(table: Battlefield) -> list[str]:
    return [about_part(table, "row", number) for number in _LINES["row"]]


def legal_moves(table: Battlefield) -> list[str]:
    free = [] if table.field.is_over else table.field.free
    return [f"{s + 1}, {table.tags[s][0]}" if s in table.tags else str(s + 1) for s in free]


def about_place(table: Battlefield, name: str) -> str:
    if name not in SQUARE_NAMES:
        raise InputError("the squares run from a1 to c3")
    square = SQUARE_NAMES.index(name)
    return f"Square {square + 1} is {_state(table, square)}."


def about_part(table: Battlefield, kind: str, name: str) -> str:
    squares = _LINES.get(kind, {}).get(name)
    if not squares:
        raise InputError("ask for row 1 to 3, or column a to c")
    heading = f"{capitalised(kind)} {name}"
    if all(table.field.at(square) == EMPTY for square in squares):
        return f"{heading}: all free."
    return f"{heading}: {', '.join(f'{each + 1} {_state(table, each)}' for each in squares)}."


def _state(table: Battlefield, square: int) -> str:
    side = table.field.at(square)
    if side == EMPTY:
        return "free"
    fuse = table.field.fuse(square)
    return f"{table.owners[side]} with a fuse of {fuse}" if fuse else table.owners[side]
