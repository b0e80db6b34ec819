"""The two armies' bombs: Wellington's round grenade and Napoleon's finned shell."""

from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import GLYPHS, Role

Sprites = dict[int, tuple[str, ...]]

ROLES: dict[int, Role] = {PLAYER: "player", COMPUTER: "computer"}

SMALL: Sprites = {side: (GLYPHS[role],) for side, role in ROLES.items()}
STANDARD: Sprites = {
    PLAYER: (
        "   ╭─* ",
        " ▄███▄ ",
        "███████",
        " ▀███▀ ",
    ),
    COMPUTER: (
        " █▄ ▄█ ",
        "  ▄█▄  ",
        "  ███  ",
        "  ▀█▀  ",
    ),
}
LARGE: Sprites = {
    PLAYER: (
        "      ╭───*  ",
        "     ▄█▄     ",
        "  ▄███████▄  ",
        " ███████████ ",
        " ███████████ ",
        " ▀█████████▀ ",
        "   ▀▀███▀▀   ",
    ),
    COMPUTER: (
        "  █▄  ▄  ▄█  ",
        "  ▀██▄█▄██▀  ",
        "    ▄███▄    ",
        "   ███████   ",
        "   ███████   ",
        "   ▀█████▀   ",
        "     ▀█▀     ",
    ),
}


def draw(canvas: Canvas, middle: int, top: int, sprites: Sprites, side: int) -> None:
    for y, line in enumerate(sprites[side], top):
        canvas.put(middle - len(line) // 2, y, line, ROLES[side])
