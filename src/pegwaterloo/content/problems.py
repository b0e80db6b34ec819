"""The problems of the standard boards, as they were decided when the table was made."""

from functools import cache
from typing import NamedTuple

from pegwaterloo.content.problem_lines import LINES
from pegwaterloo.engine.pegs.problems import Problem
from pegwaterloo.engine.pegs.standard import standard_game


class Solution(NamedTuple):
    line: str  # the shortest win known; empty where the problem is undecided
    is_proved: bool  # that none is shorter

    @property
    def moves(self) -> int:
        return len(self.line.split())


@cache
def solutions(board_name: str) -> dict[Problem, Solution]:
    """By each problem's first form. One that is missing cannot be won."""
    board = standard_game(board_name).board
    return {
        Problem(*map(board.hole, name.split(" to "))): Solution(line, is_proved)
        for name, (is_proved, line) in LINES[board_name].items()
    }
