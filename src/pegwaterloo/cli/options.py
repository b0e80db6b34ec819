"""What the command line asked for."""

from collections.abc import Sequence


class Options:
    """Every option of every command, with its default."""

    command: str | None = None
    board: str | None = None
    lesson: str | None = None
    vacancy: str | None = None
    finish: str | None = None
    peg: str | None = None
    grid: str | None = None
    moves = ""
    seconds = 10.0
    level: str | None = None
    first: str | None = None
    seed: int | None = None
    two_players = False
    fuses = False
    date: str | None = None
    best = False
    json = False


def read_options(arguments: Sequence[str]) -> Options:
    options = Options()
    match arguments:
        # argparse takes a twelfth of the time to the first frame, so the plainest starts skip it.
        case [] | ["pegs" | "waterloo" | "daily" | "learn" | "edit"]:
            options.command = next(iter(arguments), None)
        case ["pegs" | "edit", board] if not board.startswith("-"):
            options.command, options.board = arguments
        case ["waterloo", "--fuses"]:
            options.command, options.fuses = "waterloo", True
        case _:
            from pegwaterloo.cli.arguments import parse

            parse(arguments, options)
    return options
