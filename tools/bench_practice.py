"""Time the making of practice puzzles, from 50 seeds a grade, and have the referee check them."""

import statistics
import time
from collections.abc import Iterator

from pegwaterloo import analysis
from pegwaterloo.content.find_the_win import FindTheWin
from pegwaterloo.content.orders import Made, Order
from pegwaterloo.control.games import for_practice
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.engine.pegs import sharecode
from referee import CampaignReferee, Referee

SEEDS = range(50)
BOUNDS = 0, 4, 7, 10, 14, 19  # of each grade's bits of luck


def made(game: str, grade: int, seed: int) -> Made:
    order = Order(game, grade, seed)
    while not (found := analysis.make(order)).start:
        if found.trouble:
            raise SystemExit(found.trouble)
        order = order._replace(tries=order.tries + 1)
    return found


def is_true_board(grade: int, found: Made) -> bool:
    _, start, goal = sharecode.decode(found.start)
    referee = Referee(start.picture(), goal.name)
    bits = referee.bits_of_luck()  # which is finite only if it can be won
    is_graded = abs(bits - found.bits) < 1e-6 and BOUNDS[grade - 1] <= bits < BOUNDS[grade]
    is_small = max(start.board.height, start.board.width) <= 7
    is_full = len(referee.holes - referee.pegs) <= (3 if grade <= 2 else 1)
    return is_graded and is_small and is_full and referee.is_one_symmetric_piece()


def is_true_win(bombs: int, found: Made) -> bool:
    referee = CampaignReferee().after(*found.start.split())
    answers = referee.answers(bombs)
    puzzle = FindTheWin(found.start, bombs)
    is_agreed = answers == list(map(name, puzzle.ways(puzzle.start, bombs)))
    is_rare = 0 < 3 * len(answers) <= len(referee.legal())
    return is_agreed and is_rare and not referee.answers(bombs - 1)


def look(game: str, found: Made) -> object:
    """What is the same for boards that differ only in their finish. They are all upright."""
    return sharecode.decode(found.start).start if game == "pegs" else found.start


def timed(game: str, grade: int) -> Iterator[tuple[float, Made]]:
    for seed in SEEDS:
        started = time.perf_counter()
        found = made(game, grade, seed)
        yield time.perf_counter() - started, found


def main() -> None:
    import resource  # Windows has none, and the tests use this file

    puzzles = {}
    for game, kind in for_practice().items():
        for grade in kind.records.grades:
            times, puzzles[game, grade] = zip(*timed(game, grade), strict=True)
            different = len({look(game, found) for found in puzzles[game, grade]})
            took = f"{statistics.mean(times):.2f} s on average, {max(times):.2f} at most"
            print(f"{game}, grade {grade}: {took}; {different} differ", flush=True)
    print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")
    for (game, grade), some in puzzles.items():
        is_true = is_true_board if game == "pegs" else is_true_win
        confirmed = sum(is_true(grade, found) for found in some)
        print(f"{game}, grade {grade}: the referee confirms {confirmed} of {len(some)}", flush=True)


if __name__ == "__main__":
    main()
