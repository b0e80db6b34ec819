"""The calendar, the scoreboard and help."""

from pegwaterloo.control.events import Click
from pegwaterloo.control.keys import Heading, Sketch
from pegwaterloo.control.scene import KEY_COLUMN, KeyLine, Month, Scores, Text
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import beside_preview, draw_row, page_of
from pegwaterloo.render.pegs import pieces

_AROUND_A_NAME = 7  # columns of a game's row for its mark and the gaps
_DAY_WIDTH = 5
_WEEK_WIDTH = 7 * _DAY_WIDTH
_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"


def draw(canvas: Canvas, area: Area, page: Month | Scores | Text) -> None:
    match page:
        case Month():
            _draw_month(canvas, area, page)
        case Scores():
            _draw_scores(canvas, area, page)
        case Text():
            _draw_text(canvas, area, page)


def _draw_month(canvas: Canvas, body: Area, month: Month) -> None:
    area = beside_preview(canvas, body, _WEEK_WIDTH, month.preview) if body.width >= 60 else body
    step = 2 if body.height >= 19 else 1
    area = area.centred(_WEEK_WIDTH, 2 + 8 * step)
    canvas.put(area.x + 1, area.y, f"{month.selected:%B} {month.selected.year}", "accent")
    for column, weekday in enumerate(_WEEKDAYS):
        canvas.put(area.x + 1 + column * _DAY_WIDTH, area.y + step, weekday, "quiet")
    for at, (day, (mark, tone)) in enumerate(month.days.items(), min(month.days).weekday()):
        week, column = divmod(at, 7)
        x = area.x + column * _DAY_WIDTH
        y = area.y + (2 + week) * step
        canvas.put(x, y, f" {day.day:2}{mark}", "selected" if day == month.selected else tone)
        if day == month.selected:
            canvas.focus = x + 2, y
        if day <= month.today:
            canvas.on_click(Area(x, y, _DAY_WIDTH, 1), Click(day.day))
    chrome.panel(canvas, Area(area.x + 1, area.bottom - 2, _WEEK_WIDTH, 2), month.facts)


def _draw_scores(canvas: Canvas, body: Area, scores: Scores) -> None:
    air = 1 if body.height > 12 else 0
    whole = body._replace(y=body.y + air, height=body.height - 2 * air)
    whole = whole.centred(min(body.width - 2, 110), 32)
    # In a short window the games come first.
    totals = scores.totals[: max(0, whole.height - 5)]
    indent = max((len(name) for name, _ in totals), default=0) + 2
    table = whole.centred(indent + max((len(line) for _, line in totals), default=0), whole.height)
    for y, (name, line) in enumerate(totals, whole.y):
        canvas.put(table.x, y, name, "accent")
        canvas.put(table.x + indent, y, line)
    above = len(totals) + 1 if totals else 0
    canvas.focus = whole.x + 2, whole.y + above + 1
    lists = whole._replace(y=whole.y + above, height=whole.height - above)
    first, second = scores.lists
    count = len(scores.lists[first])
    if whole.width >= 76:
        left, right = lists.split(lists.width * 5 // 9, gap=3)
        _games(canvas, left, scores, first, 0)
        _games(canvas, right, scores, second, count)
        for y in range(lists.y, lists.bottom):
            canvas.put(left.right, y, "│", "frame")
    elif scores.selected >= count and scores.lists[second]:
        _games(canvas, lists, scores, second, count)
    else:
        _games(canvas, lists, scores, first, 0)


def _games(canvas: Canvas, area: Area, scores: Scores, heading: str, first: int) -> None:
    rows = scores.lists[heading]
    selected = scores.selected - first
    canvas.put(area.x, area.y, heading, "accent")
    area = area._replace(y=area.y + 1, height=area.height - 1)
    if not rows:
        canvas.put(area.x + 2, area.y, "None yet", "quiet")
    in_view = selected if 0 <= selected < len(rows) else 0
    for y, at in enumerate(page_of(canvas, area, len(rows), in_view), area.y):
        label, status, mark, tone, _, brief = rows[at]
        room = area.width - canvas.measure(label) - _AROUND_A_NAME
        status = next((text for text in (status, brief) if len(text) <= room), "")
        draw_row(
            canvas, area._replace(y=y), first + at, f"{mark} {label}", status, at == selected, tone
        )
        if at != selected:
            canvas.put(area.x + 2, y, mark, tone)


def _draw_text(canvas: Canvas, body: Area, text: Text) -> None:
    x = (body.width - text.width) // 2
    canvas.focus = x, 2
    for y, line in enumerate(text.lines, 2):
        match line:
            case Heading():
                canvas.put(x, y, line.text, "accent")
            case KeyLine():
                canvas.put(x, y, line.cap, "strong")
                canvas.put(x + KEY_COLUMN, y, line.text)
            case Sketch():
                _sketch(canvas, x, y, line)
            case str():
                canvas.put(x, y, line)
    has_more_above, has_more_below = text.has_more
    if has_more_above:
        canvas.put(x + text.width, 2, "▲", "accent")
    if has_more_below:
        canvas.put(x + text.width, len(text.lines) + 1, "▼", "accent")


def _sketch(canvas: Canvas, x: int, y: int, sketch: Sketch) -> None:
    roles = {str(role): role for role in canvas.theme.glyphs}
    for at, piece in enumerate(sketch.pieces.split()):
        glyph = canvas.theme.glyphs[roles[piece]]
        hole = pieces.Hole(x + 1 + 4 * at - len(glyph) // 2, y, pieces.MEDIUM)
        pieces.draw(canvas, hole, roles[piece])
    canvas.put(x + KEY_COLUMN, y, sketch.caption, "quiet")
