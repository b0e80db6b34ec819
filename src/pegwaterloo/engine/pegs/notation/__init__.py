"""Boards and moves as people write them.

`text` makes lines of a file's bytes, and `arrays` of any array in it. `rows` finds the lines that
draw a board, `layout` puts their marks on a grid, and `marks` says what they mean. `reader` joins
these up. The program's own `diagram` is read back exactly, with none of that guessing.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.position import OWN, Puzzle

if TYPE_CHECKING:
    from pegwaterloo.engine.pegs.notation.reading import Reading


def read_board(data: bytes, peg: str | None = None, grid: str | None = None) -> "Reading":
    """The board in a file. A player may name the character for a `peg`, and one of the GRIDS."""
    from pegwaterloo.engine.pegs.notation.reader import read  # too heavy for start-up

    return read(data, peg, grid)


def read_pasted(text: str) -> Puzzle:
    """A share code, alone or at the end of a friend's message, or else a picture of a board."""
    last_word = "".join(text.split()[-1:])
    codes = [each for each in (last_word, text) if sharecode.resembles_code(each)]
    for code in codes:
        with suppress(NotationError):
            return sharecode.decode(code)
    if codes and len(text.strip().splitlines()) == 1 and any(map(str.isdigit, codes[0])):
        return sharecode.decode(codes[0])  # which says that it is mistyped
    reading = read_board(text.encode(errors="replace"))
    return Puzzle(OWN, reading.position, reading.finish)
