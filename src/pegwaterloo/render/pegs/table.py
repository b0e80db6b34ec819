"""A peg board with a panel beside it, and the jumps played."""

from collections.abc import Sequence

from pegwaterloo.control.keys import Binding
from pegwaterloo.control.scene import Message, PegTable, Played
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs.board import BoardView, largest_view

_NARROW_PANEL = 14
_PANEL_ROWS = 16
_LIST_WIDTH = 13
_LEAST_FOR_TEXT = 22
_ROWS_UNDER = 3  # for a lesson's text, besides those of the message


def draw(
    canvas: Canvas, body: Area, table: PegTable, keys: Sequence[Binding], message: Message
) -> Message:
    """Returns the message, whose place a lesson's text may take."""
    diagram, figures, notes = table.diagram, list(table.figures), list(table.notes)
    board = diagram.position.board
    view, panel, played = _lay_out(board, body, table.notes_width, table.played is not None)
    if table.text and panel.width < _LEAST_FOR_TEXT:
        view, panel, _ = _lay_out(board, body._replace(height=max(8, body.height - _ROWS_UNDER)))
        message = message or [(table.text, "text")]
    elif table.text:
        notes += [(table.text, "text")] if notes else []
        message = message or [(table.aside, "text")]
    if table.text and diagram.package:
        box = "│ │" if view.scale.down == 1 else "║ ║"
        notes += [(" ", "text"), (f"{box} block", "note"), ("~ ~ catalyst", "hint")]
    if table.cursor_name and board.grid.is_staggered and view.scale.down == 1:
        figures.insert(0, ("Cursor", table.cursor_name))
    view.draw(canvas, diagram, table.targets)
    chrome.panel(canvas, panel, figures, notes, keys)
    if played:
        _draw_played(canvas, played, table.played or ())
    return message


def _lay_out(
    board: Board, body: Area, panel_width: int = 19, has_list: bool = False
) -> tuple[BoardView, Area, Area | None]:
    """The largest board that leaves room for a panel, that panel, and any room for the list."""
    room = body._replace(width=body.width - _NARROW_PANEL - 2)
    view = largest_view(board, room)
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + _NARROW_PANEL + 2, view.height)
    spare = body.width - view.width
    widths = [max(_NARROW_PANEL, min(panel_width, spare - 4))]
    widths += [_LIST_WIDTH] * (has_list and spare >= panel_width + _LIST_WIDTH + 6)
    gap = min((spare - sum(widths)) // (len(widths) + 1), 8)
    whole = body.centred(view.width + sum(widths) + gap * len(widths), body.height)
    place, beside = whole.split(view.width, gap)
    beside = beside.centred(beside.width, max(_PANEL_ROWS, view.height - 2 * view.scale.down))
    panel, played = beside.split(widths[0], gap)
    return BoardView(board, view.scale, place), panel, played if widths[1:] else None


def _draw_played(canvas: Canvas, area: Area, played: Sequence[Played]) -> None:
    """The last jumps that fit. The number of one that goes on with a run is left out."""
    canvas.put(area.x, area.y, "Played", "quiet")
    shown = list(enumerate(played, 1))[1 - area.height :]
    shown[:1] = [each for each in enumerate(played[: -len(shown)], 1) if each[1].is_slip] or shown[
        :1
    ]
    for y, (number, (text, is_run, is_slip)) in enumerate(shown, area.y + 1):
        if is_slip:
            canvas.put(area.x, y, f"{number:2} {text} lost", "bad")
        else:
            canvas.put(area.x, y, "" if is_run and y > area.y + 1 else f"{number:2}", "quiet")
            canvas.put(area.x + 3, y, text, "strong" if number == len(played) else "text")
