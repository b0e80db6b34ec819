"""The two armies' bombs. Wellington's is solid and Napoleon's a ring, so colour is not needed."""

from typing import NamedTuple

from pegwaterloo.control.scene import ARMY_TONES
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import GLYPHS, Role

Picture = tuple[str, ...]


class Size(NamedTuple):
    bodies: dict[int, Picture]
    blasts: tuple[Picture, ...]
    fuse_step: str  # for each bomb that it will outlast

    @property
    def width(self) -> int:
        return max(len(self.bodies[PLAYER][0]), 5)

    @property
    def height(self) -> int:
        """A large bomb's fuse has a row of its own."""
        rows = len(self.bodies[PLAYER])
        return rows + (rows > 1)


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
    """With no `fuse`, it is the classic bomb, whose fuse never burns down."""
    body, role = size.bodies[side], ARMY_TONES[side]
    cord = size.fuse_step * (fuse or 1) + "*"
    if size is SMALL:
        _picture(canvas, area, (body[0] + cord,), role)
        return
    place = area.centred(size.width, size.height)
    canvas.put(place.x + size.width // 2, place.y, f"╭{cord}", role)
    _picture(canvas, place._replace(y=place.y + 1, height=len(body)), body, role)


def draw_blast(canvas: Canvas, area: Area, size: Size, side: int, step: int) -> None:
    _picture(canvas, area, size.blasts[step], ARMY_TONES[side])


def draw_pair(canvas: Canvas, area: Area, size: Size) -> None:
    left, right = area.centred(2 * size.width + 3, area.height).split(size.width, gap=3)
    draw(canvas, left, size, PLAYER)
    draw(canvas, right, size, COMPUTER)


def _picture(canvas: Canvas, area: Area, picture: Picture, role: Role) -> None:
    place = area.centred(len(picture[0]), len(picture))
    for y, line in enumerate(picture, place.y):
        canvas.put(place.x, y, line, role)
