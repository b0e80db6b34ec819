"""The editor's screen. It gives a verdict and a count, never a line."""

from pegwaterloo.control.pegs.editor import NO_HOLE, Editor, target_of
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.catalogue import board_name
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import capitalised, counted
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.chrome import Message
from pegwaterloo.render.pegs import layout, words
from pegwaterloo.render.pegs.pieces import CURSOR


def draw(canvas: Canvas, body: Area, editor: Editor) -> None:
    puzzle, board = editor.puzzle, editor.puzzle.board
    chrome.header(canvas, "Editor", f"{capitalised(board_name(board) or 'custom')} board")
    view, panel, _ = layout.lay_out(board, body, panel_width=21)
    view.draw(canvas, puzzle.start, puzzle.finish)
    box = [Cell(row, column) for row in range(board.height) for column in range(board.width)]
    view.accept_clicks(
        canvas, {c: target_of(c) for c in (board.cells if board.triangular else box)}
    )
    figures = [("Pegs", str(puzzle.start.pegs_left)), ("Finish", puzzle.finish_name)]
    figures.append(("Cursor", editor.cursor.name if editor.cursor in board.hole_at else "-"))
    chrome.panel(canvas, panel, figures, _verdict(editor.trial), editor)
    if editor.typed is None:
        chrome.message(canvas, [(_advice(editor), "text")])
        view.draw_brackets(canvas, editor.cursor, CURSOR)
    else:
        chrome.message(canvas, [(f"Share code: {editor.typed}_", "strong")])


def _verdict(trial: PegGame) -> Message:
    match trial.coach.verdict() if trial.position.pegs else "empty":
        case None:
            return [("Thinking...", "text")]
        case "winnable":
            return [("Winnable", "good"), (_fewest_moves(trial), "text")]
        case "lost":
            return [("Cannot be won", "bad"), (words.fewest_pegs(trial), "text")]
        case "unknown":
            return [("Not sure", "text"), (words.fewest_pegs(trial), "text")]
    return []


def _fewest_moves(trial: PegGame) -> str:
    par = trial.coach.par()
    if par is None:
        return ""
    return f"{'Par' if par.is_proved else 'Best found'}: {counted(par.moves, 'move')}"


def _advice(editor: Editor) -> str:
    puzzle, answer = editor.puzzle, editor.trial.coach.answer(Aim.VERDICT)
    if editor.cursor not in puzzle.board.hole_at:
        return NO_HOLE
    if answer and answer.verdict == "unknown":
        return answer.reason
    is_ruled_out = not possible_finishes(puzzle.start, puzzle.finish)
    if is_ruled_out and possible_finishes(puzzle.start) and not editor.trial.is_over:
        return f"These pegs cannot end {puzzle.goal}. f moves the finish."
    return "Space puts a peg in or takes it out. You can paste a board."
