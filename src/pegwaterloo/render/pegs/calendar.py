"""The daily puzzle's calendar, with a preview of the day selected."""

from datetime import date

from pegwaterloo.control.events import Click
from pegwaterloo.control.pegs.calendar import Calendar
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.engine.pegs.daily import daily_puzzle
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import menu
from pegwaterloo.render.theme import Role

_DAY_WIDTH = 5
_WIDTH = 7 * _DAY_WIDTH
_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"


def draw(canvas: Canvas, body: Area, page: Calendar) -> None:
    chrome.header(canvas, "Peg solitaire", "Daily puzzle")
    puzzle, area = daily_puzzle(page.day.isoformat()), body
    if body.width >= 60:
        area, preview = menu.beside_preview(body, _WIDTH)
        menu.draw_preview(canvas, preview, puzzle)
    step = 2 if body.height >= 19 else 1
    area = area.centred(_WIDTH, 2 + 8 * step)
    canvas.put(area.x + 1, area.y, f"{page.day:%B} {page.day.year}", "accent")
    for column, weekday in enumerate(_WEEKDAYS):
        canvas.put(area.x + 1 + column * _DAY_WIDTH, area.y + step, weekday, "quiet")
    for at, day in enumerate(page.month, page.month[0].weekday()):
        week, column = divmod(at, 7)
        _day(canvas, area.x + column * _DAY_WIDTH, area.y + (2 + week) * step, day, page)
    alone = sum(not win.assisted for win in page.wins.values())
    figures = [("Days won", str(alone)), ("Run", counted(page.run, "day"))]
    chrome.panel(canvas, Area(area.x + 1, area.bottom - 2, _WIDTH, 2), figures)
    win = page.wins.get(page.day)
    status = PegGame.outcome(win) + " with help" * win.assisted if win else "not won yet"
    when = "Today" if page.day == page.today else page.day.isoformat()
    facts = f"{counted(puzzle.start.pegs_left, 'peg')}; finish {puzzle.goal}"
    chrome.message(canvas, [(f"{when}: {status}. {facts}.", "text")])


def _day(canvas: Canvas, x: int, y: int, day: date, page: Calendar) -> None:
    win = page.wins.get(day)
    mark = " " if not win else "+" if win.assisted else "✓"
    role: Role = "good" if win else "quiet" if day > page.today else "text"
    canvas.put(x, y, f" {day.day:2}{mark}", "selected" if day == page.day else role)
    if day <= page.today:
        canvas.on_click(Area(x, y, _DAY_WIDTH, 1), Click(day.toordinal()))
