"""The scoreboard's screen."""

import time

from pegwaterloo.control import games
from pegwaterloo.control.archive import DRAWN, LOST, WON, Tally
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.engine.wording import capitalised
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import draw_row, page_of
from pegwaterloo.render.theme import Role

_BESTS, _RECENT = "Best results", "Recent games"
_MARKS: dict[str, tuple[str, Role]] = {WON: ("✓", "good"), LOST: ("×", "bad"), DRAWN: ("=", "text")}


def draw(canvas: Canvas, body: Area, board: Scoreboard) -> None:
    chrome.header(canvas, "Scoreboard")
    air = int(body.height > 12)
    whole = body._replace(y=body.y + air, height=body.height - 2 * air)
    whole = whole.centred(min(body.width - 2, 110), 32)
    # A short window has room only for the rows that have a game.
    tallies = {name: row for name, row in board.tallies.items() if any(row) or whole.height >= 16}
    _tallies(canvas, whole.centred(54, whole.height), tallies)
    above = len(tallies) + 1 + (whole.height - len(tallies) > 6) if tallies else 0
    lists = whole._replace(y=whole.y + above, height=whole.height - above)
    if whole.width >= 76:
        left, right = lists.split(lists.width * 5 // 9, gap=3)
        _list(canvas, left, board, _RECENT)
        _list(canvas, right, board, _BESTS)
        for y in range(lists.y, lists.bottom):
            canvas.put(left.right, y, "│", "frame")
    else:
        _list(canvas, lists, board, _BESTS if board.is_on_bests and board.bests else _RECENT)
    if board.recent or board.bests:
        ended, saved = board.record
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(ended))
        about = f"{when}  {games.title(saved)}: {games.outcome(saved)}"
        chrome.message(canvas, [(about + ", assisted" * saved.assisted, "text")])


def _tallies(canvas: Canvas, area: Area, tallies: dict[str, Tally]) -> None:
    x, gap = area.right, 3 if area.width >= 50 else 1
    for heading in reversed(Tally._fields) if tallies else ():
        counts = [str(getattr(tally, heading)) for tally in tallies.values()]
        canvas.put(x - len(heading), area.y, capitalised(heading), "quiet")
        for y, count in enumerate(counts, area.y + 1):
            canvas.put(x - len(count), y, count, "quiet" if count == "0" else "strong")
        x -= max(map(len, [heading, *counts])) + gap
    for y, name in enumerate(tallies, area.y + 1):
        canvas.put(area.x, y, canvas.clipped(capitalised(name), x - area.x), "accent")


def _list(canvas: Canvas, area: Area, board: Scoreboard, heading: str) -> None:
    records, first = (board.bests, len(board.recent)) if heading == _BESTS else (board.recent, 0)
    canvas.put(area.x, area.y, heading, "accent")
    area = area._replace(y=area.y + 1, height=area.height - 1)
    if not records:
        canvas.put(area.x + 2, area.y, "None yet", "quiet")
    selected = board.selected - first
    in_view = selected if 0 <= selected < len(records) else 0
    for y, row in enumerate(page_of(canvas, area, len(records), in_view), area.y):
        saved = records[row].saved
        mark, role = _MARKS[saved.result]
        label, status = games.title(saved), games.outcome(saved) + ", assisted" * saved.assisted
        line = area._replace(y=y)
        draw_row(canvas, line, first + row, f"{mark} {label}", status, row == selected, role)
        if row != selected:
            canvas.put(area.x + 2, y, mark, role)
