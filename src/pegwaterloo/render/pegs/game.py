"""The peg game's screen."""

from pegwaterloo.control.archive import WON
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver.verdicts import Verdict
from pegwaterloo.engine.wording import capitalised, counted
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import layout, words
from pegwaterloo.render.pegs.pieces import OPEN, Brackets, jump_roles

_LANDINGS: dict[Verdict | None, Brackets] = {
    None: OPEN,
    "winnable": Brackets("++", "good"),
    "lost": Brackets("--", "bad"),
    "unknown": Brackets("??", "accent"),
}


def draw(canvas: Canvas, body: Area, game: PegGame) -> None:
    chrome.header(canvas, "Peg solitaire", capitalised(game.puzzle.name), game.assisted)
    view, panel, played = layout.lay_out(game.puzzle.board, body, has_list=True)
    landings = {jump: _LANDINGS[game.coach.landing_verdict(jump)] for jump in game.open_jumps}
    package = game.stage.package if game.stage else None
    layout.draw_game(canvas, view, game, game.hinted, package, landings)
    figures = _progress(game) + _targets(game)
    if game.puzzle.board.triangular and view.scale.down == 1:  # too small to name every hole
        figures.insert(0, ("Cursor", game.puzzle.board.name(game.cursor)))
    chrome.panel(canvas, panel, figures, words.coach_status(game), game)
    layout.draw_played(canvas, played, game, _lost_by(game))
    chrome.message(canvas, words.commentary(game))


def draw_replay(canvas: Canvas, body: Area, game: PegPlay) -> None:
    chrome.header(canvas, "Replay", capitalised(game.puzzle.name), game.assisted)
    view, panel, played = layout.lay_out(game.puzzle.board, body, has_list=True)
    view.draw(canvas, game.position, game.puzzle.finish, jump_roles(game.history.last_move))
    chrome.panel(canvas, panel, _progress(game))
    layout.draw_played(canvas, played, game)
    progress = f"Jump {game.history.at} of {len(game.history.moves)}."
    chrome.message(canvas, [(f"{progress} {words.last_jump(game)}", "text")])


def _lost_by(game: PegGame) -> int:
    """The number of the jump that lost, where it is known and may be told."""
    is_told = (game.is_over or game.is_coached) and game.coach.verdict() == "lost"
    return game.coach.blame().first_lost if is_told and game.coach.blame().is_exact else 0


def _progress(game: PegPlay) -> list[tuple[str, str]]:
    return [
        ("Pegs", str(game.position.pegs_left)),
        ("Jumps", str(game.history.at)),
        ("Moves", str(count_moves(game.history.played))),
        ("Finish", game.puzzle.finish_name),
    ]


def _targets(game: PegGame) -> list[tuple[str, str]]:
    rows = []
    if best := game.best:
        is_win = best.result == WON
        result = counted(best.move_count, "move") if is_win else f"{best.pegs_left} left"
        rows.append(("Yours", result))
    if par := game.coach.par():
        rows.append(("Par" if par.is_proved else "Best known", str(par.moves)))
    return rows
