"""Peg puzzles that are made for practice. Each is proved winnable by being graded."""

from collections.abc import Callable
from typing import NamedTuple

from pegwaterloo.content.ladder import MOST_BITS
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.shapes import is_shapely, symmetric_board, upright
from pegwaterloo.engine.pegs.solver.luck import Level, bits_by_finish


class _Recipe(NamedTuple):
    holes: range
    empty: range  # small full boards are few, so the low grades have more holes empty
    shapes: int  # to a try


_RECIPES = {
    1: _Recipe(range(7, 12), range(1, 4), 60),
    2: _Recipe(range(11, 17), range(2, 4), 40),
    3: _Recipe(range(15, 20), range(1, 2), 20),
    4: _Recipe(range(18, 22), range(1, 2), 10),
    5: _Recipe(range(21, 24), range(1, 2), 4),
}
_LEAST_BITS = 1.5  # with less, it all but plays itself


def try_for_board(
    grade: int, dice: Dice, spend: Callable[[int], None]
) -> tuple[Puzzle, float] | None:
    """Grow a few shapes. Returns the first puzzle of this grade on them, with its bits of luck."""

    def passing(level: Level) -> Level:
        spend(len(level[0]))
        return level

    recipe = _RECIPES[grade]
    least, most = (_LEAST_BITS, *MOST_BITS)[grade - 1 : grade + 1]
    for _ in range(recipe.shapes):
        board = symmetric_board(dice.pick(recipe.holes), dice)
        start = _start(board, dice.pick(recipe.empty), dice)
        if not (is_shapely(board) and possible_finishes(start)):
            continue
        for finish, bits in bits_by_finish(start, passing).items():
            if least <= bits and round(bits, 1) < most:
                return upright(Puzzle("", start, Goal.at(board, finish))), bits
    return None


def _start(board: Board, empty: int, dice: Dice) -> Position:
    holes = {dice.pick(board.holes) for _ in range(empty)}
    return Position(board, board.full ^ sum(1 << hole for hole in holes))
