"""The grammar of the command line, and its help."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, HelpFormatter
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any, NoReturn

from pegwaterloo import __version__
from pegwaterloo.cli.options import Options
from pegwaterloo.engine import campaign
from pegwaterloo.engine.dice import SEED_DIGITS
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.waterloo.tactics import LEVELS
from pegwaterloo.engine.wording import quoted

_COMMANDS = {
    "pegs": "play peg solitaire",
    "problems": "open the table of a board's vacancies and finishes",
    "waterloo": "play Waterloo; with no option, resume",
    "campaign": "play Waterloo's campaign of nine fields; with no option, resume",
    "friends": "play friends who share the folder PEGWATERLOO_FRIENDS",
    "practice": "play new puzzles at your own level, or mend your own slips",
    "learn": "learn to beat the English board",
    "edit": "set up a peg position of your own",
    "solve": "say whether a position can be won, and how",
    "review": "go through a game that is written as a line of text",
    "scores": "print the scoreboard",
    "boards": "list the built-in boards, patterns and figures",
    "puzzles": "list the puzzle ladder",
    "daily": "play the daily puzzle, or with --json print it",
}
_PLAIN = "play a line at a time, for screen readers and pipes"
_BOARD = "a built-in name, a ladder puzzle, a share code or a board file"


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation would break when an option is added. Options has the defaults.
        # Without a width, argparse would import three compression libraries to find one.
        settings["formatter_class"] = partial(HelpFormatter, width=79)
        super().__init__(allow_abbrev=False, argument_default=SUPPRESS, **settings)

    def error(self, message: str) -> NoReturn:
        # argparse cites an argument whole. The option comes before it, and the choices after.
        if len(message) > 240:
            message = f"{message[:70]}...{message[-160:]}"
        raise InputError(message)


def read_options(arguments: Sequence[str]) -> Options:
    parser = _Parser(
        prog="pegwaterloo",
        description="Peg solitaire and Waterloo. With no command, opens the title screen.",
        epilog="PEGWATERLOO_HOME names the folder for saved games. NO_COLOR is honoured.",
    )
    parser.add_argument("--version", action="version", version=f"pegwaterloo {__version__}")
    parser.add_argument("--plain", action="store_true", help=_PLAIN)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog=parser.prog)
    # Setting up all the commands would take a twentieth of the time to the first frame.
    named = [name for name in _COMMANDS if name in arguments[:1]]
    for name in named or _COMMANDS:
        about = _COMMANDS[name]
        command = commands.add_parser(name, help=about, description=about)
        if name in arguments:
            _add_options(name, command)
    options = parser.parse_args(arguments, Options())
    for name, value in vars(options).items():
        if value == []:  # what older Pythons make of the value "--", without checking it
            argument = name.upper() if name in ("board", "lesson", "kind", "line") else f"--{name}"
            raise InputError(f"argument {argument}: '--' is not a value")
    return options


def _add_options(command: str, parser: ArgumentParser) -> None:
    add = parser.add_argument
    match command:
        case "pegs":
            add("board", metavar="BOARD", nargs="?", help=f"{_BOARD} (default: resume)")
        case "problems":
            add("board", metavar="BOARD", nargs="?", help="a built-in board (default: english)")
        case "learn":
            from pegwaterloo.content.course import COURSE

            add("lesson", metavar="LESSON", nargs="?", help=", ".join(COURSE))
        case "practice":
            kinds = "pegs", "campaign", "slips"
            add("kind", nargs="?", type=str.lower, choices=kinds, default=None)
            add(
                "--grade",
                type=_whole_number,
                metavar="N",
                help="move to this grade: 1 to 5, or 1 to 4 bombs",
            )
            add("--seed", type=_whole_number, metavar="N", help="make the first puzzle repeatable")
        case "edit":
            add("board", metavar="BOARD", nargs="?", help=f"{_BOARD} (default: english)")
        case "solve":
            add("board", metavar="BOARD", help=f"{_BOARD}, or - for standard input")
            add("--moves", metavar="TEXT", help="moves to make first: d2-d4 f3-d3")
            add("--seconds", type=_seconds, metavar="N", help="how long to search (default: 10)")
            add("--best", action="store_true", help="find the fewest moves, or if lost, pegs")
            add("--why", action="store_true", help="if lost, draw the reason")
            add("--plan", action="store_true", help="if winnable, map a win in packages")
        case "review":
            about = "such as: waterloo b2 a1 c3; or - for standard input"
            add("line", metavar="LINE", nargs="+", help=about)
        case "waterloo":
            add("--level", type=str.lower, choices=LEVELS, help="default: classic")
            add("--fuses", action="store_true", help="a fourth bomb sets off the oldest")
        case "campaign":
            add(
                "--level",
                type=str.lower,
                choices=campaign.LEVELS,
                help="default: classic; with --json, emperor",
            )
            add("--moves", metavar="TEXT", help="both armies' bombs from the start: e5 d4")
        case "friends":
            add("--brief", action="store_true", help="print one line if it is your turn anywhere")
        case "daily":
            add("--date", type=_day, metavar="YYYY-MM-DD", help="default: today")
    if command in ("waterloo", "campaign"):
        add("--first", type=str.lower, choices=("you", "computer"), help="default: you")
        add("--seed", type=_whole_number, metavar="N", help="make the replies repeatable")
        add("--two-players", action="store_true", help="two people at one keyboard")
        add("--with", dest="friend", type=str.lower, metavar="NAME", help="play this friend")
    if command in ("pegs", "edit", "solve"):
        add("--vacancy", metavar="CELL", help="start from a full board but for this hole")
        add("--finish", metavar="CELL|any", help="the last peg's hole, or a figure: c3,e3")
        add("--peg", metavar="CHAR", help="the character for a peg in the board file")
        add("--grid", type=str.lower, choices=GRIDS, help="the lines of play")
        add("--own-labels", action="store_true", help="insist on the file's names for holes")
        add(
            "--no-own-labels",
            action="store_false",
            dest="own_labels",
            help="insist on the program's, from a1 at the top left",
        )
    if command in (
        "pegs",
        "waterloo",
        "campaign",
        "daily",
        "learn",
        "edit",
        "review",
        "friends",
        "problems",
        "practice",
    ):
        add("--plain", action="store_true", help=_PLAIN)
    if command in (
        "solve",
        "scores",
        "puzzles",
        "daily",
        "campaign",
        "review",
        "friends",
        "problems",
        "practice",
    ):
        add("--json", action="store_true", help="print JSON")


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds")


def _whole_number(text: str) -> int:
    if sum(map(str.isdigit, text)) > SEED_DIGITS:
        raise ArgumentTypeError(f"a seed can have at most {SEED_DIGITS:,} digits")
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def _day(text: str) -> str:
    try:
        # Newer Pythons also read other forms, which would make the command differ by version.
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text).isoformat()
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a date written YYYY-MM-DD")
