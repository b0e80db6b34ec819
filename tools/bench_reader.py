"""Time the board reader on the largest files and pastes, filled with whatever slows it most."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.notation import read_board, read_pasted
from pegwaterloo.engine.pegs.notation.text import MAX_BYTES

BUDGET = 0.75  # seconds of processor time
BOARD = "  ***\n  ***\n*******\n***o***\n*******\n  ***\n  ***\n\n"
FILLINGS = [
    *"*o1a-[(\"' \t\n,.>=\u0301\ufdfa",
    *("*\n", "*\n\n", "* ", "o*\n", "1\n", "a\n", "1\n2\n3\n\n", "---\n", "1,", "-1,", "[1],"),
    *("ab ", "ab\n", "ab  ", "ab # ", "11111 ", "1 ", "/*", "/* */", '\\"', "\u0301\u0316", "[ ]"),
    *("finish ", "finish d4\n", "end\n", "diagonal ", "o = peg ", "* is peg\n", "d2-d4\n", "grid "),
    *("[\n", "Goal\n***\n***\n\n", "goal d1,", "d1,\n", "* * *\n * * *\n"),
    "*o* ab " * 50 + "\n",
    "*o" * 30 + "\n",
]  # fmt: skip
OPENINGS = ["", BOARD, "[[", "** ab"]


def texts() -> Iterator[tuple[str, str]]:
    for opening in OPENINGS:
        for filling in FILLINGS:
            count = (MAX_BYTES - len(opening) - 2) // len(filling.encode())
            yield f"{opening[:5]!a} then {filling[:12]!a}", f"{opening}{filling * count}?]"
    yield "all lines different", "\n".join(f"{n:x}" for n in range(14_000))
    yield "a paste of 1 MB", "*\n" * 2**19


def seconds_for(text: str) -> float:
    """The longer of reading it as a file and as a paste."""
    times = []
    for read in (lambda: read_board(text.encode()), lambda: read_pasted(text)):
        started = time.process_time()
        with suppress(NotationError):
            read()
        times.append(time.process_time() - started)
    return max(times)


def main() -> int:
    read_board(BOARD.encode())  # loading is not reading
    times = sorted(((seconds_for(text), name) for name, text in texts()), reverse=True)
    print(f"{len(times)} inputs; the slowest:")
    for seconds, name in times[:10]:
        print(f"{seconds:6.2f} s  {name}")
    return int(times[0][0] > BUDGET)


if __name__ == "__main__":
    sys.exit(main())
