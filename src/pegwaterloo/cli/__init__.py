"""The command line: `arguments` reads it, and each command either plays or prints."""

import gc
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from pegwaterloo.cli.arguments import Options, read_options
from pegwaterloo.engine.errors import InputError, cause_of
from pegwaterloo.engine.wording import printable

BAD_INPUT, UNKNOWN = 2, 3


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
        print(f"pegwaterloo: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Output has nowhere to go. Python would try it again on the way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"pegwaterloo: {printable(str(error.strerror or error))}", file=sys.stderr)
        return BAD_INPUT
    except Exception as error:  # left to Python, it would exit with 1, which means "lost"
        print(f"pegwaterloo: failed: {cause_of(error)}", file=sys.stderr)
        return UNKNOWN if "solve" in arguments[:1] else BAD_INPUT
    return status


def _run(options: Options) -> int:
    # Each command imports only what it needs, which is most of what makes the start quick.
    if options.command == "solve":
        from pegwaterloo.cli.solve import solve

        return solve(options)
    if options.command in ("scores", "boards", "puzzles") or options.json:
        from pegwaterloo.cli.listings import print_listing

        print_listing(options)
        return 0
    from pegwaterloo.cli.play import play

    return play(options)
