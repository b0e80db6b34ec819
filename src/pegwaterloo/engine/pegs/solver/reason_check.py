"""Checks a reason before it is shown, sharing no logic with the code that finds reasons."""

from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver import dilemma_check
from pegwaterloo.engine.pegs.solver.verdicts import Budget


def is_true(reason: Reason, position: Position, goal: Goal, budget: Budget) -> bool:
    board = position.board
    wins = [goal.pegs] if goal.pegs else [1 << hole for hole in board.holes]
    if position.pegs in wins:
        return False
    if reason.kind == "stranded":
        stranded = reason.stranded
        is_in_the_way = stranded != 0 and stranded & goal.pegs == 0
        return is_in_the_way and _never_leave(stranded, position, budget)
    # For any finish, it may take both colourings to rule out every hole.
    slants = [reason.slant] if reason.kind == "parity" and goal.pegs else board.grid.colourings
    for slant in slants:
        if any(_pattern(board, slant, jump.mask) != (0, 0) for jump in board.jumps):
            return False
        wins = [pegs for pegs in wins if _pattern(board, slant, pegs ^ position.pegs) == (0, 0)]
    if reason.kind == "parity":
        return not wins
    if reason.kind == "dilemma":
        return dilemma_check.holds(reason, position, [goal.pegs] if goal.pegs else wins, budget)
    weights = [(reason.plus >> hole & 1) - (reason.minus >> hole & 1) for hole in board.holes]
    now, *needed = (sum(weights[h] for h in board.holes_in(p)) for p in [position.pegs, *wins])
    gains = any(weights[j.landing] > weights[j.source] + weights[j.over] for j in board.jumps)
    return not gains and all(now < total for total in needed)


def _pattern(board: Board, slant: int, pegs: int) -> tuple[int, int]:
    cells = (board.cells[hole] for hole in board.holes_in(pegs))
    a, b, c = map([(row + slant * column) % 3 for row, column in cells].count, range(3))
    return (a + b) % 2, (b + c) % 2


def _never_leave(pegs: int, position: Position, budget: Budget) -> bool:
    """Whether these holes are full now and after every line of play."""
    level = {position.pegs}
    while level:
        following: set[int] = set()
        for reached in level:
            budget.spend(1)
            if pegs & ~reached:
                return False
            following.update(
                reached ^ jump.mask for jump in position._replace(pegs=reached).jumps()
            )
        level = following
    return True
