"""The command line: `arguments` reads it, and each command either plays or prints."""

import gc
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from pegwaterloo.cli.arguments import read_options
from pegwaterloo.cli.notices import discard, tell
from pegwaterloo.cli.options import Options
from pegwaterloo.engine.errors import InputError, cause_of

BAD_INPUT = 2
UNKNOWN = 3


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000)  # start-up makes many objects and no garbage
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = _run(read_options(arguments))
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        discard(1)
        if isinstance(error, BrokenPipeError):
            return 141
        tell(str(error.strerror or error))
        return BAD_INPUT
    except Exception as error:  # left to Python, it would exit with 1, which means "lost"
        tell(f"failed: {cause_of(error)}")
        return UNKNOWN if "solve" in arguments[:1] else BAD_INPUT
    return status


def _run(options: Options) -> int:
    # Each command imports only what it needs, which is most of what makes the start quick.
    if options.command == "solve":
        from pegwaterloo.cli.solve import solve

        return solve(options)
    if options.brief:
        from pegwaterloo.cli.friends import print_brief

        print_brief(options)
        return 0
    if options.json and (options.command == "friends" or options.friend is not None):
        from pegwaterloo.cli.friends import print_friends

        print_friends(options)
        return 0
    if options.command == "campaign" and options.json:
        from pegwaterloo.cli.campaign import print_position

        print_position(options)
        return 0
    if options.command == "problems" and options.json:
        from pegwaterloo.cli.problems import print_problems

        print_problems(options)
        return 0
    if options.command == "review" and options.json:
        from pegwaterloo.cli.review import print_review

        print_review(options)
        return 0
    if options.command == "practice" and options.json:
        from pegwaterloo.cli.practice import print_practice

        print_practice(options)
        return 0
    if options.command in ("scores", "boards", "puzzles") or options.json:
        from pegwaterloo.cli.listings import print_listing

        print_listing(options)
        return 0
    from pegwaterloo.cli.play import play

    return play(options)
