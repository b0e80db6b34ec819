"""Position classes: a parity that no jump changes, and so the holes where a game can end.

Paint the diagonals in three colours. A jump takes a peg from two colours and gives one to the
third, so it flips the parity of all three counts, and their differences keep theirs.
"""

from functools import lru_cache, reduce
from operator import xor

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.position import Position

# Any two colours XOR to the third, which is just what a jump does.
_COLOURS = (0b01, 0b10, 0b11)


@lru_cache(maxsize=64)
def hole_classes(board: Board) -> tuple[int, ...]:
    slants = list(enumerate(board.grid.colourings))
    return tuple(
        sum(_COLOURS[(row + slant * column) % 3] << 2 * at for at, slant in slants)
        for row, column in board.cells
    )


def class_of(position: Position) -> int:
    classes = hole_classes(position.board)
    return reduce(xor, (classes[hole] for hole in position.peg_holes), 0)


def possible_finishes(position: Position) -> list[int]:
    """The holes that the position's class does not rule out for the last peg."""
    classes, wanted = hole_classes(position.board), class_of(position)
    return [hole for hole in position.board.holes if classes[hole] == wanted]
