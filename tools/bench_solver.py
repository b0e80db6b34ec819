"""Time the solver on every set, beside plain depth-first search, and replay each solution."""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator

from known_positions import SETS, cases, play_at_random, referee_for, replays
from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse, read_data
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.ladder import RUNGS
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.solver.central import central_table
from pegwaterloo.engine.pegs.solver.verdicts import Question

SECONDS = 2.0
COLUMNS = ("Set", "Decided", "Wrong", "Median", "Slowest", "Total")
BASELINE_COLUMNS = ("Baseline decided", "Baseline total", "Ratio")

Case = tuple[Question, str | None]


def fresh_cases(count: int = 200) -> Iterator[Case]:
    """Positions of 18 to 28 pegs that the solver was never tuned on, with no verdict on file."""
    dice = random.Random(1)
    while count:
        board = built_in(dice.choice(["english", "european", "wiegleb", "diamond", "asymmetric"]))
        position = Position.full_but(board.board, dice.choice(board.board.holes))
        position = play_at_random(position, dice, down_to=dice.randint(18, 28))
        if position.jumps() and (finishes := possible_finishes(position)):
            count -= 1
            yield Question(Puzzle("", position, dice.choice([None, *finishes])), position), None


def measure(name: str, cases: list[Case], with_baseline: bool) -> int:
    """Print one row, and return the number of wrong answers."""
    answers, times = [], []
    for question, _ in cases:
        started = time.perf_counter()
        answers.append(analyse(question, SECONDS, MEMORY_IN_SOLVE))
        times.append(time.perf_counter() - started)
    started = time.perf_counter()
    baseline = [referee_for(q).verdict(SECONDS) if with_baseline else None for q, _ in cases]
    baseline_total = time.perf_counter() - started

    wrong = sum(
        {known, plain, answer.verdict} >= {"winnable", "lost"}
        or (answer.verdict == "winnable" and not replays(question, answer))
        for (question, known), answer, plain in zip(cases, answers, baseline, strict=True)
    )
    decided = sum(answer.verdict != "unknown" for answer in answers)
    row = [f"`{name}`", f"{decided} of {len(cases)}", wrong]
    row += [f"{1000 * took:,.2f} ms" for took in (statistics.median(times), max(times))]
    row.append(f"{sum(times):.2f} s")
    if with_baseline:
        baseline_decided = len(cases) - baseline.count("unknown")
        row += [baseline_decided, f"{baseline_total:.0f} s", f"{baseline_total / sum(times):,.0f}x"]
    print("|", " | ".join(map(str, row)), "|", flush=True)
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-baseline", action="store_true", help="skip the slow part")
    with_baseline = not parser.parse_args().no_baseline
    sets: dict[str, list[Case]] = {name: list(cases(name)) for name in SETS}
    sets["fresh"] = list(fresh_cases())
    sets["ladder"] = [(Question(rung.puzzle, rung.puzzle.start), "winnable") for rung in RUNGS]
    central_table(read_data)
    analyse(sets["ladder"][0][0], SECONDS, MEMORY_IN_SOLVE)  # loads the rest of the solver
    columns = COLUMNS + BASELINE_COLUMNS * with_baseline
    print("|", " | ".join(columns), "|\n|" + " --- |" * len(columns))
    if sum(measure(name, cases, with_baseline) for name, cases in sets.items()):
        sys.exit("Some answers were wrong.")


if __name__ == "__main__":
    main()
