"""A puzzle with one thing changed: its vacancy, its goal, its grid or a hole of its board."""

from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.board import FEWEST_HOLES, MAX_SIDE, Cell, board_of
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import Grid
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle
from pegwaterloo.engine.pegs.standard import board_name


def with_vacancy(puzzle: Puzzle, vacancy: int) -> Puzzle:
    """The puzzle's board, filled but for one hole."""
    start = Position.full_but(puzzle.board, vacancy)
    if start == puzzle.start:
        return puzzle
    name = f"{board_name(puzzle.board) or puzzle.name} from {puzzle.board.name(vacancy)}"
    return Puzzle(name, start, Goal.default_for(start))


def with_goal(puzzle: Puzzle, goal: Goal) -> Puzzle:
    if goal == puzzle.goal:
        return puzzle
    return Puzzle(f"{puzzle.name} to {goal.label}", puzzle.start, goal)


def with_grid(puzzle: Puzzle, grid: Grid) -> Puzzle:
    board = board_of(puzzle.board.cells, grid)
    return Puzzle(OWN, Position(board, puzzle.start.pegs), Goal(board, puzzle.goal.pegs))


def with_hole_switched(puzzle: Puzzle, cell: Cell) -> tuple[Puzzle, Cell]:
    """The hole cut out, or added empty; and where that cell lies beside the new board."""
    old = puzzle.board
    cells = sorted(set(old.cells) ^ {cell})
    if len(cells) < min(FEWEST_HOLES, len(old.cells)):
        raise InputError(f"A board needs at least {FEWEST_HOLES} holes.")
    board = board_of(cells, old.grid)
    if max(board.height, board.width) > MAX_SIDE:
        raise InputError(f"A board can be at most {MAX_SIDE} by {MAX_SIDE}.")
    moved = {old.hole_at.get(each): hole for hole, each in enumerate(cells)}
    pegs = sum(1 << moved[hole] for hole in puzzle.start.peg_holes if hole in moved)
    goal = sum(1 << moved[hole] for hole in puzzle.goal.holes if hole in moved)
    slide = board.cells[0].row - cells[0].row, board.cells[0].column - cells[0].column
    changed = Puzzle(OWN, Position(board, pegs), Goal(board, goal))
    return changed, board.within_reach(cell.shifted(slide))
