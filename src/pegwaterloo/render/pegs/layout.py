"""What every peg screen lays out: the board, a panel beside it, and the jumps played."""

from pegwaterloo.control.pegs.play import WIN_FRAMES, PegPlay
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs.board import BoardView, largest_view
from pegwaterloo.render.pegs.pieces import CHOSEN, CURSOR, HINT, OPEN, Brackets, jump_roles
from pegwaterloo.render.theme import Role

_NARROW_PANEL = 14
_PANEL_ROWS = 16
_LIST_WIDTH = 13


def lay_out(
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


def draw_game(
    canvas: Canvas,
    view: BoardView,
    game: PegPlay,
    hint: Jump | None,
    package: Package | None,
    landings: dict[Jump, Brackets] | None = None,
) -> None:
    """A board in play, with the cursor and every mark."""
    brackets = {jump.landing: (landings or {}).get(jump, OPEN) for jump in game.open_jumps}
    if hint:
        brackets |= {hint.source: HINT, hint.landing: HINT}
    if not game.is_over:
        brackets[game.cursor] = CURSOR
    if game.chosen is not None:
        brackets[game.chosen] = CHOSEN
    outline: Role = "good" if game.is_won else "frame"
    view.draw(canvas, game.position, game.puzzle.finish, _roles(game), brackets, package, outline)
    view.accept_clicks(canvas)


def _roles(game: PegPlay) -> dict[int, Role]:
    jump = game.history.last_move
    if not jump or not game.frames:
        return jump_roles(jump) | ({} if game.chosen is None else {game.chosen: "chosen"})
    if game.is_won and game.frames <= WIN_FRAMES:
        return jump_roles(jump) | _ripples(game.puzzle.board, jump.landing, game.frames)
    return {jump.source: "vacated", jump.over: "landed", jump.landing: "hole"}


def _ripples(board: Board, middle: int, frames_left: int) -> dict[int, Role]:
    """Two rings of sparks spread from the last peg."""
    radius = WIN_FRAMES + 1 - frames_left
    return {
        hole: "spark"
        for hole in board.holes
        if hole != middle and board.distance(hole, middle) in (radius, radius - 4)
    }


def draw_played(canvas: Canvas, area: Area | None, game: PegPlay, lost_by: int = 0) -> None:
    """The last jumps that fit. The number of one that goes on with a run is left out."""
    if area is None:
        return
    played, name = game.history.played, game.puzzle.board.jump_name
    canvas.put(area.x, area.y, "Played", "quiet")
    numbers = list(range(1, len(played) + 1))[1 - area.height :]
    if numbers and 0 < lost_by < numbers[0]:
        numbers[0] = lost_by
    for y, number in enumerate(numbers, area.y + 1):
        jump = played[number - 1]
        is_run = number > 1 and played[number - 2].landing == jump.source
        if number == lost_by:
            canvas.put(area.x, y, f"{number:2} {name(jump)} lost", "bad")
        else:
            canvas.put(area.x, y, "" if is_run and y > area.y + 1 else f"{number:2}", "quiet")
            canvas.put(area.x + 3, y, name(jump), "strong" if number == len(played) else "text")
