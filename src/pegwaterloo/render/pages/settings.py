"""The settings screen, with a board that shows the look."""

from pegwaterloo.control.pages.settings import SettingsPage
from pegwaterloo.render import chrome, lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import FORM_WIDTH
from pegwaterloo.render.pegs import board


def draw(canvas: Canvas, body: Area, page: SettingsPage) -> None:
    chrome.header(canvas, "Settings")
    form, sample = _lay_out(body, len(page.reach()))
    board.draw_sample(canvas, sample)
    lists.draw_form(canvas, form, page)


def _lay_out(body: Area, rows: int) -> tuple[Area, Area]:
    """Side by side, or in a narrow window one above the other."""
    if body.width >= 64:
        both = body.centred(104 if body.holds(104, 30) else 70, body.height)
        form, sample = both.split(FORM_WIDTH)
        return form.centred(FORM_WIDTH, rows), sample
    both = body.centred(FORM_WIDTH, rows + 8)
    return both, both._replace(y=both.y + rows, height=both.height - rows)
