"""A peg board with a panel beside it, and the moves played."""

from collections.abc import Sequence

from pegwaterloo.control.scene import Entry, Message, PegTable
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs.board import BoardView, largest_view

_NARROW_PANEL, _PANEL, _LEAST_FOR_TEXT, _PANEL_WITH_TEXT = 14, 19, 22, 34
_PANEL_ROWS = 16
_LIST_WIDTH = 14


def draw(canvas: Canvas, body: Area, table: PegTable) -> Message:
    """Returns any text that found no room beside the board."""
    view, panel, lists = _lay_out(body, table)
    view.draw(canvas, table.diagram, table.targets)
    canvas.focus = view.place_of(table.focus)
    figures, notes = list(table.figures), list(table.notes)
    board = table.diagram.position.board
    if board.grid.is_staggered and view.scale.down == 1 and "Cursor" not in dict(figures):
        figures.insert(0, ("Cursor", table.focus.name))  # there is no room to name every hole
    is_beside = panel.width >= _LEAST_FOR_TEXT
    notes += [(table.text, "text")] * is_beside
    legend = [
        (f"{group.signs[0]} {group.name}", group.tone)
        for group in table.diagram.groups
        if group.name
    ]
    gap: Message = (
        [(" ", "text")] if legend and view.scale.down > 1 and any(text for text, _ in notes) else []
    )
    chrome.panel(canvas, panel, figures, [*notes, *gap, *legend])
    for area, (heading, entries) in zip(lists, table.lists.items(), strict=False):
        _draw_list(canvas, area, heading, entries)
    return [(table.text, "text")] if table.text and not is_beside else []


def _lay_out(body: Area, table: PegTable) -> tuple[BoardView, Area, list[Area]]:
    """The largest board that leaves room for a panel, that panel, and the lists that fit."""
    board, room = table.diagram.position.board, body._replace(width=body.width - _NARROW_PANEL - 2)
    view = largest_view(board, room)
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + _NARROW_PANEL + 2, view.height)
    spare = body.width - view.width
    widths = [max(_NARROW_PANEL, min(_PANEL_WITH_TEXT if table.text else _PANEL, spare - 4))]
    widths += [_LIST_WIDTH] * min(
        len(table.lists), max(0, spare - widths[0] - 4) // (_LIST_WIDTH + 2)
    )
    gap = min((spare - sum(widths) + 1) // (len(widths) + 1), 8)
    whole = body.centred(view.width + sum(widths) + gap * len(widths), body.height)
    place, beside = whole.split(view.width, gap)
    beside = beside.centred(beside.width, max(_PANEL_ROWS, view.height - 2 * view.scale.down))
    if body.height < _PANEL_ROWS:  # keep to the top, and leave the rest for a long message
        place = place._replace(height=view.height)
    columns = []
    for width in widths:
        column, beside = beside.split(width, gap)
        columns.append(column)
    return BoardView(board, view.scale, place), columns[0], columns[1:]


def _draw_list(canvas: Canvas, area: Area, heading: str, entries: Sequence[Entry]) -> None:
    """The last moves that fit, and any earlier one that has a flag."""
    canvas.put(area.x, area.y, heading * bool(entries), "quiet")
    rows = [
        (entry, at, line)
        for entry in entries
        for at, line in enumerate(_lines(entry, area.width - 3))
    ]
    hidden, shown = rows[: 1 - area.height], rows[1 - area.height :]
    flagged = [row for row in hidden if row[0].flag]
    for y, (entry, at, line) in enumerate(flagged + shown[len(flagged) :], area.y + 1):
        canvas.put(area.x, y, "" if at else f"{entry.number:2}", "quiet")
        canvas.put(area.x + 3, y, line, entry.tone)


def _lines(entry: Entry, width: int) -> list[str]:
    """A long run breaks before a dash."""
    lines = [""]
    for part in (
        f"{entry.text} {entry.flag}".strip().replace("-", "|-").replace(" ", "| ").split("|")
    ):
        if len(lines[-1] + part) > width:
            lines.append("")
        lines[-1] += part
    return lines
