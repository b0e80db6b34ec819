"""Menus and forms, each with its picture."""

from pegwaterloo.control.events import Click
from pegwaterloo.control.scene import Diagram, Listing
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.render.battle import bombs
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import board, legend, pieces
from pegwaterloo.render.theme import Role

_PEG = ("█▀▀▄ █▀▀▀ ▄▀▀▀ ", "█▄▄▀ █▀▀  █ ▀█ ", "█    █▄▄▄ ▀▄▄█ ")
_WATERLOO = (
    "█   █ ▄▀▀▄ ▀▀█▀▀ █▀▀▀ █▀▀▄ █    ▄▀▀▄ ▄▀▀▄",
    "█ ▄ █ █▄▄█   █   █▀▀  █▄▄▀ █    █  █ █  █",
    "▀▄▀▄▀ █  █   █   █▄▄▄ █  █ █▄▄▄ ▀▄▄▀ ▀▄▄▀",
)
_MOTTO = "Two games, and a coach that tells the truth"
_MENU_WIDTH = 54
_STATUS_COLUMN = 17  # of the title's menu
_FORM_WIDTH = 30
_PAGE = 20  # one grade of the ladder; a short window shows half
_BAR = 10
_ROW_MARGINS = 4


def draw(canvas: Canvas, body: Area, listing: Listing) -> None:
    rows = min(len(listing.rows), _PAGE)
    if rows == _PAGE and body.height < _PAGE + 2:
        rows //= 2
    match listing.ornament:
        case "title":
            area = _title(canvas, body, listing)
        case "look":
            area = _beside_sample(canvas, body, rows)
        case "bombs":
            area = _under_bombs(canvas, body, rows)
        case Diagram() as diagram if diagram.marks:
            area = _beside_board(canvas, body, rows, diagram)
        case Diagram() as diagram:
            left = beside_preview(canvas, body, 32 if body.width >= 58 else 19, diagram)
            area = _over_bars(canvas, left, rows, listing)
        case None:
            widest = max(len(row.label + row.status) for row in listing.rows) + _ROW_MARGINS
            area = body.centred(min(body.width - 2, max(44, min(widest, 76))), rows)
    for y, at in enumerate(page_of(canvas, area, len(listing.rows), listing.selected), area.y):
        row = listing.rows[at]
        is_selected = at == listing.selected
        is_tight = bool(row.mark) and len(row.label + row.status) + _ROW_MARGINS > area.width
        status = row.mark if area.width < 30 or is_tight else row.status
        if listing.ornament == "title":  # these stand in a column, clear of the labels
            room = area.width - _STATUS_COLUMN - 1
            status = (status if len(status) <= room else row.mark[:room]).ljust(room)
        if listing.is_form:
            status = f"‹ {status} ›" if is_selected else f"{status}  "
        draw_row(canvas, area._replace(y=y), at, row.label, status, is_selected)


def draw_row(
    canvas: Canvas,
    area: Area,
    row: int,
    label: str,
    status: str,
    selected: bool,
    role: Role = "note",
) -> None:
    """One line of any list: a label on the left, a status on the right."""
    room = area.width - 3 - (len(status) + 1 if status else 0)
    if canvas.measure(label) > room:
        label = canvas.clipped(label, room - 1) + "…"
    if selected:
        canvas.put(area.x, area.y, "›".ljust(area.width), "selected")
        canvas.focus = area.x + 2, area.y
    canvas.put(area.x + 2, area.y, label, "selected" if selected else "text")
    canvas.put(area.right - len(status) - 1, area.y, status, "selected" if selected else role)
    canvas.on_click(area._replace(height=1), Click(row))


def page_of(canvas: Canvas, area: Area, length: int, selected: int) -> range:
    """The rows of a list to show, with arrows in the margin where there are more."""
    first = selected - selected % area.height
    if first:
        canvas.put(area.x - 1, area.y, "▲", "quiet")
    if first + area.height < length:
        canvas.put(area.x - 1, area.bottom - 1, "▼", "quiet")
    return range(first, min(first + area.height, length))


def beside_preview(canvas: Canvas, body: Area, width: int, diagram: Diagram) -> Area:
    """Draw a puzzle, and return so many columns to the left of it."""
    both = body.centred(min(body.width - 2, 120 if body.height >= 38 else 76), body.height)
    left, preview = both.split(width, gap=1)
    board.draw_preview(canvas, preview, diagram)
    return left


def _beside_board(canvas: Canvas, body: Area, rows: int, diagram: Diagram) -> Area:
    """Draw a position that a long message speaks of, and return room for the menu beside it."""
    is_wide = body.width >= 70
    width = 34 if is_wide else 16
    room = Area(0, body.y, body.width - width - 2, body.height - (2 if is_wide else 3))
    view = board.largest_view(diagram.position.board, room)
    whole = body.centred(view.width + width + (3 if is_wide else 1), body.height)
    place = whole._replace(
        width=view.width, y=body.y, height=max(view.height, room.height * is_wide)
    )
    view = board.BoardView(diagram.position.board, view.scale, place)
    view.draw(canvas, diagram)
    menu = Area(whole.right - width, view.area.y + (3 if is_wide else 0), width, rows)
    under = Area(menu.x + 2, menu.bottom + 1, width - 2, max(0, view.area.bottom - menu.bottom - 1))
    legend.draw(canvas, under, diagram)
    return menu


def _over_bars(canvas: Canvas, area: Area, rows: int, listing: Listing) -> Area:
    bars = listing.bars if area.holds(32, rows + len(listing.bars) + 1) else {}
    height = rows + 1 + len(bars) if bars else rows
    area = area.centred(area.width, height)
    for y, (name, (done, of)) in enumerate(bars.items(), area.y + rows + 1):
        canvas.put(area.x + 2, y, name, "quiet")
        canvas.put(area.x + 12, y, "·" * _BAR, "quiet")
        canvas.put(area.x + 12, y, "▄" * (done * _BAR // of), "good")
        canvas.put(area.right - 9, y, f"{done:2} of {of}")
    return area._replace(height=min(rows, area.height))


def _beside_sample(canvas: Canvas, body: Area, rows: int) -> Area:
    """Draw a sample board beside the form, or in a narrow window under it."""
    if body.width >= 64:
        both = body.centred(104 if body.holds(104, 30) else 70, body.height)
        form, sample = both.split(_FORM_WIDTH)
        form = form.centred(_FORM_WIDTH, rows)
    else:
        form = body.centred(_FORM_WIDTH, rows + 8)
        sample = form._replace(y=form.y + rows, height=form.height - rows)
    board.draw_sample(canvas, sample)
    return form


def _under_bombs(canvas: Canvas, body: Area, rows: int) -> Area:
    size = bombs.LARGE if body.height >= 24 else bombs.STANDARD
    crown = size.height + (2 if body.height > 12 else 1)
    whole = body.centred(_FORM_WIDTH, crown + rows)
    bombs.draw_pair(canvas, whole._replace(height=size.height), size)
    return whole._replace(y=whole.y + crown)


def _title(canvas: Canvas, body: Area, listing: Listing) -> Area:
    rows = len(listing.rows)
    width = _STATUS_COLUMN + max(len(row.status) for row in listing.rows) + 1
    is_roomy = body.holds(78, rows + 7)
    crown = 7 if is_roomy else max(0, min(body.height - rows, 2))
    is_grand = body.holds(140, 30)
    whole = body.centred(body.width, crown + max(rows, 16 if is_grand else 0))
    if crown:
        _logo(canvas, whole.y + (1 if is_roomy else 0), is_roomy and not canvas.theme.is_ascii)
    below = whole.below(crown)
    items = below.centred(min(width, _MENU_WIDTH, body.width - 2), rows)
    if is_roomy:
        canvas.put_centred(whole.y + 5, _MOTTO, "quiet")
    if is_grand:
        board.draw_sample(canvas, below._replace(x=items.x - 42, width=40))
        bombs.draw_pair(canvas, below._replace(x=items.right + 2, width=40), bombs.LARGE)
    elif is_roomy:
        middle = body.width // 2
        pieces.draw(canvas, pieces.Hole(middle - 35, whole.y + 2, pieces.LARGE), "peg")
        bombs.draw(canvas, Area(middle + 31, whole.y, 7, 4), bombs.STANDARD, PLAYER)
    return items


def _logo(canvas: Canvas, top: int, is_large: bool) -> None:
    lines = zip(_PEG, _WATERLOO, strict=True) if is_large else [("P E G ", "W A T E R L O O")]
    for y, (peg, waterloo) in enumerate(lines, top):
        x = canvas.put((canvas.width - len(peg + waterloo)) // 2, y, peg, "good")
        canvas.put(x, y, waterloo, "bad")
