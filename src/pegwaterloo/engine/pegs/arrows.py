"""What an arrow means on a board: where it takes the cursor, and which ways it may jump."""

from pegwaterloo.engine.pegs.board import MAX_SIDE, Board, Cell
from pegwaterloo.engine.pegs.grid import Step


def moved(board: Board, hole: int, step: Step) -> int:
    """The next hole that way, across any gap. At the edge the cursor stays."""
    grid, here = board.grid, board.cells[hole]
    if grid.is_staggered and (down := step[0]):
        aim = grid.across(_leaning(here, down))
        beyond = (cell for cell in board.cells if (cell.row - here.row) * down > 0)
        nearest = min(
            beyond,
            key=lambda c: (c.row * down, abs(2 * grid.across(c) - aim - grid.across(here))),
            default=here,
        )
        return board.hole_at[nearest]
    ahead = (board.neighbour(hole, step, distance) for distance in range(1, MAX_SIDE))
    return next((found for found in ahead if found is not None), hole)


def stepped(board: Board, cell: Cell, step: Step) -> Cell:
    """The next cell that way, though it may be off the board. Of two, a hole is preferred."""
    ahead = [cell.shifted(heading) for heading in headings(board, step)]
    best = max(ahead, key=lambda each: (each in board.hole_at, each == _leaning(cell, step[0])))
    return board.within_reach(best)


def _leaning(cell: Cell, down: int) -> Cell:
    """In staggered rows no cell is straight above another, so lean left and right by turns."""
    return cell.shifted((down, down * (min(cell.row, cell.row + down) % 2)))


def headings(board: Board, step: Step) -> list[Step]:
    """The lines of play that a key can mean, leftmost on the screen first."""
    grid = board.grid
    exact = [heading for heading in grid.steps if grid.way(heading) == step]
    return exact or [heading for heading in grid.steps if heading[0] == step[0]]


def can_fork(board: Board) -> bool:
    """Whether one arrow can mean two lines of play."""
    return len(headings(board, (1, 0))) > 1


def clickable(board: Board) -> list[Cell]:
    """The cells that have a place of their own in the box around the board, as it is drawn."""
    if board.grid.is_staggered:
        return list(board.cells)
    return [Cell(row, column) for row in range(board.height) for column in range(board.width)]
