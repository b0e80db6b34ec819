"""Drawing any list with a selected line."""

from pegwaterloo.control.events import Click
from pegwaterloo.control.lists import Form
from pegwaterloo.control.menu import Menu
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.theme import Role

_PAGE = 20  # one grade of the ladder; a short window shows half
FORM_WIDTH = 30


def draw_menu(canvas: Canvas, body: Area, menu: Menu) -> None:
    chrome.header(canvas, *menu.heading)
    draw_items(canvas, body.centred(min(body.width - 2, 44), rows_for(menu, body)), menu)
    chrome.message(canvas, [(menu.item.about, "text")])


def rows_for(menu: Menu, body: Area) -> int:
    rows = min(len(menu.items), _PAGE)
    return rows // 2 if rows == _PAGE and body.height < _PAGE + 2 else rows


def draw_row(
    canvas: Canvas,
    area: Area,
    row: int,
    label: str,
    status: str,
    selected: bool,
    role: Role = "note",
) -> None:
    """One line of any list: a label on the left, a status on the right."""
    room = area.width - 3 - (len(status) + 2 if status else 0)
    if canvas.measure(label) > room:
        label = canvas.clipped(label, room - 1) + "…"
    if selected:
        canvas.put(area.x, area.y, "›".ljust(area.width), "selected")
    canvas.put(area.x + 2, area.y, label, "selected" if selected else "text")
    canvas.put(area.right - len(status) - 1, area.y, status, "selected" if selected else role)
    canvas.on_click(area._replace(height=1), Click(row))


def draw_items(canvas: Canvas, area: Area, menu: Menu) -> None:
    for y, row in enumerate(page_of(canvas, area, len(menu.items), menu.selected), area.y):
        item = menu.items[row]
        status = item.status if area.width >= 30 else item.mark
        draw_row(canvas, area._replace(y=y), row, item.label, status, row == menu.selected)


def draw_form(canvas: Canvas, area: Area, form: Form) -> None:
    choices = form.choices()
    for row, choice in enumerate(choices):
        line, is_selected = area._replace(y=area.y + row), row == form.selected
        value = f"‹ {choice.value} ›" if is_selected else f"{choice.value}  "
        draw_row(canvas, line, row, choice.label, value, is_selected)
    chrome.message(canvas, [(choices[form.selected].about, "text")])


def page_of(canvas: Canvas, area: Area, length: int, selected: int) -> range:
    """The rows of a list to show, with arrows in the margin where there are more."""
    first = selected - selected % area.height
    if first:
        canvas.put(area.x - 1, area.y, "▲", "quiet")
    if first + area.height < length:
        canvas.put(area.x - 1, area.bottom - 1, "▼", "quiet")
    return range(first, min(first + area.height, length))
