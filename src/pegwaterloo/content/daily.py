"""The daily puzzle: one peg, and jumps taken back at random, so that it can always be won.

Everyone must get the same puzzle in every release. Any change to the dice, the boards, the
order of their jumps or the numbers here would alter it.
"""

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle

DAILY = "daily-"  # and the date make its name
GRADE = 4  # of the ladder, where a typical daily puzzle would stand

_BOARDS = ("european", "wiegleb", "diamond", "asymmetric")
_PEG_COUNTS = (15, 16, 17)


def daily_puzzle(day: str) -> Puzzle:
    """The puzzle for a date written YYYY-MM-DD."""
    dice = Dice(f"date {day}")  # with this wording, no start comes twice from 2000 to 2099
    board = built_in(dice.pick(_BOARDS)).board
    pegs = dice.pick(_PEG_COUNTS)
    while True:
        finish = dice.pick(board.holes)
        position = Position(board, 1 << finish)
        while position.pegs_left < pegs and (jumps := _jumps_into(position)):
            position = position.after(dice.pick(jumps))
        if position.pegs_left == pegs:
            return Puzzle(DAILY + day, position, Goal.at(board, finish))


def _jumps_into(position: Position) -> list[Jump]:
    """Taking a jump back is jumping with the holes instead of the pegs."""
    return Position(position.board, position.pegs ^ position.board.full).jumps()
