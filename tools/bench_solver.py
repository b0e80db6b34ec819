"""Time the solver on every set, beside plain search in Python, and replay each line."""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from known_positions import SETS, best_of, cases, play_at_random, referee_for
from pegwaterloo.analysis import MEMORY_IN_PLAY, MEMORY_IN_SOLVE, analyse
from pegwaterloo.cli.report import plan_fields, why_fields
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.ladder import RUNGS
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.blame import blame
from pegwaterloo.engine.pegs.solver.central import central_table
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Question
from pegwaterloo.shipped import read_data
from referee import Referee

SECONDS = 2.0
BASELINES = {
    Aim.VERDICT: Referee.verdict,
    Aim.FEWEST_MOVES: Referee.fewest_moves,
    Aim.FEWEST_PEGS: Referee.fewest_pegs,
}


class Set(NamedTuple):
    cases: list[tuple[Question, str | int | None]]  # with the known verdict, moves or pegs
    aim: Aim = Aim.VERDICT
    seconds: float = SECONDS


class Result(NamedTuple):
    value: str | int
    is_settled: bool
    is_wrong: bool
    seconds: float


def fresh_cases() -> Iterator[tuple[Question, None]]:
    """Positions of 18 to 28 pegs that the solver was never tuned on, with no verdict on file."""
    dice = random.Random(1)
    while True:
        board = built_in(dice.choice(["english", "european", "wiegleb", "diamond", "asymmetric"]))
        position = Position.full_but(board.board, dice.choice(board.board.holes))
        position = play_at_random(position, dice, down_to=dice.randint(18, 28))
        if position.jumps() and (finishes := possible_finishes(position)):
            goal = Goal.at(position.board, dice.choice([None, *finishes]))
            yield Question(Puzzle("", position, goal), position), None


def from_file(path: str) -> Set:
    known = cases(path)
    return (
        Set(known, seconds=5) if isinstance(known[0][1], str) else Set(known, Aim.FEWEST_MOVES, 20)
    )


def slips() -> list[tuple[Question, int]]:
    """The slips that have a dilemma or a plain reason, with the dilemma's number of holes."""
    rows = zip(cases("slips", "dilemma"), cases("slips", "has"), strict=True)
    return [
        (question, len(holes or ()))
        for (question, holes), (_, plain) in rows
        if plain or holes is not None
    ]


def explained(question: Question, most_holes: int, seconds: float) -> Result:
    """Ask for a plain reason and then a dilemma, within one limit and the memory of play."""
    started = time.perf_counter()
    reason = analyse(question._replace(aim=Aim.REASON), seconds / 2, MEMORY_IN_PLAY).reason
    if not reason:
        left = seconds - (time.perf_counter() - started)
        reason = analyse(question._replace(aim=Aim.DILEMMA), left, MEMORY_IN_PLAY).reason
    took = time.perf_counter() - started
    if not reason:
        return Result(0, False, False, took)
    is_true = referee_for(question).confirms(why_fields(reason, question.puzzle.board))
    return Result(0, reason.holes.bit_count() <= most_holes, not is_true, took)


def ours(question: Question, known: str | int | None, kind: Set) -> Result:
    if kind.aim is Aim.DILEMMA:
        return explained(question, known, kind.seconds)
    started = time.perf_counter()
    answer = best_of(question, kind.aim, kind.seconds)
    seconds = time.perf_counter() - started
    line = list(map(question.puzzle.board.jump_name, answer.jumps))
    referee = referee_for(question)
    pegs = referee.pegs_after(line)
    is_false = pegs is None or (answer.verdict == "winnable" and not referee.accepts(line))
    if kind.aim is Aim.REASON:
        is_false = answer.reason and not referee.confirms(
            why_fields(answer.reason, question.puzzle.board)
        )
        return Result(0, bool(answer.reason), bool(is_false), seconds)
    if kind.aim is Aim.VERDICT:
        is_false |= {known, answer.verdict} == {"winnable", "lost"}
        return Result(answer.verdict, answer.verdict != "unknown", is_false, seconds)
    value = len(pegs or ()) if kind.aim is Aim.FEWEST_PEGS else referee.moves_in(line)
    if kind.aim is Aim.PLAN:
        value = referee.loose_jumps_in(plan_fields(answer, question.puzzle.board))
        is_false |= value is None
    is_false |= (answer.is_proved and value > known) or value < known
    return Result(value, answer.is_proved, is_false, seconds)


def baseline(question: Question, kind: Set) -> Result:
    referee, started = referee_for(question), time.perf_counter()
    value = BASELINES[kind.aim](referee, kind.seconds)
    return Result(value, value != "unknown", False, time.perf_counter() - started)


def show(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def show_results(name: str, kind: Set, results: list[Result]) -> None:
    times = [result.seconds for result in results]
    values, known = [result.value for result in results], [known for _, known in kind.cases]
    has_totals = kind.aim not in (Aim.VERDICT, Aim.REASON, Aim.DILEMMA)
    totals = f"{sum(values)} of {sum(known)}" if has_totals else ""
    settled = f"{sum(result.is_settled for result in results)} of {len(results)}"
    spread = (f"{1000 * took:,.1f} ms" for took in (statistics.median(times), max(times)))
    wrong = sum(result.is_wrong for result in results)
    show(f"`{name}`", f"{kind.seconds:g} s", settled, wrong, totals, *spread, f"{sum(times):.2f} s")


def whole_games(name: str, games: int = 50) -> None:
    """Play at random to the end, and then look for the losing jump as the coach does."""
    puzzle, dice, exact, started = built_in(name), random.Random(2), 0, time.perf_counter()
    for _ in range(games):
        line = [puzzle.start]
        while jumps := line[-1].jumps():
            line.append(line[-1].after(dice.choice(jumps)))
        verdicts = [None] * (len(line) - 1) + ["lost"]
        while (at := blame(verdicts).untried) is not None:
            verdicts[at] = analyse(Question(puzzle, line[at]), SECONDS, MEMORY_IN_SOLVE).verdict
        exact += blame(verdicts).is_exact
    took = time.perf_counter() - started
    print(f"{name}: the losing jump is exact in {exact} of {games} games, in {took:.0f} s")


def big_plans() -> None:
    for name in ("european", "asymmetric", "wiegleb", "diamond"):
        question = Question(built_in(name), built_in(name).start)
        answer = best_of(question, Aim.PLAN, 10)
        loose = referee_for(question).loose_jumps_in(plan_fields(answer, question.puzzle.board))
        print(f"{name}: a plan with {loose} loose jumps{', proved' * answer.is_proved}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-baseline", action="store_true", help="skip the slow part")
    parser.add_argument("files", nargs="*", help="more .jsonl files of known verdicts or moves")
    parser.add_argument("--only", nargs="+", metavar="SET", help="just these sets")
    options = parser.parse_args()
    sets = {name: Set(cases(name)) for name in (*SETS, "big-boards")} | {
        "fresh": Set(list(islice(fresh_cases(), 200))),
        "ladder": Set([(Question(rung.puzzle, rung.puzzle.start), "winnable") for rung in RUNGS]),
        "fewest-pegs": Set(cases("fewest-pegs"), Aim.FEWEST_PEGS),
        "fewest-moves": Set(cases("fewest-moves"), Aim.FEWEST_MOVES, 3),
        "english-moves": Set(cases("english-moves"), Aim.FEWEST_MOVES, 3),
        "english-proofs": Set(cases("english-moves"), Aim.FEWEST_MOVES, 600),
        "kinds": Set(cases("kinds")),
        "kinds-moves": Set(cases("kinds", "moves"), Aim.FEWEST_MOVES),
        "figures": Set(cases("figures"), seconds=5),
        "reasons": Set([case for case in cases("reasons", "has") if case[1]], Aim.REASON, 1),
        "slips": Set(slips(), Aim.DILEMMA, 3),
        "english-plans": Set(cases("english-moves", "loose"), Aim.PLAN, 3),
        **{path: from_file(path) for path in options.files},
    }
    central_table(read_data)
    analyse(sets["ladder"].cases[0][0], SECONDS, MEMORY_IN_SOLVE)  # loads the rest of the solver
    sets = {name: sets[name] for name in options.only or sets}

    results, wrong = {}, 0
    show("Set", "Limit", "Settled", "Wrong", "Moves or pegs", "Median", "Slowest", "Total")
    for name, kind in sets.items():
        results[name] = [ours(*case, kind) for case in kind.cases]
        wrong += sum(result.is_wrong for result in results[name])
        show_results(name, kind, results[name])
    if not options.only:
        whole_games("wiegleb")
        big_plans()

    for name, kind in () if options.no_baseline else sets.items():
        if kind.aim not in BASELINES or name == "english-proofs":  # it would take hours
            continue
        plain = [baseline(question, kind) for question, _ in kind.cases]
        pairs = zip(plain, results[name], strict=True)
        wrong += sum(a.is_settled and b.is_settled and a.value != b.value for a, b in pairs)
        total, our_total = (
            sum(result.seconds for result in each) for each in (plain, results[name])
        )
        settled = sum(result.is_settled for result in plain)
        show(f"`{name}`, baseline", settled, f"{total:.0f} s", f"{total / our_total:,.1f}x")
    if wrong:
        sys.exit("Some answers were wrong.")


if __name__ == "__main__":
    main()
