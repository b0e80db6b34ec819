"""Find the par of every built-in game and ladder puzzle: the fewest moves known, with a line."""

import math
from pathlib import Path

from known_positions import replays
from pegwaterloo.analysis import analyse
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question

EFFORT = 80_000_000  # positions, and not seconds, so that a run can be repeated
MEMORY = 4 * 2**30


def shortest_win(puzzle: Puzzle) -> Answer:
    question = Question(puzzle, puzzle.start)
    question = question._replace(
        aim=Aim.FEWEST_MOVES, win=analyse(question, math.inf, MEMORY).jumps
    )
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
    for puzzle in [*map(built_in, BUILT_IN), *(rung.puzzle for rung in ladder.RUNGS)]:
        answer = shortest_win(puzzle)
        moves = write_moves(puzzle.board, answer.jumps)
        print(puzzle.name, len(moves), "proved" if answer.is_proved else "best found", flush=True)
        lines.append(
            f'    "{sharecode.encode(puzzle)}": ({answer.is_proved}, "{" ".join(moves)}"),'
        )
    path = Path(ladder.__file__).with_name("par_lines.py")
    path.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
