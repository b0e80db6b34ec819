"""The title screen."""

from pegwaterloo.control.pages.title import Title
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import draw_items
from pegwaterloo.render.pegs import board, pieces
from pegwaterloo.render.waterloo import bombs

_PEG = (
    "█▀▀▄ █▀▀▀ ▄▀▀▀ ",
    "█▄▄▀ █▀▀  █ ▀█ ",
    "█    █▄▄▄ ▀▄▄█ ",
)
_WATERLOO = (
    "█   █ ▄▀▀▄ ▀▀█▀▀ █▀▀▀ █▀▀▄ █    ▄▀▀▄ ▄▀▀▄",
    "█ ▄ █ █▄▄█   █   █▀▀  █▄▄▀ █    █  █ █  █",
    "▀▄▀▄▀ █  █   █   █▄▄▄ █  █ █▄▄▄ ▀▄▄▀ ▀▄▄▀",
)
_MOTTO = "Two games, and a coach that tells the truth"
_MENU_WIDTH = 28


def draw(canvas: Canvas, body: Area, menu: Title) -> None:
    chrome.header(canvas, "")
    is_grand = body.holds(130, 30)
    is_roomy = body.holds(72, 17)
    crown = 7 if is_roomy else 1 + (body.height > len(menu.items) + 1)
    whole = body.centred(body.width, crown + max(len(menu.items), 16 if is_grand else 9))
    _logo(canvas, whole.y, is_roomy and not canvas.theme.is_ascii)
    below = Area(0, whole.y + crown, body.width, whole.height - crown)
    items = below.centred(_MENU_WIDTH, len(menu.items))
    draw_items(canvas, items, menu)
    if is_roomy:
        canvas.put_centred(whole.y + 4, _MOTTO, "quiet")
        flank = 52 if is_grand else 25
        _pegs(canvas, below._replace(x=items.x - flank, width=flank), is_grand)
        size = bombs.LARGE if is_grand else bombs.STANDARD
        bombs.draw_pair(canvas, below._replace(x=items.right, width=flank), size)
    chrome.message(canvas, [(menu.item.about, "text")])


def _logo(canvas: Canvas, top: int, is_large: bool) -> None:
    lines = zip(_PEG, _WATERLOO, strict=True) if is_large else [("P E G ", "W A T E R L O O")]
    for y, (peg, waterloo) in enumerate(lines, top):
        x = canvas.put((canvas.width - len(peg + waterloo)) // 2, y, peg, "good")
        canvas.put(x, y, waterloo, "bad")


def _pegs(canvas: Canvas, area: Area, is_grand: bool) -> None:
    if is_grand:
        board.draw_sample(canvas, area)
        return
    place = area.centred(1, bombs.STANDARD.height)  # level with the bombs
    pieces.draw(canvas, place.x - 5, place.y + 2, "peg", size=3)
    pieces.draw(canvas, place.x + 5, place.y + 2, "landed", size=3)
