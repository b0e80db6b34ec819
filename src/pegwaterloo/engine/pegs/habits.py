"""Rules of thumb for pegs. Each is a set of holes, to be emptied early or to keep pegs in.

None is a proof. tools/measure_habits.py says how often each is right. The outer rows and the
helpers are given only where they have been measured, and were right seven times in ten.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name

_WITH_HELPERS = "english", "european", "triangle"


class Habit(NamedTuple):
    name: Literal["corners", "outer rows", "helpers"]
    aim: Literal["empty", "keep"]
    holes: int

    def count(self, position: Position) -> int:
        return (position.pegs & self.holes).bit_count()

    def merit(self, position: Position, jump: Jump) -> int:
        """How well a jump follows the habit. More is better."""
        count = self.count(position.after(jump))
        return count if self.aim == "keep" else -count


def habits_for(position: Position, puzzle: Puzzle) -> list[Habit]:
    """Those that can matter here, the most often right first."""
    board = position.board
    goal = puzzle.goal
    corners = _corners(board) & ~goal.pegs
    habits = [Habit("corners", "empty", corners)]
    if board_name(board) == "english":
        habits.append(Habit("outer rows", "empty", _outer_rows(board) & ~goal.pegs))
    if corners & position.pegs and puzzle.clears_the_board and board_name(board) in _WITH_HELPERS:
        habits.append(Habit("helpers", "keep", _helpers(board, corners)))
    return habits


def improvements(position: Position, puzzle: Puzzle, slip: Jump) -> Iterator[tuple[Habit, Jump]]:
    """Each habit with each jump that follows it better than the slip did, the best first."""
    for habit in habits_for(position, puzzle):
        merits = {jump: habit.merit(position, jump) for jump in position.jumps()}
        for jump in sorted(merits, key=merits.__getitem__, reverse=True):
            if merits[jump] > merits[slip]:
                yield habit, jump


def _corners(board: Board) -> int:
    """The holes that no jump passes over."""
    return board.full ^ sum({1 << jump.over for jump in board.jumps})


def _outer_rows(board: Board) -> int:
    """The corners, and the holes between two of them."""
    corners = _corners(board)
    between = {
        jump.over for jump in board.jumps if corners >> jump.source & corners >> jump.landing & 1
    }
    return corners | sum(1 << hole for hole in between)


def _helpers(board: Board, corners: int) -> int:
    """The holes whose pegs can ever stand beside a corner. Only over those can its peg leave."""
    holes = {jump.over for jump in board.jumps if corners >> jump.source & 1}
    while more := {jump.source for jump in board.jumps if jump.landing in holes} - holes:
        holes |= more
    return sum(1 << hole for hole in holes)
