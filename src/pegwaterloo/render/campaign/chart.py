"""A small graph of the estimate through a game. Bars rise for one army and hang for the other."""

from collections.abc import Sequence
from math import ceil

from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.campaign.scene import Chart
from pegwaterloo.render.canvas import Area, Canvas

LEAST_HEIGHT = 4  # the title, the axis, and a row on each side of it
_TITLE = "Estimate"
_SLIP = "×"
_WIDEST_BAR = 3
_SCALE = 3  # the columns before the bars


def draw(canvas: Canvas, area: Area, chart: Chart, sides: Sequence[int]) -> None:
    """The first of the sides is the one that an estimate above zero favours."""
    reach = (area.height - 2) // 2
    axis = area.y + 1 + reach
    _draw_title(canvas, area, chart)
    for side, y, figure in zip(sides, (axis - reach, axis + reach), ("+1", "-1"), strict=True):
        role = ARMY_TONES[side]
        canvas.put(canvas.put(area.x, y, canvas.theme.glyphs[role][0], role), y, figure, "quiet")
    canvas.put(area.x + _SCALE - 1, axis, "0", "quiet")
    columns = _columns(len(chart.estimates), area.width - _SCALE)
    for slip in chart.slips:
        _part_at(columns, slip + 1)
    present = _column_of(chart.at, columns)
    for column, places in enumerate(columns):
        x = area.x + _SCALE + column
        estimate = _estimate(chart, places)
        canvas.put(x, axis, "·" if estimate is None else "─", "quiet")
        if column == present:
            for y in range(axis - reach, axis + reach + 1):
                canvas.put(x, y, "┼" if y == axis else "│", "strong")
        if estimate is not None:
            _draw_bar(canvas, x, axis, estimate * reach, sides)
    for slip in chart.slips:
        column = _column_of(slip, columns)
        canvas.put(area.x + _SCALE + column, axis, _SLIP, "warm", reverse=column == present)


def _draw_title(canvas: Canvas, area: Area, chart: Chart) -> None:
    canvas.put(area.x, area.y, _TITLE, "quiet")
    key = f"{_SLIP} slip"
    if chart.slips and len(_TITLE) + 2 + len(key) <= area.width:
        canvas.put(area.x + len(_TITLE) + 2, area.y, key, "warm")


def _columns(count: int, width: int) -> list[range]:
    """For each column, the places in the game that it stands for."""
    width = min(width, count * _WIDEST_BAR)
    columns = []
    for column in range(width):
        first = column * count // width
        columns.append(range(first, max(first + 1, (column + 1) * count // width)))
    return columns


def _part_at(columns: list[range], place: int) -> None:
    """Have a column start at that place, so that a change there is not lost inside one."""
    for column, places in enumerate(columns[:-1]):
        if place in places[1:]:
            columns[column] = range(places.start, place)
            columns[column + 1] = range(place, columns[column + 1].stop)
            return


def _estimate(chart: Chart, places: range) -> float | None:
    """The present one, a slip's, or else the strongest. An average would hide a swing."""
    around_slips = (place for slip in chart.slips for place in (slip + 1, slip))
    for place in (chart.at, *around_slips):
        if place in places:
            return chart.estimates[place]
    known = [each for at in reversed(places) if (each := chart.estimates[at]) is not None]
    return max(known, key=abs, default=None)


def _column_of(place: int, columns: Sequence[range]) -> int:
    found = [column for column, places in enumerate(columns) if place in places]
    return found[len(found) // 2]


def _draw_bar(canvas: Canvas, x: int, axis: int, rows: float, sides: Sequence[int]) -> None:
    """So many rows up from the axis, or down if it is negative, to the nearest half."""
    halves = round(2 * abs(rows))
    side, step, tip = (sides[0], -1, "▄") if rows > 0 else (sides[1], 1, "▀")
    for row in range(1, ceil(halves / 2) + 1):
        canvas.put(x, axis + step * row, "█" if 2 * row <= halves else tip, ARMY_TONES[side])
