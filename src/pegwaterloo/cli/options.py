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
    if not _is_read_plainly(arguments, options):
        from pegwaterloo.cli.arguments import parse

        parse(arguments, options := Options())
    return options


def _is_read_plainly(arguments: Sequence[str], options: Options) -> bool:
    """The usual ways to open a game skip argparse, which the start-up budget has no room for."""
    match arguments:
        case [] | ["pegs" | "waterloo" | "daily" | "learn" | "edit"]:
            options.command = next(iter(arguments), None)
            return True
        case ["pegs" | "edit", board] if not board.startswith("-"):
            options.board, rest = board, [arguments[0]]
        case ["learn", lesson] if not lesson.startswith("-"):
            options.lesson, rest = lesson, ["learn"]
        case ["waterloo", "--level", "recruit" | "classic" | "emperor" as level, *flags]:
            options.level, rest = level, ["waterloo", *flags]
        case ["waterloo", "--first", "you" | "computer" as first, *flags]:
            options.first, rest = first, ["waterloo", *flags]
        case ["waterloo", "--seed", seed, *flags] if seed.isdecimal() and len(seed) < 20:
            options.seed, rest = int(seed), ["waterloo", *flags]
        case ["waterloo", "--two-players", *flags]:
            options.two_players, rest = True, ["waterloo", *flags]
        case ["waterloo", "--fuses", *flags]:
            options.fuses, rest = True, ["waterloo", *flags]
        case _:
            return False
    return _is_read_plainly(rest, options)
