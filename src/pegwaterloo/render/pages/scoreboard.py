"""The scoreboard's screen."""

import time

from pegwaterloo.control import games
from pegwaterloo.control.archive import Tally
from pegwaterloo.control.pages.scoreboard import Scoreboard
from pegwaterloo.engine.wording import capitalised
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.lists import draw_row, page_of

_TALLY_ROWS = 5
_BESTS, _RECENT = "Best results", "Recent games"


def draw(canvas: Canvas, body: Area, board: Scoreboard) -> None:
    chrome.header(canvas, "Scoreboard")
    air = int(body.height > 12)
    whole = body._replace(y=body.y + air, height=body.height - 2 * air)
    whole = whole.centred(min(body.width - 2, 100), 30)
    lists = whole._replace(y=whole.y + _TALLY_ROWS, height=whole.height - _TALLY_ROWS)
    if whole.width >= 76:
        _tallies(canvas, whole.centred(54, whole.height), board)
        left, right = lists.split(lists.width // 2, gap=3)
        _list(canvas, left, board, _RECENT)
        _list(canvas, right, board, _BESTS)
    else:
        _tallies(canvas, whole, board)
        _list(canvas, lists, board, _BESTS if board.is_on_bests and board.bests else _RECENT)
    if board.recent or board.bests:
        ended, saved = board.record
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(ended))
        aid = ", assisted" if saved.assisted else ""
        about = f"{when}  {games.title(saved)}: {games.outcome(saved)}{aid}"
        chrome.message(canvas, [(about, "text")])


def _tallies(canvas: Canvas, area: Area, board: Scoreboard) -> None:
    canvas.put(area.x, area.y, "Waterloo", "accent")
    for y, level in enumerate(board.tallies, area.y + 1):
        canvas.put(area.x + 2, y, capitalised(level))
    x = area.x + 10
    gap = (area.width - 10 - len("".join(Tally._fields))) // len(Tally._fields)
    for column, heading in enumerate(Tally._fields):
        x += len(heading) + gap
        canvas.put(x - len(heading), area.y, capitalised(heading), "quiet")
        for y, tally in enumerate(board.tallies.values(), area.y + 1):
            canvas.put(x - len(str(tally[column])), y, str(tally[column]), "strong")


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
        label, status = games.title(saved), games.outcome(saved) + ", assisted" * saved.assisted
        draw_row(canvas, area._replace(y=y), first + row, label, status, row == selected)
