"""A list of the moves of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import ListedMove
from pegwaterloo.render.canvas import Area, Canvas

WIDTH = 14


class _Row(NamedTuple):
    move: ListedMove
    is_first: bool  # of the rows that the move takes
    text: str


def draw(
    canvas: Canvas, area: Area, heading: str, moves: Sequence[ListedMove], follows_end: bool = False
) -> None:
    """Draw the moves around the selected one, or else the last or the first that fit."""
    if not moves:
        return
    canvas.put(area.x, area.y, heading, "quiet")
    rows = [
        _Row(move, at == 0, text)
        for move in moves
        for at, text in enumerate(_lines(canvas, move, area.width - 3))
    ]
    room = area.height - 1
    selected = (at for at, row in enumerate(rows) if row.move.is_selected)
    middle = next(selected, len(rows) if follows_end else 0)
    first = max(0, min(middle - room // 2, len(rows) - room))
    for y, (move, is_first, text) in enumerate(_in_sight(rows, first, room), area.y + 1):
        if is_first and move.number:
            canvas.put(area.x, y, f"{move.number:2}", "quiet")
        canvas.put(area.x + 3, y, text, move.tone, reverse=move.is_selected)
        if move.target:
            canvas.on_click(area._replace(y=y, height=1), Click(move.target))
    if not follows_end and first + room < len(rows):
        canvas.put(area.right - 1, area.bottom - 1, "▼", "quiet")


def _in_sight(rows: list[_Row], first: int, room: int) -> list[_Row]:
    """Rows with a flag stay in sight, at the top or the bottom."""
    pinned = 2 if room > 2 else 0  # else they would hide the selected one
    above = [row for row in rows[:first] if row.move.flag][:pinned]
    below = [row for row in rows[first + room :] if row.move.flag][:pinned]
    return above + rows[first + len(above) : first + room - len(below)] + below


def _lines(canvas: Canvas, entry: ListedMove, width: int) -> list[str]:
    """A long run breaks before a dash."""
    army = canvas.theme.glyphs[entry.tone][0] if entry.who else ""
    lines = [""]
    for part in (
        f"{army} {entry.text} {entry.flag}".strip().replace("-", "|-").replace(" ", "| ").split("|")
    ):
        if len(lines[-1] + part) > width:
            lines.append("")
        lines[-1] += part
    return lines
