"""How far the player has come with one board's problems."""

from contextlib import suppress
from typing import Literal

from pegwaterloo.content.problems import solutions
from pegwaterloo.control.archive import Archive
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.problems import Problem
from pegwaterloo.engine.pegs.standard import standard_game

State = Literal["at par", "won", "can be won", "undecided", "cannot be won"]


class Problems:
    """A win with no help counts for its problem, however that was turned or flipped."""

    def __init__(self, archive: Archive, board_name: str) -> None:
        self.board = board = standard_game(board_name).board
        self.solutions = solutions(board_name)
        self.bests: dict[Problem, int] = {}  # the fewest moves, by first form
        for saved in archive.unaided_wins("pegs", played=len(board.holes) - 2):
            with suppress(InputError, IndexError):
                start = sharecode.decode(saved.start).start
                if start.board == board and start.vacancy is not None:
                    finish = board.hole(saved.moves_played[-1].partition("-")[2])
                    problem = Problem(start.vacancy, finish).first_form(board)
                    best = self.bests.get(problem, saved.move_count)
                    self.bests[problem] = min(best, saved.move_count)

    def state(self, problem: Problem) -> State:
        problem = problem.first_form(self.board)
        solution = self.solutions.get(problem)
        if solution and problem in self.bests:
            return "at par" if self.bests[problem] <= solution.moves else "won"
        if not solution:
            return "cannot be won"
        return "can be won" if solution.line else "undecided"

    @property
    def to_win(self) -> list[Problem]:
        return [problem for problem in self.solutions if self.state(problem) == "can be won"]

    @property
    def count(self) -> tuple[int, int]:
        """How many are won, of those that can be."""
        won = sum(problem in self.bests for problem in self.solutions)
        return won, won + len(self.to_win)

    def in_short(self) -> str:
        return "{} of {}".format(*self.count)

    def next_after(self, problem: Problem) -> Problem | None:
        """The next that is not yet won, going round."""
        first_form = problem.first_form(self.board)
        return min(self.to_win, key=lambda each: (each <= first_form, each), default=None)
