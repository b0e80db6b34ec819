"""A peg board with its marks: the cursor, the chosen peg, a hint and the last jump."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory
from pegwaterloo.control.scene import Diagram, Group, Mark, Piece, jump_pieces
from pegwaterloo.engine.pegs.board import Board, Cell, Jump
from pegwaterloo.engine.pegs.packages import Package

if TYPE_CHECKING:  # a lesson starts without the solver
    from pegwaterloo.control.games.pegs.opinion import Opinion

_WIN_FRAMES = 12


def hint_marks(board: Board, jump: Jump) -> dict[Cell, Mark]:
    return {board.cells[jump.source]: "hint", board.cells[jump.landing]: "hint"}


def package_groups(board: Board, package: Package) -> list[Group]:
    return [
        Group("block", board.holes_in(package.block), "# ", "note"),
        Group("catalyst", board.holes_in(package.catalyst), "Cc", "hint"),
    ]


def aimed_at(
    history: PegHistory,
    finish: Sequence[int],
    controller: PegController,
    hint: Jump | None,
    opinion: "Opinion | None" = None,  # to mark which landings keep the win
) -> Diagram:
    marks: dict[int, Mark] = {}
    held = controller.held
    for jump in held.jumps if held else ():
        verdict = opinion.verdict_after(jump) if opinion else None
        marks[jump.landing] = "open" if verdict is None or verdict == "unknown" else verdict
    if hint:
        marks |= {hint.source: "hint", hint.landing: "hint"}
    marks[controller.cursor] = "cursor"
    pieces = jump_pieces(history.last_move)
    if held:
        marks.pop(held.peg, None)  # it is lifted, which is mark enough
        pieces[held.peg] = "chosen"
    by_cell = {history.now.board.cells[hole]: mark for hole, mark in marks.items()}
    return Diagram(history.now, finish, pieces, by_cell)


def frames_of_jump(game: PegGame) -> int:
    """One frame has the peg in the air, and sparks follow a win."""
    return 1 + _WIN_FRAMES if game.is_won else 1


def in_play(diagram: Diagram, game: PegGame, frames: int) -> Diagram:
    """The same, with the last jump's animation and without a cursor once the game is over."""
    if game.is_over:
        diagram = diagram._replace(marks={}, is_won=game.is_won)
    jump = game.history.last_move
    if not jump or not frames:
        return diagram
    pieces: dict[int, Piece] = {jump.source: "vacated", jump.over: "landed", jump.landing: "hole"}
    if game.is_won and frames <= _WIN_FRAMES:
        board = game.position.board
        radius = _WIN_FRAMES + 1 - frames  # two rings of sparks spread from the last peg
        rings = {radius, radius - 4} - {0}
        sparks = (hole for hole in board.holes if board.distance(hole, jump.landing) in rings)
        pieces = jump_pieces(jump) | dict.fromkeys(sparks, "spark")
    return diagram._replace(pieces=pieces)
