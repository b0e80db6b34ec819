"""Boards and moves as people write them.

`text` makes lines of a file's bytes, and `arrays` of any array in it. `rows` finds the lines that
draw a board, `layout` puts their marks on a grid, and `marks` says what they mean. `reader` joins
these up. The program's own `diagram` is read back exactly, with none of that guessing.
"""

from pegwaterloo.engine.pegs.notation.reading import Reading

__all__ = ["Reading", "read_board"]


def read_board(data: bytes, peg: str | None = None, grid: str | None = None) -> Reading:
    """The board in a file. A player may name the character for a `peg`, and one of the GRIDS."""
    from pegwaterloo.engine.pegs.notation.reader import read  # too heavy for start-up

    return read(data, peg, grid)
