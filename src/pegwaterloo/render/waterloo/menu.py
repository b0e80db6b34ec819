"""The page for a new battle, under the two armies' bombs."""

from pegwaterloo.control.waterloo.menu import NewBattle
from pegwaterloo.render import chrome, lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.waterloo import bombs


def draw(canvas: Canvas, body: Area, page: NewBattle) -> None:
    chrome.header(canvas, "Waterloo", "New battle")
    size = bombs.LARGE if body.height >= 24 else bombs.STANDARD
    rows, crown = len(page.reach()), size.height + (2 if body.height > 12 else 1)
    whole = body.centred(lists.FORM_WIDTH, crown + rows)
    bombs.draw_pair(canvas, whole._replace(height=size.height), size)
    lists.draw_form(canvas, whole._replace(y=whole.y + crown), page)
