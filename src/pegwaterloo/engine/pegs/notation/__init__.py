"""Boards and moves as people write them.

`text` makes lines of a file's bytes, and `arrays` of any array in it. `rows` finds the lines that
draw a board, `layout` puts their marks on a grid, and `marks` says what they mean. `reader` joins
these up. The program's own `diagram` is read back exactly, with none of that guessing.
"""

from contextlib import suppress

from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.notation.reading import Reading
from pegwaterloo.engine.pegs.position import Puzzle
from pegwaterloo.engine.wording import sentence

__all__ = ["Reading", "read_board", "read_pasted"]


def read_board(data: bytes, peg: str | None = None, grid: str | None = None) -> Reading:
    """The board in a file. A player may name the character for a `peg`, and one of the GRIDS."""
    from pegwaterloo.engine.pegs.notation.reader import read  # too heavy for start-up

    return read(data, peg, grid)


def read_pasted(text: str, is_code: bool = False) -> Puzzle:
    """A share code, alone or at the end of a friend's message, or else a picture of a board."""
    last_word = "".join(text.split()[-1:])
    for code in filter(sharecode.resembles_code, (text, last_word)):
        with suppress(NotationError):
            return ladder.by_its_name(sharecode.decode(code))
    try:
        is_one_line = len(text.strip().splitlines()) == 1
        if is_code or (is_one_line and any(map(sharecode.resembles_code, (text, last_word)))):
            return sharecode.decode(last_word if ":" in text else text)
        reading = read_board(text.encode(errors="replace"))
        return ladder.by_its_name(Puzzle("your own", reading.position, reading.finish))
    except NotationError as error:
        raise NotationError(sentence(str(error))) from None
