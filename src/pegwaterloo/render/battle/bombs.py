"""The two armies' bombs. Wellington's is solid and Napoleon's a ring, so colour is not needed."""

from typing import NamedTuple

from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import GLYPHS, Role

Sprite = tuple[str, ...]  # rows of text


class Size(NamedTuple):
    bodies: dict[int, Sprite]
    blasts: tuple[Sprite, ...]
    fuse_step: str  # for each bomb that it will outlast

    @property
    def width(self) -> int:
        return max(len(self.bodies[PLAYER][0]), 5)

    @property
    def height(self) -> int:
        rows = len(self.bodies[PLAYER])
        return rows + 1 if rows > 1 else rows  # a large bomb's fuse has a row of its own


_BLASTS = (("*",), ("\\ | /", "- * -", "/ | \\"), ("·   ·   ·", "·       ·", "·   ·   ·"))
SMALL = Size(
    {side: (GLYPHS[role][0],) for side, role in ARMY_TONES.items()},
    (("*",), ("»*«",), ("·   ·",)),
    "~",
)
STANDARD = Size(
    {PLAYER: (" ▄███▄ ", "███████", " ▀███▀ "), COMPUTER: (" ▄█▀█▄ ", "██   ██", " ▀█▄█▀ ")},
    _BLASTS,
    "~",
)
LARGE = Size(
    {
        PLAYER: (
            "     ▄█▄     ",
            "  ▄███████▄  ",
            " ███████████ ",
            " ███████████ ",
            " ▀█████████▀ ",
            "   ▀▀███▀▀   ",
        ),
        COMPUTER: (
            "     ▄█▄     ",
            "  ▄██▀▀▀██▄  ",
            " ██▀     ▀██ ",
            " ██       ██ ",
            " ▀██▄   ▄██▀ ",
            "   ▀▀███▀▀   ",
        ),
    },
    _BLASTS,
    "~~",
)


def draw(canvas: Canvas, area: Area, size: Size, side: int, fuse: int | None = None) -> None:
    """Draw a bomb. With no `fuse` it is the classic one, whose fuse never burns down."""
    body = size.bodies[side]
    role = ARMY_TONES[side]
    cord = size.fuse_step * (fuse or 1) + "*"
    if size is SMALL:
        _draw_sprite(canvas, area, (body[0] + cord,), role)
        return
    place = area.centred(size.width, size.height)
    canvas.put(place.x + size.width // 2, place.y, f"╭{cord}", role)
    _draw_sprite(canvas, place._replace(y=place.y + 1, height=len(body)), body, role)


def draw_blast(canvas: Canvas, area: Area, size: Size, side: int, step: int) -> None:
    _draw_sprite(canvas, area, size.blasts[step], ARMY_TONES[side])


def draw_pair(canvas: Canvas, area: Area, size: Size) -> None:
    left, right = area.centred(2 * size.width + 3, area.height).split(size.width, gap=3)
    draw(canvas, left, size, PLAYER)
    draw(canvas, right, size, COMPUTER)


def _draw_sprite(canvas: Canvas, area: Area, sprite: Sprite, role: Role) -> None:
    place = area.centred(len(sprite[0]), len(sprite))
    for y, line in enumerate(sprite, place.y):
        canvas.put(place.x, y, line, role)
