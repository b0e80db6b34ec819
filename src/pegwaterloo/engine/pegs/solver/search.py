"""The solver's plan for each aim, and its answers in a player's words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.packages import all_loose, packages_on
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver import fewest_pegs
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards
from pegwaterloo.engine.pegs.solver.central import central_table
from pegwaterloo.engine.pegs.solver.dilemmas import smallest_dilemma
from pegwaterloo.engine.pegs.solver.fewest_moves import FewestMoves
from pegwaterloo.engine.pegs.solver.plans import Planner
from pegwaterloo.engine.pegs.solver.two_ends import PegLine, TwoEnds
from pegwaterloo.engine.pegs.solver.verdicts import (
    Aim,
    Answer,
    Budget,
    OutOfTimeError,
    Question,
    ReadData,
)
from pegwaterloo.engine.pegs.solver.why import plainest_reason
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.engine.wording import counted


def solve(question: Question, budget: Budget, read: ReadData) -> Answer:
    if question.aim is Aim.VERDICT:
        return _decide(question, budget, read)
    if question.aim in (Aim.REASON, Aim.DILEMMA):
        return _give_reason(question, budget)
    if question.aim is Aim.PLAN:
        return _plan(question, budget)
    search = _shorter_wins if question.aim is Aim.FEWEST_MOVES else _longer_lines
    jumps, is_proved, goal = question.win, False, question.puzzle.goal
    with suppress(OutOfTimeError, MemoryError):  # the best so far stands
        for line in () if goal.ends_play(question.position) else search(question, budget, read):
            jumps = _jumps_along(question.position.board, line)
        is_proved = True
    if goal.is_met(question.position.after_all(jumps)):
        return _winnable(question, jumps)._replace(is_proved=is_proved and search is _shorter_wins)
    return Answer("unknown", "", jumps, is_proved)


def _decide(question: Question, budget: Budget, read: ReadData) -> Answer:
    """Cheap proofs, the table, and then the search."""
    puzzle, position = question.puzzle, question.position
    if puzzle.goal.is_met(position):
        return Answer("winnable", "The game is already won.")
    if puzzle.goal.ends_play(position):
        return Answer("lost", puzzle.goal.dead_end(position))
    endings = puzzle.goal.endings(position)
    if not endings:
        return Answer(
            "lost",
            "Every jump keeps the pattern of odd and even pegs on the diagonals, and this pattern "
            f"can never become {puzzle.goal.words}.",
        )
    central = standard_game("english")
    if position.board == central.board and central.goal.pegs in endings:
        if position in central_table(read):
            return _winnable(question, central_table(read).solution(position))
        # Absence from the table proves a loss only for positions reached from the standard start.
        if puzzle.is_same(central):
            return Answer("lost", "Every way to win this game is known, and none passes here.")
    try:
        return _search(question, budget, read)
    except OutOfTimeError:
        return Answer("unknown", "Time ran out before a win or a proof was found.")
    except MemoryError:
        return Answer("unknown", "Memory ran out before a win or a proof was found.")


def _give_reason(question: Question, budget: Budget) -> Answer:
    goal = question.puzzle.goal
    is_plain = question.aim is Aim.REASON
    find = plainest_reason if is_plain else smallest_dilemma
    with suppress(OutOfTimeError, MemoryError):
        if why := find(question.position, goal, budget):
            return Answer("lost", f"No way to go on leaves {goal.words}.", reason=why)
    sought = "plain reason for a loss" if is_plain else "dilemma"
    return Answer("unknown", f"No {sought} was found.")


def _plan(question: Question, budget: Budget) -> Answer:
    position, win = question.position, question.win
    plan, is_proved = all_loose(win), False
    with suppress(OutOfTimeError, MemoryError):  # the best so far stands
        if win and packages_on(position.board):
            planner = Planner(position, question.puzzle.goal.endings(position), budget)
            for better in planner.plans(win):
                plan = better.packages
        is_proved = True
    jumps = [jump for package in plan for jump in package.jumps]
    return _winnable(question, jumps)._replace(is_proved=is_proved, plan=plan)


def _search(question: Question, budget: Budget, read: ReadData) -> Answer:
    bitboards, goal = Bitboards(question.position.board), question.puzzle.goal
    goals = bitboards.pack(goal.endings(question.position))
    search = TwoEnds(bitboards, question.position.pegs, goals, budget, read)
    if search.forward.pagodas.learn(search.forward.edge):
        return Answer("lost", f"The pegs are too few or too scattered to leave {goal.words}.")
    for line in filter(None, search.rounds()):
        return _winnable(question, _jumps_along(bitboards.board, line))
    return Answer("lost", f"Every way to go on was ruled out; none leaves {goal.words}.")


def _shorter_wins(question: Question, budget: Budget, read: ReadData) -> Iterator[PegLine]:
    """Ever shorter wins. They end only when none can be shorter than the last."""
    bitboards = Bitboards(question.position.board)
    goals = bitboards.pack(question.puzzle.goal.endings(question.position))
    search = FewestMoves(bitboards, question.position.pegs, goals, budget, read)
    search.to_beat = count_moves(question.win)
    if question.puzzle.is_same(standard_game("english")):
        search.forward.sieve = search.backward.sieve = central_table(read)
    return filter(None, search.rounds())


def _longer_lines(question: Question, budget: Budget, read: ReadData) -> Iterator[PegLine]:
    return fewest_pegs.lines(question.position, budget, read)


def _jumps_along(board: Board, line: PegLine) -> tuple[Jump, ...]:
    # A jump and its reverse change the same holes, but only one lands in a hole that was empty.
    jumps = {(jump.mask, 1 << jump.landing): jump for jump in board.jumps}
    return tuple(jumps[before ^ after, after & ~before] for before, after in pairwise(line))


def _winnable(question: Question, jumps: Sequence[Jump]) -> Answer:
    reason = f"{counted(len(jumps), 'more jump')} can leave {question.puzzle.goal.words}."
    return Answer("winnable", reason, tuple(jumps))
