"""The peg game's screen."""

from pegwaterloo.control.archive import WON
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver.verdicts import Verdict
from pegwaterloo.engine.wording import capitalised, counted
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.pegs import words
from pegwaterloo.render.pegs.board import (
    CURSOR,
    OPEN,
    BoardView,
    Brackets,
    jump_roles,
    largest_scale,
)
from pegwaterloo.render.theme import Role

_CHOSEN = Brackets("<>", "good")
_HINT = Brackets("»«", "hint")
_LANDINGS: dict[Verdict | None, Brackets] = {
    None: OPEN,
    "winnable": Brackets("++", "good"),
    "lost": Brackets("--", "bad"),
    "unknown": Brackets("??", "accent"),
}
_NARROW_PANEL, _WIDE_PANEL = 14, 20
_PANEL_ROWS = 11


def draw(canvas: Canvas, body: Area, game: PegGame) -> None:
    chrome.header(canvas, "Peg solitaire", capitalised(game.puzzle.name), game.assisted)
    view, place, panel = lay_out(game.puzzle.board, body)
    view.draw(canvas, place, game.position, game.puzzle.finish, _roles(game), _brackets(game))
    view.accept_clicks(canvas, place)
    below = chrome.figures(canvas, panel, _figures(game))
    chrome.paragraphs(canvas, panel, below + 1, words.coach_status(game))
    chrome.message(canvas, words.commentary(game))


def draw_replay(canvas: Canvas, body: Area, game: PegGame) -> None:
    chrome.header(canvas, "Replay", capitalised(game.puzzle.name), game.assisted)
    view, place, panel = lay_out(game.puzzle.board, body)
    view.draw(canvas, place, game.position, game.puzzle.finish, _roles(game))
    chrome.figures(canvas, panel, _figures(game)[:4])
    progress = f"Jump {game.history.at} of {len(game.history.moves)}."
    chrome.message(canvas, [(f"{progress} {words.last_jump(game)}", "text")])


def lay_out(board: Board, body: Area) -> tuple[BoardView, Area, Area]:
    """The largest board that leaves room for a panel, its place, and the panel's."""
    room = body._replace(width=body.width - _NARROW_PANEL - 2)
    view = BoardView(board, largest_scale(board, room))
    if not room.holds(view.width, view.height):
        raise TooSmallError(view.width + _NARROW_PANEL + 2, view.height)
    spare = body.width - view.width
    panel_width = _WIDE_PANEL if spare >= _WIDE_PANEL + 6 else _NARROW_PANEL
    gap = min((spare - panel_width) // 2, 8)
    both = body.centred(view.width + gap + panel_width, body.height)
    place, panel = both.split(view.width, gap)
    return view, place, panel.centred(panel_width, _PANEL_ROWS)


def _roles(game: PegGame) -> dict[int, Role]:
    jump = game.history.last_move
    if jump and game.frames:
        return {jump.source: "vacated", jump.over: "landed", jump.landing: "hole"}
    return jump_roles(jump) | ({} if game.chosen is None else {game.chosen: "chosen"})


def _brackets(game: PegGame) -> dict[int, Brackets]:
    brackets = {j.landing: _LANDINGS[game.coach.landing_verdict(j)] for j in game.open_jumps}
    if hint := game.hinted:
        brackets |= {hint.source: _HINT, hint.landing: _HINT}
    if not game.is_over:
        brackets[game.cursor] = CURSOR
    return brackets | ({} if game.chosen is None else {game.chosen: _CHOSEN})


def _figures(game: PegGame) -> list[tuple[str, str]]:
    rows = [
        ("Pegs", str(game.position.pegs_left)),
        ("Jumps", str(game.history.at)),
        ("Moves", str(count_moves(game.history.played))),
        ("Finish", game.puzzle.finish_name),
    ]
    if best := game.best:
        is_win = best.result == WON
        rows.append(
            ("Yours", counted(best.move_count, "move") if is_win else f"{best.pegs_left} left")
        )
    if par := game.coach.par():
        rows.append(("Par" if par.is_proved else "Best known", str(par.moves)))
    return rows
