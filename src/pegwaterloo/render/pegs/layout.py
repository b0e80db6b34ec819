"""A peg board with a panel beside it, and the moves played."""

from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import Facts, Lists, Message, Phrase
from pegwaterloo.control.sentences import shown
from pegwaterloo.render import chrome, moves
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs import figure, legend
from pegwaterloo.render.pegs.board import BoardView, largest_view

_NARROW_PANEL = 14
_PANEL = 19
_LEAST_FOR_TEXT = 22
_PANEL_WITH_TEXT = 34
_PANEL_ROWS = 16
_LEAST_GAP = 2
_WIDEST_GAP = 4
_LEAST_LIST = 3
_FACTS_OVER_FIGURE = 2  # in a short window


def draw(canvas: Canvas, body: Area, scene: PegScene, lists: Lists) -> Message:
    """Returns any text that found no room beside the board."""
    view, panel, columns = _lay_out(body, scene, len(lists))
    text: list[Phrase] = [(scene.text, "text")] if shown(scene.text) else []
    is_beside = panel.width >= _LEAST_FOR_TEXT
    notes = [*scene.notes, *text] if is_beside else list(scene.notes)
    is_short = body.height < _PANEL_ROWS
    diagram = scene.diagram
    rest = panel
    if _has_room_for_figure(scene, panel, [*notes, *legend.phrases(diagram)], is_short):
        rest = _draw_with_figure(canvas, panel, scene, notes, is_short)
        diagram = diagram._replace(finish=())
    elif not (is_short and scene.is_plan):  # there its steps matter more than the facts
        rest = chrome.panel(canvas, panel, _facts(scene), notes)
    if not (is_short and scene.is_plan) and legend.phrases(diagram):
        is_tight = view.scale.down == 1 and any(shown(words) for words, _ in notes)
        rest = legend.draw(canvas, rest.below(-1 if is_tight else 0), diagram)
    view.draw(canvas, diagram, scene.targets)
    canvas.focus = view.place_of(scene.focus)
    foot = max(view.area.bottom, panel.y + _PANEL_ROWS)  # a list never pushes the message down
    rest = rest._replace(height=min(rest.height, foot - rest.y))
    is_crowded = is_short and (scene.is_in_play or rest.y > panel.y + _LEAST_LIST)
    if rest.height >= _LEAST_LIST and not is_crowded:
        columns = [rest, *(column.below(rest.y - column.y) for column in columns)]
        _draw_lists(canvas, columns, lists, scene.is_in_play)
    return [] if is_beside else text


def _has_room_for_figure(scene: PegScene, area: Area, notes: Message, is_short: bool) -> bool:
    """Whether there is a figure, and its picture fits. If not, the board marks its holes."""
    board = scene.diagram.position.board
    rows = board.height + chrome.panel_rows((), notes, area.width)
    rows += _FACTS_OVER_FIGURE if is_short else chrome.panel_rows(_facts(scene), (), area.width) + 2
    return bool(scene.diagram.figure) and area.holds(figure.width(board), rows)


def _draw_with_figure(
    canvas: Canvas, area: Area, scene: PegScene, notes: Message, is_short: bool
) -> Area:
    """The facts, the figure and the notes. Returns the room that is left."""
    board = scene.diagram.position.board
    if is_short:
        chrome.panel(canvas, area, _facts(scene)[:_FACTS_OVER_FIGURE])
        area = area.below(_FACTS_OVER_FIGURE)
    else:
        area = chrome.panel(canvas, area, _facts(scene))
    figure.draw(canvas, area._replace(width=min(area.width, _PANEL)), board, scene.diagram.figure)
    return chrome.panel(canvas, area.below(board.height + (0 if is_short else 1)), (), notes)


def _draw_lists(canvas: Canvas, columns: list[Area], lists: Lists, follows_end: bool) -> None:
    headings = list(lists)
    if len(columns) < len(lists):
        headings.sort(key=lambda heading: not any(move.is_selected for move in lists[heading]))
    for area, heading in zip(columns, headings, strict=False):
        moves.draw(canvas, area, heading, lists[heading], follows_end)


def _facts(scene: PegScene) -> Facts:
    if scene.cursor_name:
        return [*scene.facts, ("Cursor", scene.cursor_name)]
    diagram = scene.diagram
    if diagram.position.board.grid.is_staggered and diagram.marks.get(scene.focus) == "cursor":
        return [("Cursor", scene.focus.name), *scene.facts]  # a slant is hard to follow by eye
    return scene.facts


def _lay_out(body: Area, scene: PegScene, lists: int) -> tuple[BoardView, Area, list[Area]]:
    """The largest board that leaves room for a panel, that panel, and any further lists that fit.

    Together they are centred. The first list goes at the foot of the panel.
    """
    board = scene.diagram.position.board
    least_beside = _NARROW_PANEL + _LEAST_GAP + 1
    room = body._replace(width=body.width - least_beside)
    view = largest_view(board, room)
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + least_beside, view.height)
    spare = body.width - view.width
    widths = [min(_PANEL, spare - _LEAST_GAP - 1)]
    if lists > 1 and spare >= 2 * (_PANEL + _LEAST_GAP):
        widths.append(_PANEL)
    gap = max(_LEAST_GAP, min((spare - sum(widths)) // (len(widths) + 1), _WIDEST_GAP))
    whole = body.centred(view.width + sum(widths) + gap * len(widths), body.height)
    place, beside = whole.split(view.width, gap)
    if scene.text and len(widths) == 1:  # it takes the margin, so that the board stays still
        widths = [max(widths[0], min(_PANEL_WITH_TEXT, body.right - beside.x - 1))]
    if body.height < _PANEL_ROWS:  # keep to the top, and leave the rest for a long message
        place = place._replace(height=view.height)
    else:
        rows = max(_PANEL_ROWS, view.height - 2 * view.scale.down)
        beside = beside.centred(beside.width, rows)
        if scene.diagram.figure:
            beside = beside._replace(height=min(rows + 2, body.bottom - beside.y))
    columns = []
    for width in widths:
        column, beside = beside.split(width, gap)
        columns.append(column)
    return BoardView(board, view.scale, place), columns[0], columns[1:]
