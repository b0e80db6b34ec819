"""Symmetric boards, grown by chance."""

from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.pegs.board import Board, board_of, flush
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import SQUARE, Cell
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle

_SIDE = 7
_BLOCK = (0, 0), (0, 1), (1, 0), (1, 1)


def symmetric_board(holes: int, dice: Dice) -> Board:
    """A connected board within 7 by 7, mirrored or turned by half, with about so many holes."""
    is_mirrored = dice.pick([True, True, False])
    height = _SIDE if is_mirrored else dice.pick([_SIDE, _SIDE - 1])
    width = dice.pick([_SIDE, _SIDE, _SIDE - 1])

    def with_twin(cell: Cell) -> set[Cell]:
        row = cell.row if is_mirrored else height - 1 - cell.row
        return {cell, Cell(row, width - 1 - cell.column)}

    frame = {Cell(row, column) for row in range(height) for column in range(width)}
    middle = Cell(height // 2, width // 2), Cell(height // 2, (width - 1) // 2)
    cells = {cell for each in middle for cell in with_twin(each)}
    while len(cells) < holes:
        edge = {cell.shifted(step) for cell in cells for step in SQUARE.steps} & frame - cells
        cells |= with_twin(dice.pick(sorted(edge)))
    return board_of(cells)


def is_shapely(board: Board) -> bool:
    """Whether every hole is on some line of three, and most are in a block of two by two."""
    blocks = ({cell.shifted(step) for step in _BLOCK} for cell in board.cells)
    in_blocks = {cell for block in blocks if block.issubset(board.cells) for cell in block}
    in_lines = {hole for jump in board.jumps for hole in jump}
    return len(in_lines) == len(board.holes) and 3 * len(in_blocks) >= 2 * len(board.holes)


def upright(puzzle: Puzzle) -> Puzzle:
    """The same, turned the one way in which it is shown, so that it has only one share code."""

    def turned(image: list[Cell]) -> Puzzle:
        board = board_of(image)
        places = tuple(board.hole_at[cell] for cell in flush(image))
        start, goal = (board.turned(each.pegs, places) for each in (puzzle.start, puzzle.goal))
        return Puzzle(puzzle.name, Position(board, start), Goal(board, goal))

    def order(each: Puzzle) -> tuple[bool, int, tuple[Cell, ...], int, int]:
        board = each.board
        mirror = {Cell(row, board.width - 1 - column) for row, column in board.cells}
        is_lopsided = mirror != set(board.cells)
        return is_lopsided, board.height, board.cells, each.start.pegs, each.goal.pegs

    return min(map(turned, puzzle.board.grid.turns_and_flips(puzzle.board.cells)), key=order)
