"""From a terminal's screen to a picture. Needs the DejaVu Sans Mono font."""

from functools import cache

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 23, 20, 14

PALETTE = {
    "background": "#16181d", "default": "#d5d8de", "green": "#6fcf73", "red": "#f0625d",
    "magenta": "#d383e0",
}  # fmt: skip
# Terminals fill these to the cell's edges: left, top, right and bottom, in half cells.
_BLOCKS = {
    "█": (0, 0, 2, 2),
    "▀": (0, 0, 2, 1),
    "▄": (0, 1, 2, 2),
    "▌": (0, 0, 1, 2),
    "▐": (1, 0, 2, 2),
    "▘": (0, 0, 1, 1),
    "▖": (0, 1, 1, 2),
    "▗": (1, 1, 2, 2),
}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", FONT_SIZE)


def draw_screen(screen: pyte.Screen) -> Image.Image:
    size = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, PALETTE["background"])
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            _draw_cell(pen, x, y, screen.buffer[row][column])
    return image


def _draw_cell(pen: ImageDraw.ImageDraw, x: int, y: int, cell: pyte.screens.Char) -> None:
    paper = ImageColor.getrgb(PALETTE["background"] if cell.bg == "default" else f"#{cell.bg}")
    ink = ImageColor.getrgb(PALETTE.get(cell.fg, f"#{cell.fg}"))
    if cell.italics:  # stands for dim
        ink = tuple((3 * i + 2 * p) // 5 for i, p in zip(ink, paper, strict=True))
    right = x + CELL_WIDTH - 1
    if cell.reverse:
        ink, paper = paper, ink
    pen.rectangle((x, y, right, y + CELL_HEIGHT - 1), paper)
    if cell.data in _BLOCKS:
        left, end = (x + half * CELL_WIDTH // 2 for half in _BLOCKS[cell.data][::2])
        top, bottom = (y + half * CELL_HEIGHT // 2 for half in _BLOCKS[cell.data][1::2])
        pen.rectangle((left, top, end - 1, bottom - 1), ink)
    elif cell.data != " ":
        pen.text((x, y), cell.data, ink, _font(cell.bold))
    if cell.underscore:
        pen.line((x, y + CELL_HEIGHT - 2, right, y + CELL_HEIGHT - 2), ink)
