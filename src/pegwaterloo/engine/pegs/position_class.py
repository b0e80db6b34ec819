"""Position classes: a parity that no jump changes, and so the holes where a game can end.

Paint the diagonals in three colours. A jump takes a peg from two colours and gives one to the
third, so it flips the parity of all three counts, and their differences keep theirs.
"""

from functools import reduce
from operator import xor

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position

# Any two colours XOR to the third, which is just what a jump does.
_COLOURS = (0b01, 0b10, 0b11)


def hole_classes(board: Board) -> list[int]:
    return [
        _COLOURS[(row + column) % 3]
        | (0 if board.triangular else _COLOURS[(row - column) % 3] << 2)
        for row, column in board.cells
    ]


def class_of(position: Position) -> int:
    classes = hole_classes(position.board)
    return reduce(xor, (classes[hole] for hole in position.peg_holes), 0)


def possible_finishes(position: Position, finish: int | None = None) -> list[int]:
    """The holes that count as the finish and that the position's class does not rule out."""
    classes, wanted = hole_classes(position.board), class_of(position)
    holes = position.board.holes if finish is None else [finish]
    return [hole for hole in holes if classes[hole] == wanted]


def default_finish(position: Position) -> int | None:
    """The centre, if there is one and the class allows it; else any hole."""
    centre = position.board.centre
    return centre if centre in possible_finishes(position) else None
