"""The editor's draft as a scene, with what is said about it."""

from pegwaterloo.control.games.pegs import verdicts
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import Diagram, Mark, Message, Scene
from pegwaterloo.control.sentences import Worded, Words, joined
from pegwaterloo.engine.pegs import arrows
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.grid import SQUARE
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.pegs.standard import board_name
from pegwaterloo.engine.wording import capitalised, counted

NO_HOLE = "There is no hole here. Press . to add one."


def scene(opinion: Opinion, cursor: Cell, is_untouched: bool) -> Scene:
    _, start, goal = puzzle = opinion.findings.puzzle
    board = puzzle.board
    marks: dict[Cell, Mark] = {board.cells[hole]: "open" for hole in _other_finishes(puzzle)}
    marks[cursor] = "cursor"
    table = PegScene(
        Diagram(start, goal.holes, marks=marks),
        cursor,
        [("Pegs", str(start.pegs_left)), ("Finish", goal.label), ("Grid", board.grid.name)],
        _verdict(opinion) if start.pegs else [],
        {cell: cell for cell in arrows.clickable(board)},
        cursor_name=cursor.name if cursor in board.hole_at else "-",
    )
    title = f"{capitalised(board_name(board) or 'custom')} board"
    advice = _advice(opinion, is_untouched) if cursor in board.hole_at else NO_HOLE
    news = f"{counted(start.pegs_left, 'peg')}, to finish {goal.where}"
    if board.grid != SQUARE:
        news += f", on the {board.grid.name} grid"
    return Scene("Editor", title, table, [(advice, "text")], news=f"{news}.", asks_for="a hole")


def _other_finishes(puzzle: Puzzle) -> list[int]:
    """The other holes that parity allows for the last peg, unless it allows them all."""
    _, start, goal = puzzle
    if goal.is_figure or not start.jumps():
        return []
    holes = possible_finishes(start)
    if len(holes) == len(start.board.holes):
        return []
    return [hole for hole in holes if hole not in goal.holes]


def _verdict(opinion: Opinion) -> Message:
    if opinion.verdict == "lost":
        return [("Cannot be won", "bad"), (verdicts.fewest_pegs(opinion), "text")]
    if opinion.verdict != "winnable":
        return [verdicts.verdict(opinion), (verdicts.fewest_pegs(opinion), "text")]
    par = opinion.findings.par()
    if not par:
        return [("Winnable", "good")]
    moves = f"{'Par' if par.is_proved else 'Best found'}: {counted(par.moves, 'move')}"
    return [("Winnable", "good"), (moves, "text")]


def _advice(opinion: Opinion, is_untouched: bool) -> Words:
    _, start, goal = puzzle = opinion.findings.puzzle
    answer = opinion.answer(Aim.VERDICT)
    if answer and answer.verdict == "unknown":
        return answer.summary
    parts: list[Words] = []
    if start.jumps() and not goal.endings(start):
        parts.append(f"These pegs cannot end {goal.where}.")
    others = ", ".join(map(start.board.name, _other_finishes(puzzle)))
    if goal.is_figure:
        parts.append(Worded("m adds a hole to the figure, or takes it out."))
    elif others:
        marked = "f moves the finish. Only holes marked { } may do instead."
        parts.append(Worded(marked, f"Other finishes that may do: {others}."))
    else:
        parts.append(Worded("Space puts a peg in or takes it out. You can paste a board."))
    if is_untouched:
        how = "Name holes to switch their pegs, or type vacancy, finish or mark and a hole."
        parts.append(Worded("", how))
    return joined(*parts)
