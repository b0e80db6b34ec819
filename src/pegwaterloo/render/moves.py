"""A list of the moves of a game."""

from collections.abc import Sequence

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import ListedMove
from pegwaterloo.render.canvas import Area, Canvas

WIDTH = 14


def draw(canvas: Canvas, area: Area, heading: str, entries: Sequence[ListedMove]) -> None:
    """Draw the moves around the selected one, or the last; and any others with a flag."""
    canvas.put(area.x, area.y, heading * bool(entries), "quiet")
    rows = [
        (e, at, line) for e in entries for at, line in enumerate(_lines(canvas, e, area.width - 3))
    ]
    room, last = area.height - 1, 0 if entries and entries[0].target else len(rows)
    middle = next((at for at, (entry, *_) in enumerate(rows) if entry.is_selected), last)
    first = max(0, min(middle - room // 2, len(rows) - room))
    pinned = 2 if room > 2 else 0  # else they would hide the selected one
    above, below = (
        [row for row in part if row[0].flag][:pinned]
        for part in (rows[:first], rows[first + room :])
    )
    shown = above + rows[first + len(above) : first + room - len(below)] + below
    for y, (entry, at, line) in enumerate(shown, area.y + 1):
        canvas.put(area.x, y, "" if at else f"{entry.number:2}", "quiet")
        canvas.put(area.x + 3, y, line, entry.tone, reverse=entry.is_selected)
        if entry.target:
            canvas.on_click(area._replace(y=y, height=1), Click(entry.target))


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
