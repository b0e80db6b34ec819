"""A peg board with a panel beside it, and the moves played."""

from pegwaterloo.control.pegs.scene import PegTable
from pegwaterloo.control.scene import Facts, Lists, Message, Phrase
from pegwaterloo.control.sentences import shown
from pegwaterloo.render import chrome, moves
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs.board import BoardView, largest_view

_NARROW_PANEL = 16
_PANEL = 19
_LEAST_FOR_TEXT = 22
_PANEL_WITH_TEXT = 34
_PANEL_ROWS = 16


def draw(canvas: Canvas, body: Area, table: PegTable, lists: Lists) -> Message:
    """Returns any text that found no room beside the board."""
    view, panel, columns = _lay_out(body, table, len(lists))
    view.draw(canvas, table.diagram, table.targets)
    canvas.focus = view.place_of(table.focus)
    text: list[Phrase] = [(table.text, "text")] if shown(table.text) else []
    is_beside = panel.width >= _LEAST_FOR_TEXT
    notes = [*table.notes, *text] if is_beside else list(table.notes)
    legend = _legend(table)
    if legend and view.scale.down > 1 and any(shown(words) for words, _ in notes):
        notes.append((" ", "text"))
    is_short_of_room = len(columns) < len(lists)
    has_much_to_say = legend or text or any(shown(words) for words, _ in table.notes)
    if is_short_of_room and not table.is_in_play and (table.is_plan or not has_much_to_say):
        columns.insert(0, panel)  # there the moves matter more than the facts
    else:
        chrome.panel(canvas, panel, _facts(table, view), notes + legend)
    headings = list(lists)
    if len(columns) < len(lists):
        headings.sort(key=lambda heading: not any(move.is_selected for move in lists[heading]))
    for area, heading in zip(columns, headings, strict=False):
        moves.draw(canvas, area, heading, lists[heading], table.is_in_play)
    return [] if is_beside else text


def _facts(table: PegTable, view: BoardView) -> Facts:
    if table.cursor_name:
        return [*table.facts, ("Cursor", table.cursor_name)]
    if table.diagram.position.board.grid.is_staggered and view.scale.down == 1:
        return [("Cursor", table.focus.name), *table.facts]  # there is no room to name every hole
    return table.facts


def _legend(table: PegTable) -> list[Phrase]:
    return [
        (f"{group.signs[0]} {group.name.removesuffix(group.signs[0])}", group.tone)
        for group in table.diagram.groups
        if group.name and not group.is_listed
    ]


def _lay_out(body: Area, table: PegTable, lists: int) -> tuple[BoardView, Area, list[Area]]:
    """The largest board that leaves room for a panel, that panel, and the lists that fit."""
    board = table.diagram.position.board
    room = body._replace(width=body.width - _NARROW_PANEL - 1)
    view = largest_view(board, room)
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + _NARROW_PANEL + 1, view.height)
    spare = body.width - view.width
    widths = [max(_NARROW_PANEL, min(_PANEL_WITH_TEXT if table.text else _PANEL, spare - 4))]
    list_width = moves.WIDTH
    if table.is_plan:  # packages have longer names than moves
        widths = [_NARROW_PANEL]
        list_width = _PANEL
    room_for_lists = max(0, spare - widths[0] - 4) // (list_width + 2)
    widths += [list_width] * min(lists, room_for_lists)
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
