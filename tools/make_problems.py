"""Decide the problems of every standard board, and find their pars, each with a line.

It starts from the shipped lines, so a par never gets worse, and a proved one is kept.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from known_positions import replays
from pegwaterloo.analysis import analyse
from pegwaterloo.content import ladder
from pegwaterloo.content.par import shipped_win
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.problems import Problem, allowed_by_parity
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from pegwaterloo.engine.pegs.standard import BOARDS, standard_game

# In positions, and not seconds, so that a run can be repeated.
EFFORT_TO_DECIDE = 30_000_000
EFFORT_FOR_PAR = 4_000_000
MEMORY = 4 * 2**30


def best_answer(question: Question) -> Answer:
    if shipped := shipped_win(question.puzzle):
        answer = Answer("winnable", "", *shipped)
    else:
        answer = analyse(question, math.inf, MEMORY, lambda examined: examined < EFFORT_TO_DECIDE)
    if answer.verdict != "winnable" or answer.is_proved:
        return answer
    question = question._replace(aim=Aim.FEWEST_MOVES, win=answer.jumps)
    return analyse(question, math.inf, MEMORY, lambda examined: examined < EFFORT_FOR_PAR)


def row(name: str, problem: Problem) -> str:
    """Its line of the file. A problem that is proved to be lost has none."""
    board = standard_game(name).board
    puzzle = problem.puzzle(board)
    question = Question(puzzle, puzzle.start)
    answer = best_answer(question)
    if answer.verdict == "winnable" and not replays(question, answer):
        raise SystemExit(f"{puzzle.name}: the line does not win")
    moves = write_moves(board, answer.jumps)
    print(name, problem.name(board), answer.verdict, len(moves), answer.is_proved, flush=True)
    if answer.verdict == "lost":
        return ""
    return f'        "{problem.name(board)}": ({answer.is_proved}, "{" ".join(moves)}"),'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--processes", type=int, default=2)
    lines = [
        '"""From tools/make_problems.py. By board and problem: is it proved, and the shortest win.',
        "",
        "A problem with no win is undecided, and one that is not here cannot be won.",
        '"""',
        "# ruff: noqa: E501",
        "# fmt: off",
        "",
        "LINES = {",
    ]
    with ProcessPoolExecutor(parser.parse_args().processes) as pool:
        for name in BOARDS:
            problems = allowed_by_parity(standard_game(name).board)
            rows = pool.map(row, [name] * len(problems), problems)
            lines += f'    "{name}": {{', *filter(None, rows), "    },"
    path = Path(ladder.__file__).with_name("problem_lines.py")
    path.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
