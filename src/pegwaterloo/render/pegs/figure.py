"""A small picture of the figure that the pegs must make."""

from collections.abc import Collection

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.render.canvas import Area, Canvas


def width(board: Board) -> int:
    columns = [board.grid.across(cell) for cell in board.cells]
    return max(columns) - min(columns) + 1


def draw(canvas: Canvas, area: Area, board: Board, figure: Collection[int]) -> None:
    left = area.centred(width(board), 1).x - min(map(board.grid.across, board.cells))
    for hole, cell in enumerate(board.cells):
        x = left + board.grid.across(cell)
        if hole in figure:
            canvas.put(x, area.y + cell.row, "●", "good")
        else:
            canvas.put(x, area.y + cell.row, "·", "quiet")
