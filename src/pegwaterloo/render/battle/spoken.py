"""A battle's field, as lines to be listened to."""

from pegwaterloo.control.games.battle.scene import BattleScene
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


def summary(scene: BattleScene) -> str:
    return ""


def aside(scene: BattleScene) -> list[str]:
    return [said(scene.notes)]


def overview(scene: BattleScene) -> list[str]:
    return [about_part(scene, "row", number) for number in _LINES["row"]]


def legal_moves(scene: BattleScene) -> list[str]:
    free = [] if scene.field.is_over else scene.field.free
    return [f"{s + 1}, {scene.tags[s][0]}" if s in scene.tags else str(s + 1) for s in free]


def about_place(scene: BattleScene, name: str) -> str:
    if name not in SQUARE_NAMES:
        raise InputError("the squares run from a1 to c3")
    square = SQUARE_NAMES.index(name)
    return f"Square {square + 1} is {_state(scene, square)}."


def about_part(scene: BattleScene, kind: str, name: str) -> str:
    squares = _LINES.get(kind, {}).get(name)
    if not squares:
        raise InputError("ask for row 1 to 3, or column a to c")
    heading = f"{capitalised(kind)} {name}"
    if all(scene.field.at(square) == EMPTY for square in squares):
        return f"{heading}: all free."
    return f"{heading}: {', '.join(f'{each + 1} {_state(scene, each)}' for each in squares)}."


def _state(scene: BattleScene, square: int) -> str:
    side = scene.field.at(square)
    if side == EMPTY:
        return "free"
    fuse = scene.field.fuse(square)
    return f"{scene.owners[side]} with a fuse of {fuse}" if fuse else scene.owners[side]
