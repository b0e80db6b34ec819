"""Where a puzzle comes from, and loading it if that is a board file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from pegwaterloo.cli.options import Options
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation import read_board
from pegwaterloo.engine.pegs.notation.naming import FileNames
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import printable, quoted

if TYPE_CHECKING:  # it loads late, with the rest of the reader
    from pegwaterloo.engine.pegs.notation.reading import Reading

_ENOUGH_BYTES = 2**20  # more than the reader takes, so that it refuses an endless input


class Source(NamedTuple):
    """BOARD, before any option that names a hole."""

    puzzle: Puzzle
    reading: "Reading | None" = None  # of a board file
    name: str = ""  # of that file, for a message

    @property
    def names(self) -> FileNames:
        return self.reading.names if self.reading else FileNames(self.puzzle.board)


@contextmanager
def blaming(source: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise InputError(f"{source}: {error}") from None


def from_file(path: str, options: Options) -> Source:
    """A finish that the file states is read later, with the other names of holes."""
    source = "standard input" if path == "-" else quoted(path)
    with blaming(source):
        data = contents(path, source)
        reading = read_board(data, options.peg, options.grid, options.vacancy is not None)
        if options.vacancy is None and reading.position.pegs == reading.position.board.full:
            raise NotationError("no hole is empty: draw one so, or name it with --vacancy")
    name = source if path == "-" else printable(os.path.basename(path))
    start = reading.position
    goal = Goal(start.board) if reading.has_finish else Goal.default_for(start)
    return Source(Puzzle(name, start, goal), reading, source)


def contents(path: str, source: str) -> bytes:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(_ENOUGH_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
