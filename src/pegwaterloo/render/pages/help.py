"""The help screen."""

from pegwaterloo.control.manual import Figure, Heading
from pegwaterloo.control.pages.help import KEY_COLUMN, Help, KeyLine
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import pieces


def draw(canvas: Canvas, body: Area, page: Help) -> None:
    top = page.selected
    lines = page.lines[top : top + page.page_length()]
    chrome.header(canvas, "Help")
    x = (body.width - page.width) // 2
    for y, line in enumerate(lines, 2):
        match line:
            case Heading():
                canvas.put(x, y, line.text, "accent")
            case KeyLine():
                canvas.put(x, y, line.cap, "strong")
                canvas.put(x + KEY_COLUMN, y, line.text)
            case Figure():
                _figure(canvas, x, y, line)
            case str():
                canvas.put(x, y, line)
    if top:
        canvas.put(x + page.width, 2, "▲", "accent")
    if top < page.reach()[-1]:
        canvas.put(x + page.width, len(lines) + 1, "▼", "accent")


def _figure(canvas: Canvas, x: int, y: int, figure: Figure) -> None:
    roles = {str(role): role for role in canvas.theme.glyphs}
    for at, piece in enumerate(figure.pieces.split()):
        glyph = canvas.theme.glyphs[roles[piece]]
        pieces.draw(canvas, x + 1 + 4 * at - len(glyph) // 2, y, roles[piece], size=1)
    canvas.put(x + KEY_COLUMN, y, figure.caption, "quiet")
