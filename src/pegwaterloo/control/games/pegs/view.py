"""A peg game as a scene: the board with its marks, its figures and the moves played."""

from collections.abc import Sequence

from pegwaterloo.control.archive import WON
from pegwaterloo.control.games.pegs import words
from pegwaterloo.control.games.pegs.coach import Opinion
from pegwaterloo.control.games.pegs.game import WIN_FRAMES, PegGame
from pegwaterloo.control.games.pegs.mode import Holding, Mode, Showing, hint_of
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import (
    COACH_WAITS,
    Diagram,
    Group,
    ListedMove,
    Mark,
    Message,
    Piece,
    Scene,
    Tone,
    jump_pieces,
)
from pegwaterloo.engine.pegs.board import Board, Cell, Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.wording import capitalised, counted

_FLAG_TONES: dict[str, Tone] = {"": "text", "why": "text"}


def is_untouched(game: PegGame, mode: Mode) -> bool:
    """Whether the coach would say no more than that the start can be won, which is not help."""
    return not game.history.at and not isinstance(mode, Holding)


def shows_verdict(game: PegGame, mode: Mode) -> bool:
    return game.is_coached or (game.has_coach and is_untouched(game, mode))


def game_scene(game: PegGame, opinion: Opinion, mode: Mode, is_waiting: bool) -> Scene:
    board = game.puzzle.board
    is_told = (game.is_over or game.is_coached) and opinion.verdict == "lost"
    flags = [(opinion.blame.first_lost, "slip")] if is_told and opinion.blame.is_exact else []
    jumps = game.position.jumps()
    return Scene(
        "Peg solitaire",
        capitalised(game.puzzle.name),
        table(game, opinion, mode),
        words.commentary(game, opinion, mode, is_waiting),
        game.assisted,
        words.news(game),
        {"Played": listed(board, game.history.played, flags)},
        f"a move such as {board.jump_name(jumps[0])}" if jumps else "",
        is_ending=game.is_over,
    )


def table(game: PegGame, opinion: Opinion, mode: Mode) -> PegScene:
    board = game.puzzle.board
    diagram = in_play(game, mode, opinion)
    stage = opinion.stage
    if stage and stage.package.is_purge and not isinstance(mode, Showing):
        diagram = diagram.with_groups(package_groups(board, stage.package))
    facts = _progress(game) + _targets(game, opinion)
    notes = _coach_status(game, opinion, mode)
    return PegScene(diagram, board.cells[game.cursor], facts, notes, board.hole_at, is_in_play=True)


def hint_marks(board: Board, jump: Jump) -> dict[Cell, Mark]:
    return {board.cells[jump.source]: "hint", board.cells[jump.landing]: "hint"}


def package_groups(board: Board, package: Package) -> list[Group]:
    return [
        Group("block", board.holes_in(package.block), "# ", "note"),
        Group("catalyst", board.holes_in(package.catalyst), "Cc", "hint"),
    ]


def in_play(
    game: PegGame, mode: Mode, opinion: Opinion | None = None, hint: Jump | None = None
) -> Diagram:
    """The board, with the cursor and every mark."""
    marks: dict[int, Mark] = {}
    for jump in mode.jumps if isinstance(mode, Holding) else ():
        verdict = opinion.verdict_after(jump) if opinion and game.is_coached else None
        marks[jump.landing] = "open" if verdict is None or verdict == "unknown" else verdict
    if hint := hint_of(mode) or hint:
        marks |= {hint.source: "hint", hint.landing: "hint"}
    if not game.is_over:
        marks[game.cursor] = "cursor"
    pieces = _pieces(game)
    if isinstance(mode, Holding):
        marks[mode.peg] = "cursor"
        pieces[mode.peg] = "chosen"
    by_cell = {game.puzzle.board.cells[hole]: mark for hole, mark in marks.items()}
    return Diagram(game.position, game.puzzle.goal.holes, pieces, by_cell, is_won=game.is_won)


def _pieces(game: PegGame) -> dict[int, Piece]:
    jump = game.history.last_move
    board = game.puzzle.board
    if not jump or not game.frames:
        return jump_pieces(jump)
    if not game.is_won or game.frames > WIN_FRAMES:
        return {jump.source: "vacated", jump.over: "landed", jump.landing: "hole"}
    radius = WIN_FRAMES + 1 - game.frames  # two rings of sparks spread from the last peg
    rings = {radius, radius - 4} - {0}
    sparks = (hole for hole in board.holes if board.distance(hole, jump.landing) in rings)
    return jump_pieces(jump) | dict.fromkeys(sparks, "spark")


def _coach_status(game: PegGame, opinion: Opinion, mode: Mode) -> Message:
    if not game.has_coach or game.is_won:
        return []
    if not (shows_verdict(game, mode) or game.is_over):
        return COACH_WAITS
    prospect = words.fewest_pegs(opinion) if game.is_coached else ""
    return [("Coach", "quiet"), words.verdict(opinion), (prospect, "text")]


def listed(
    board: Board, jumps: Sequence[Jump], flags: Sequence[tuple[int, str]] = ()
) -> list[ListedMove]:
    """The moves. Each flag goes to the move that holds its jump, counted from 1."""
    moves = []
    for number, move in enumerate(write_moves(board, jumps), 1):
        flag = " ".join(word for at, word in flags if count_moves(jumps[:at]) == number)
        moves.append(ListedMove(number, move, _FLAG_TONES.get(flag, "bad"), flag))
    return moves


def _progress(game: PegGame) -> list[tuple[str, str]]:
    return [
        ("Pegs", str(game.position.pegs_left)),
        ("Moves", str(count_moves(game.history.played))),
        ("Finish", game.puzzle.goal.label),
    ]


def _targets(game: PegGame, opinion: Opinion) -> list[tuple[str, str]]:
    rows = []
    if best := game.best:
        if best.result == WON:
            rows.append(("Your best", str(best.move_count)))
        else:
            rows.append(("Best try", counted(best.pegs_left, "peg")))
    if par := opinion.coach.par():
        rows.append(("Par" if par.is_proved else "Best known", str(par.moves)))
    return rows
