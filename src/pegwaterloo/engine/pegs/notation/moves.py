"""Moves as text, read and written."""

from collections.abc import Sequence

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.position import Position


def read_moves(position: Position, text: str) -> list[Jump]:
    """The jumps in some written moves. Bare numbers mean whatever makes every move legal."""
    from pegwaterloo.engine.pegs.notation.move_reader import read_any  # too heavy for start-up

    return read_any(position, text)


def write_moves(board: Board, jumps: Sequence[Jump]) -> list[str]:
    """One string for each move, with a peg's run of jumps joined up."""
    moves: list[str] = []
    for at, jump in enumerate(jumps):
        if at and jumps[at - 1].landing == jump.source:
            moves[-1] += f"-{board.name(jump.landing)}"
        else:
            moves.append(board.jump_name(jump))
    return moves
