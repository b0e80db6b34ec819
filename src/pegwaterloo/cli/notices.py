"""Lines for standard error."""

import os
import sys

from pegwaterloo.engine.wording import printable


def tell(message: str) -> None:
    """Say it if that can be done. A full or closed stream must not change the exit status."""
    if sys.stderr is None:
        return
    try:
        print(f"pegwaterloo: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        discard(2)


def discard(descriptor: int) -> None:
    """Give up on an output. Python would try it again on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
