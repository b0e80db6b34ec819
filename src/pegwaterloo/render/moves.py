"""A list of the moves of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import ListedMove
from pegwaterloo.render.canvas import Area, Canvas

WIDTH = 14
_SHORTEST_PAGE = 4
_MOST_PINNED = 3
_BESIDE = {"slip": "slip"}  # what a flag adds to its move
_UNDER = {"why": "╰ see why"}  # or says on a row of its own


class _Row(NamedTuple):
    move: ListedMove
    is_first: bool  # of the rows that the move takes
    text: str
    is_caption: bool = False
    is_by_gap: bool = False  # moves are left out between it and a pinned row


def draw(
    canvas: Canvas,
    area: Area,
    heading: str,
    moves: Sequence[ListedMove],
    follows_end: bool = False,
    turns_pages: bool = False,
) -> None:
    """Draw the moves around the selected one, or else the last or the first that fit."""
    if not moves:
        return
    canvas.put(area.x, area.y, heading, "quiet")
    rows = [row for move in moves for row in _rows(canvas, move, area.width - 3)]
    room = area.height - 1
    selected = (at for at, row in enumerate(rows) if row.move.is_selected)
    middle = next(selected, len(rows) if follows_end else 0)
    first = max(0, min(middle - room // 2, len(rows) - room))
    if turns_pages and _SHORTEST_PAGE <= room < len(rows):
        first = _top_of_page(middle, room)
    # Drawn first, so that it gives way to a move that fills its row.
    if not follows_end and first + room < len(rows):
        canvas.put(area.right - 1, area.bottom - 1, "▼", "quiet")
    for y, (move, is_first, text, is_caption, is_by_gap) in enumerate(
        _in_sight(rows, first, room, 1 if turns_pages else _MOST_PINNED), area.y + 1
    ):
        if is_first and move.number and (move.is_selected or not is_by_gap):
            canvas.put(area.x, y, f"{move.number:2}", "quiet")
            if move.is_legend:
                canvas.paint(area.x + 1, y, str(move.number), canvas.theme.tile(move.tone))
        if is_by_gap:
            canvas.put(area.x + (2 if move.is_selected else 1), y, "…", "quiet")
        if is_caption:
            canvas.put(area.x + 3, y, text, "quiet")
        else:
            canvas.put(
                area.x + 3,
                y,
                text,
                "text" if move.is_legend else move.tone,
                reverse=move.is_selected,
            )
        if move.target:
            canvas.on_click(area._replace(y=y, height=1), Click(move.target))


def _top_of_page(selected: int, room: int) -> int:
    """Pages overlap, so a row stands on each side of the selected one, for a flag to be pinned to.

    They turn by an even count, which leaves each army's colour on its rows.
    """
    turn = (room - 2) // 2 * 2
    return max(0, selected - 1) // turn * turn


def _in_sight(rows: list[_Row], first: int, room: int, most: int) -> list[_Row]:
    """The nearest rows with a flag stay in sight, at the top or the bottom."""
    pinned = min(most, (room - 1) // 2)  # else they would hide the selected one
    above = [row for row in reversed(rows[:first]) if row.move.flag][:pinned][::-1]
    below = [row for row in rows[first + room :] if row.move.flag][:pinned]
    run = rows[first + len(above) : first + room - len(below)]
    for end, pins in ((0, above), (-1, below)):
        if pins:
            run[end] = run[end]._replace(is_by_gap=True)
    return above + run + below


def _rows(canvas: Canvas, move: ListedMove, width: int) -> list[_Row]:
    flags = move.flag.split()
    army = [canvas.theme.glyphs[move.tone][0]] if move.who else []
    words = [*army, move.text, *(_BESIDE[flag] for flag in flags if flag in _BESIDE)]
    rows = [_Row(move, at == 0, text) for at, text in enumerate(_lines(" ".join(words), width))]
    return rows + [_Row(move, False, _UNDER[flag], True) for flag in flags if flag in _UNDER]


def _lines(text: str, width: int) -> list[str]:
    """A long run breaks before a dash."""
    lines = [""]
    for part in text.replace("-", "|-").replace(" ", "| ").split("|"):
        if len(lines[-1] + part) > width:
            lines.append("")
        lines[-1] += part
    return lines
