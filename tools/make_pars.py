"""Find the par of every built-in game, ladder puzzle and problem, each with a line.

It starts from the shipped lines, so a par never gets worse, and a proved one is kept. To prove one
again, delete its line.
"""

import argparse
import math
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

from known_positions import replays
from pegwaterloo.analysis import analyse
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.content.par import shipped_win
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.problems import allowed_by_parity
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from pegwaterloo.engine.pegs.standard import BOARDS, board_name, standard_game

POSITIONS_TO_DECIDE = 30_000_000
# Of processor time, so that a busy machine searches as hard as an idle one.
SECONDS_FOR_PAR = {"wiegleb": 80}
SECONDS_ELSEWHERE = 28
MEMORY = 4 * 2**30
CONTENT = Path(ladder.__file__).parent


def shortest_win(puzzle: Puzzle) -> Answer:
    question = Question(puzzle, puzzle.start)
    if shipped := shipped_win(puzzle):
        answer = Answer("winnable", "", *shipped)
    else:
        answer = analyse(question, math.inf, MEMORY, lambda seen: seen < POSITIONS_TO_DECIDE)
    if answer.verdict == "winnable" and not answer.is_proved:
        seconds = SECONDS_FOR_PAR.get(board_name(puzzle.board) or "", SECONDS_ELSEWHERE)
        until = time.process_time() + seconds
        question = question._replace(aim=Aim.FEWEST_MOVES, win=answer.jumps)
        answer = analyse(question, math.inf, MEMORY, lambda _: time.process_time() < until)
    if answer.verdict == "winnable" and not replays(question, answer):
        raise SystemExit(f"{puzzle.name}: the line does not win")
    return answer


def rows(pool: Executor, puzzles: dict[str, Puzzle]) -> Iterator[str]:
    """A line of a table for each puzzle, but for one that is proved to be lost."""
    answers = pool.map(shortest_win, puzzles.values())
    for (key, puzzle), answer in zip(puzzles.items(), answers, strict=True):
        moves = write_moves(puzzle.board, answer.jumps)
        print(puzzle.name, answer.verdict, len(moves), answer.is_proved, flush=True)
        if answer.verdict != "lost":
            yield f'"{key}": ({answer.is_proved}, "{" ".join(moves)}"),'


def other_puzzles() -> Iterator[Puzzle]:
    """Those that are not problems, as they start with more holes or have more finishes."""
    english = standard_game("english").board
    puzzles = [*map(built_in, BUILT_IN), *(rung.puzzle for rung in ladder.RUNGS)]
    for problem in allowed_by_parity(english):
        puzzles.append(problem.puzzle(english)._replace(goal=Goal(english)))
    for puzzle in puzzles:
        is_full = board_name(puzzle.board) and puzzle.start.vacancy is not None
        if not (is_full and len(puzzle.goal.holes) == 1):
            yield puzzle


def write_table(name: str, about: str, lines: list[str]) -> None:
    head = [f'"""From tools/make_pars.py. {about}"""', "# ruff: noqa: E501", "# fmt: off", ""]
    text = "\n".join([*head, "LINES = {", *(f"    {line}" for line in lines), "}", ""])
    (CONTENT / name).write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--processes", type=int, default=2)
    with ProcessPoolExecutor(parser.parse_args().processes) as pool:
        by_code = list(rows(pool, {sharecode.encode(each): each for each in other_puzzles()}))
        by_board = []
        for name in BOARDS:
            board = standard_game(name).board
            problems = {each.name(board): each.puzzle(board) for each in allowed_by_parity(board)}
            by_board += f'"{name}": {{', *(f"    {row}" for row in rows(pool, problems)), "},"
    write_table("par_lines.py", "By share code: is it proved, and the shortest win.", by_code)
    write_table(
        "problem_lines.py",
        "By board and problem: is it proved, and the shortest win.\n\n"
        "A problem with no win is undecided, and one that is not here cannot be won.\n",
        by_board,
    )


if __name__ == "__main__":
    main()
