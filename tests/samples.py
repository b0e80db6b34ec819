"""Boards of many shapes, and seeded positions on them that plain search can settle."""

import random

from known_positions import play_at_random
from pegwaterloo.engine.pegs.board import Cell, board_of
from pegwaterloo.engine.pegs.catalogue import BOARDS, built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Question

SHAPES = {
    **{name: built_in(name).board for name in BOARDS},
    "64 holes": board_of(Cell(y, x) for y in range(8) for x in range(8)),
    "81 holes": board_of(Cell(y, x) for y in range(9) for x in range(9)),
    "225 holes": board_of(Cell(y, x) for y in range(15) for x in range(15)),
    "ring": board_of(Cell(y, x) for y in range(6) for x in range(6) if not 1 < y == x < 4),
}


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
