"""Measure the review's rules of thumb for pegs, on games that simulated players lose.

At each slip, every winning jump is set beside every losing one. A habit is right when, of two that
it ranks differently, it prefers the winner. It fits a slip when a winner follows it better.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable
from functools import cache
from random import Random

from bench_practice import made
from pegwaterloo.analysis import MEMORY_IN_SOLVE, POSITIONS_FOR_VERDICT, analyse
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.habits import habits_for
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Question

GAMES = {"english": 400, "european": 40, "triangle": 200, "triangle21": 200, "practice": 300}


def inwards(position: Position, jump: Jump) -> float:
    board = position.board
    return board.distance(jump.source, board.middle) - board.distance(jump.landing, board.middle)


def most_jumps(position: Position, jump: Jump) -> float:
    return len(position.after(jump).jumps())


# What each kind of player likes in a jump. Dice add up to 3 to it.
PLAYERS: list[Callable[[Position, Jump], float]] = [lambda position, jump: 0, inwards, most_jumps]


@cache
def verdict(puzzle: Puzzle, position: Position) -> str:
    question = Question(puzzle, position)
    answer = analyse(question, math.inf, MEMORY_IN_SOLVE, lambda seen: seen < POSITIONS_FOR_VERDICT)
    return answer.verdict


def slip_of(puzzle: Puzzle, number: int) -> tuple[Position, Jump] | None:
    """Play a game, and walk back to its slip. None if it is won, or the solver is not sure."""
    dice = Random(f"{puzzle.name} {number}")
    liking = PLAYERS[number % len(PLAYERS)]
    position = puzzle.start
    steps = []
    while jumps := position.jumps():
        likings = {jump: liking(position, jump) + 3 * dice.random() for jump in jumps}
        steps.append((position, max(likings, key=likings.__getitem__)))
        position = position.after(steps[-1][1])
    for before, jump in () if puzzle.goal.is_met(position) else reversed(steps):
        if (known := verdict(puzzle, before)) != "lost":
            return (before, jump) if known == "winnable" else None
    return None


def puzzle_for(name: str, number: int) -> Puzzle:
    """Practice has a new board for each game, from grades 2 to 5."""
    if name == "practice":
        return sharecode.decode(made("pegs", 2 + number % 4, number).start)
    return built_in(name)


def measure(name: str, games: int) -> None:
    right: Counter[str] = Counter()
    ranked: Counter[str] = Counter()
    fits: Counter[str] = Counter()
    puzzles = [puzzle_for(name, number) for number in range(games)]
    slips = [(each, *found) for at, each in enumerate(puzzles) if (found := slip_of(each, at))]
    for puzzle, position, slip in slips:
        verdicts = {jump: verdict(puzzle, position.after(jump)) for jump in position.jumps()}
        fitting = set()
        for habit in habits_for(position, puzzle):
            wins, losses = (
                [habit.merit(position, jump) for jump in verdicts if verdicts[jump] == wanted]
                for wanted in ("winnable", "lost")
            )
            right[habit.name] += sum(win > loss for win in wins for loss in losses)
            ranked[habit.name] += sum(win != loss for win in wins for loss in losses)
            if any(win > habit.merit(position, slip) for win in wins):
                fitting |= {habit.name, "any"}
        fits.update(fitting)
    print(f"{name}: {len(slips)} slips; some habit fits {fits['any'] / len(slips):.0%}")
    for habit in filter(ranked.get, ranked):
        share = f"right {right[habit] / ranked[habit]:.0%} of {ranked[habit]}"
        print(f"  {habit}: {share}, fits {fits[habit] / len(slips):.0%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "boards", nargs="*", default=list(GAMES), help="built-in games, or practice"
    )
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    for name in options.boards:
        measure(name, options.games or GAMES.get(name, 100))


if __name__ == "__main__":
    main()
