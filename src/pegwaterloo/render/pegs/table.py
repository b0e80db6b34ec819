"""A peg board with a panel beside it, and the moves played."""

from pegwaterloo.control.scene import Message, PegTable
from pegwaterloo.render import chrome, moves
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs.board import BoardView, largest_view

_NARROW_PANEL, _PANEL, _LEAST_FOR_TEXT, _PANEL_WITH_TEXT = 16, 19, 22, 34
_PANEL_ROWS = 16


def draw(canvas: Canvas, body: Area, table: PegTable) -> Message:
    """Returns any text that found no room beside the board."""
    view, panel, lists = _lay_out(body, table)
    view.draw(canvas, table.diagram, table.targets)
    canvas.focus = view.place_of(table.focus)
    facts, notes = list(table.facts), list(table.notes)
    board = table.diagram.position.board
    if board.grid.is_staggered and view.scale.down == 1 and "Cursor" not in dict(facts):
        facts.insert(0, ("Cursor", table.focus.name))  # there is no room to name every hole
    is_beside = panel.width >= _LEAST_FOR_TEXT
    notes += [(table.text, "text")] * is_beside
    legend = [
        (f"{group.signs[0]} {group.name.removesuffix(group.signs[0])}", group.tone)
        for group in table.diagram.groups
        if group.name
    ]
    gap: Message = (
        [(" ", "text")] if legend and view.scale.down > 1 and any(text for text, _ in notes) else []
    )
    listed = list(table.lists.items())
    is_review = any(entry.target for _, entries in listed for entry in entries[:1])
    if is_review and len(lists) < len(listed) and not legend:
        lists.insert(0, panel)  # there the moves matter more than the facts
    else:
        chrome.panel(canvas, panel, facts, [*notes, *gap, *legend])
    if len(lists) < len(listed):
        listed.sort(key=lambda each: not any(entry.is_selected for entry in each[1]))
    for area, (heading, entries) in zip(lists, listed, strict=False):
        moves.draw(canvas, area, heading, entries)
    return [(table.text, "text")] if table.text and not is_beside else []


def _lay_out(body: Area, table: PegTable) -> tuple[BoardView, Area, list[Area]]:
    """The largest board that leaves room for a panel, that panel, and the lists that fit."""
    board, room = table.diagram.position.board, body._replace(width=body.width - _NARROW_PANEL - 1)
    view = largest_view(board, room)
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + _NARROW_PANEL + 1, view.height)
    spare = body.width - view.width
    widths = [max(_NARROW_PANEL, min(_PANEL_WITH_TEXT if table.text else _PANEL, spare - 4))]
    widths += [moves.WIDTH] * min(
        len(table.lists), max(0, spare - widths[0] - 4) // (moves.WIDTH + 2)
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
