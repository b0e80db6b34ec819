"""Getting about a board with four arrows."""

from collections.abc import Sequence

from pegwaterloo.engine.pegs.board import MAX_SIDE, Board, Cell
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.steps import Step


def first(position: Position) -> int:
    """Where it starts: on the vacancy, else in the middle."""
    return position.board.middle if position.vacancy is None else position.vacancy


def moved(board: Board, hole: int, step: Step) -> int:
    """The next hole that way, across any gap. At the edge the cursor stays."""
    if board.triangular and step[0]:
        return _zigzag(board, hole, step[0])
    ahead = (board.neighbour(hole, step, distance) for distance in range(1, MAX_SIDE))
    return next((found for found in ahead if found is not None), hole)


def _zigzag(board: Board, hole: int, down: int) -> int:
    """A triangle has no hole straight above another. Lean left and right by turns."""
    row, column = board.cells[hole]
    lean = down * (min(row, row + down) % 2)
    target = Cell(row + down, max(0, min(column + lean, row + down)))
    return board.hole_at.get(target, hole)


def headings(board: Board, step: Step) -> list[Step]:
    """The lines of play that an arrow can mean, leftmost on the screen first."""
    if board.triangular and step[0]:
        return [heading for heading in board.steps if heading[0] == step[0]]
    return [step]


def cycled(holes: Sequence[int], cursor: int, backwards: bool) -> int:
    """The next of some holes in reading order, going round."""
    ordered = sorted(holes, reverse=backwards)
    return next((h for h in ordered if (h < cursor if backwards else h > cursor)), ordered[0])
