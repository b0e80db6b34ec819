"""`pegwaterloo problems`: where it opens, and what it prints with --json."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.content.catalogue import ALIASES
from pegwaterloo.control.destinations import ProblemsOf
from pegwaterloo.control.games.pegs.problems import Problems
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.standard import BOARDS
from pegwaterloo.engine.wording import listed, quoted
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store


def problems_screen(options: Options) -> Callable[[Context], Open]:
    name = _board_name(options)
    return lambda context: Open(ProblemsOf(name))


def print_problems(options: Options) -> None:
    import json  # the table should not wait for it

    name = _board_name(options)
    store = Store(store_path(), is_in_play=False)
    problems = Problems(store, name)
    if trouble := store.database.read_trouble:
        raise InputError(f"the wins cannot be read: {trouble}")
    rows = [
        {
            "vacancy": problems.board.name(problem.vacancy),
            "finish": problems.board.name(problem.finish),
            "verdict": "winnable" if solution.line else "unknown",
            "par": solution.moves or None,
            "par_proved": solution.is_proved,
            "won": problem in problems.bests,
        }
        for problem, solution in problems.solutions.items()
    ]
    print(json.dumps({"problems": rows}))


def _board_name(options: Options) -> str:
    given = "english" if options.board is None else options.board
    name = ALIASES.get(given.lower(), given.lower())
    if name not in BOARDS:
        raise InputError(
            f"{quoted(given)} is not a built-in board; they are {listed(list(BOARDS))}"
        )
    return name
