"""The settings screen, with a board that shows the look."""

from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import draw_row
from pegwaterloo.render.pegs import board

_LOOKS = {
    "default": "Solid pegs with a star, in your terminal's green and red.",
    "marbles": "Round pegs, for fonts that have them.",
    "colour-blind": "Blue and orange, and the last jump has shapes of its own.",
    "ascii": "Plain ASCII, for any font. It also mends a sheared grid.",
}
_ON_OFF = {True: "on", False: "off"}
_LIST_WIDTH = 28


def draw(canvas: Canvas, body: Area, page: SettingsPage) -> None:
    chrome.header(canvas, "Settings")
    look, animation, coach = page.context.settings
    rows = [
        ("Look", look, _LOOKS[look]),
        ("Animation", _ON_OFF[animation], "Pegs fly and fuses burn. Any key skips it."),
        ("Coach", _ON_OFF[coach], "Says whether you can still win. Games count as assisted."),
    ]
    choices, sample = _lay_out(body, len(rows))
    for row, (label, value, _) in enumerate(rows):
        line = choices._replace(y=choices.y + row)
        draw_row(canvas, line, row, label, value, row == page.selected)
    board.draw_sample(canvas, sample)
    chrome.message(canvas, [(rows[page.selected][2], "text")])


def _lay_out(body: Area, rows: int) -> tuple[Area, Area]:
    """Side by side, or in a narrow window one above the other."""
    if body.width >= 64:
        both = body.centred(100 if body.holds(100, 30) else 68, body.height)
        choices, sample = both.split(_LIST_WIDTH)
        return choices.centred(_LIST_WIDTH, rows), sample
    both = body.centred(_LIST_WIDTH, rows + 8)
    return both, both._replace(y=both.y + rows, height=both.height - rows)
