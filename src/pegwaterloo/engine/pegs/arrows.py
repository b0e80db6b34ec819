"""What an arrow means on a board: where it takes the cursor, and which ways it may jump."""

from pegwaterloo.engine.pegs.board import Board, Cell
from pegwaterloo.engine.pegs.grid import DOWN, Step, leaning


def moved(board: Board, hole: int, step: Step) -> int:
    """The next hole that way, across any gap. At the edge the cursor stays."""
    return board.hole_at[board.grid.arrow_target(board.cells, board.cells[hole], step)]


def stepped(board: Board, cell: Cell, step: Step) -> Cell:
    """The next cell that way, though it may be off the board. Of two, a hole is preferred."""
    down, _ = step
    ahead = [cell.shifted(heading) for heading in headings(board, step)]
    best = max(ahead, key=lambda each: (each in board.hole_at, each == leaning(cell, down)))
    return board.within_reach(best)


def headings(board: Board, step: Step) -> list[Step]:
    """The lines of play that a key can mean, leftmost on the screen first."""
    grid = board.grid
    exact = [heading for heading in grid.steps if grid.way(heading) == step]
    return exact or [heading for heading in grid.steps if heading[0] == step[0]]


def can_fork(board: Board) -> bool:
    """Whether one arrow can mean two lines of play."""
    return len(headings(board, DOWN)) > 1


def clickable(board: Board) -> list[Cell]:
    """The cells that have a place of their own in the box around the board, as it is drawn."""
    return board.grid.clickable(board.cells, board.height, board.width)
