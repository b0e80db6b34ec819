"""Boards of many shapes, and seeded positions on them that plain search can settle."""

import random

from hypothesis import strategies as st

from known_positions import play_at_random
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.board import Cell, board_of
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Question
from pegwaterloo.engine.pegs.standard import BOARDS

SHAPES = {
    **{name: built_in(name).board for name in BOARDS},
    "64 holes": board_of(Cell(y, x) for y in range(8) for x in range(8)),
    "81 holes": board_of(Cell(y, x) for y in range(9) for x in range(9)),
    "225 holes": board_of(Cell(y, x) for y in range(15) for x in range(15)),
    "ring": board_of(Cell(y, x) for y in range(6) for x in range(6) if not 1 < y == x < 4),
}


def goals_on(board):
    one_peg = st.sampled_from([0, *(1 << hole for hole in board.holes)])
    return (one_peg | st.integers(0, board.full)).map(lambda pegs: Goal(board, pegs))


def opening(puzzle):
    return Question(puzzle, puzzle.start)


def small_questions(board, count):
    """Jumps taken back from one peg; half the time, a few are then played at random."""
    dice = random.Random(len(board.holes))
    for _ in range(count):
        origin = dice.choice(board.holes)
        holes = Position.full_but(board, origin)
        holes = play_at_random(holes, dice, down_to=holes.pegs_left - dice.randint(3, 10))
        position = Position(board, board.full ^ holes.pegs)
        position = play_at_random(position, dice, down_to=position.pegs_left - dice.choice([0, 2]))
        finish = dice.choice([None, origin, dice.choice(possible_finishes(position))])
        yield opening(Puzzle("", position, Goal.at(board, finish)))


def ragged_questions(grid, size, count):
    """On random boards, with so many pegs in the goal, or with 0 one anywhere. Many are lost."""
    dice = random.Random(f"{grid.name} {size}")
    while count:
        box = [Cell(y, x) for y in range(dice.randint(3, 6)) for x in range(5)]
        board = board_of([cell for cell in box if dice.random() < 0.88], grid)
        end = sum(1 << hole for hole in dice.sample(board.holes, size or 1))
        holes = Position(board, board.full ^ end)
        holes = play_at_random(holes, dice, down_to=holes.pegs_left - dice.randint(3, 8))
        start = Position(board, board.full ^ holes.pegs)
        start = play_at_random(start, dice, down_to=start.pegs_left - dice.choice([0, 0, 2]))
        if start.pegs_left > (size or 1):
            count -= 1
            yield opening(Puzzle("", start, Goal(board, end if size else 0)))
