"""Find the par of every built-in game, ladder puzzle and English problem, with a line.

It starts from the shipped lines, so a par never gets worse, and a proved one is kept. To prove one
again, delete its line.
"""

import math
from collections.abc import Iterator
from pathlib import Path

from known_positions import cases, replays
from pegwaterloo.analysis import analyse
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.content.par import shipped_win
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question

EFFORT = 80_000_000  # positions, and not seconds, so that a run can be repeated
MEMORY = 4 * 2**30


def puzzles() -> Iterator[Puzzle]:
    yield from map(built_in, BUILT_IN)
    yield from (rung.puzzle for rung in ladder.RUNGS)
    for question, _ in cases("english-moves"):
        yield question.puzzle
        yield question.puzzle._replace(goal=Goal(question.puzzle.board))


def shortest_win(puzzle: Puzzle) -> Answer:
    question = Question(puzzle, puzzle.start)
    shipped = shipped_win(puzzle)
    answer = Answer("winnable", "", *shipped) if shipped else analyse(question, math.inf, MEMORY)
    if not answer.is_proved:
        question = question._replace(aim=Aim.FEWEST_MOVES, win=answer.jumps)
        answer = analyse(question, math.inf, MEMORY, lambda examined: examined < EFFORT)
    if not replays(question, answer):
        raise SystemExit(f"{puzzle.name}: the line does not win")
    return answer


def main() -> None:
    lines = [
        '"""From tools/make_pars.py. By share code: is it proved, and the shortest win."""',
        "# ruff: noqa: E501",
        "# fmt: off",
        "",
        "LINES = {",
    ]
    for code, puzzle in {sharecode.encode(puzzle): puzzle for puzzle in puzzles()}.items():
        answer = shortest_win(puzzle)
        moves = write_moves(puzzle.board, answer.jumps)
        print(puzzle.name, len(moves), "proved" if answer.is_proved else "best found", flush=True)
        lines.append(f'    "{code}": ({answer.is_proved}, "{" ".join(moves)}"),')
    path = Path(ladder.__file__).with_name("par_lines.py")
    path.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
