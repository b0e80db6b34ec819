"""Boards and moves as people write them.

`text` makes lines of a file, and `arrays` of an array. `side_notes` takes away the words beside a
board, and `rows` finds the lines that draw it. `layout` puts their marks on a grid, and `marks`
says what they mean, by the `key` if there is one. `statements` finds the finish and the grid.
`reader` joins these up into a `reading`. The program's own `diagram` is read back exactly, with
none of that guessing.

A `naming` leads from what a person writes to a hole, and back. A file shows its own by `labels` or
by a `numbering`. `move_reader` parts written moves, and `runs` follows each one's peg.

Every game loads this module and `moves`, so they import the rest only when there is text to read.
"""

from typing import TYPE_CHECKING

from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle

if TYPE_CHECKING:  # it loads late, with the rest of the reader
    from pegwaterloo.engine.pegs.notation.reading import Reading


def read_board(
    data: bytes, peg: str | None = None, grid: str | None = None, may_be_full: bool = False
) -> "Reading":
    """The board in a file. A player may name the character for a `peg`, and one of the GRIDS.

    `may_be_full` says that only the shape is wanted, so that no hole need be drawn empty.
    """
    from pegwaterloo.engine.pegs.notation.text import decoded

    return _read(decoded(data), peg, grid, may_be_full)


def read_pasted(text: str) -> Puzzle:
    """The share code anywhere in some pasted or typed text, or else the board that it draws."""
    from pegwaterloo.engine.pegs.notation.text import check_size

    check_size(len(text))
    if shared := sharecode.find(text):
        return shared
    reading = _read(text, None, None, False)
    return Puzzle(OWN, reading.position, reading.goal)


def _read(text: str, peg: str | None, grid: str | None, may_be_full: bool) -> "Reading":
    from pegwaterloo.engine.pegs.notation.reader import read  # too heavy for start-up

    return read(text, peg, GRIDS[grid] if grid else None, may_be_full)
