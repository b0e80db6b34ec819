"""From BOARD and its options to a puzzle."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from pegwaterloo.cli.arguments import Options
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import ALIASES, BUILT_IN, FIGURES, built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation import read_board
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_goal, with_vacancy
from pegwaterloo.engine.wording import printable, quoted

_ENOUGH_BYTES = 2**20  # more than the reader takes, so that it refuses an endless input
# Scripts may already use these names for files.
_YIELD_TO_FILES = {"diagonal", "hexagon", *ALIASES, *FIGURES}


def puzzle_from(options: Options) -> tuple[Puzzle, str]:
    """With it, for a board file, what its characters were taken for."""
    board = "english" if options.board is None else options.board
    is_own_file = board.lower() in _YIELD_TO_FILES and os.path.isfile(board)
    puzzle, reading = None if is_own_file else _named(board.lower()), None
    source = "standard input" if board == "-" else quoted(board)
    if not puzzle and (board == "-" or os.path.lexists(board)):
        with _blaming(source):
            data = _contents(board, source)
            reading = read_board(data, options.peg, options.grid, options.vacancy is not None)
            name = source if board == "-" else printable(os.path.basename(board))
            is_overruled = options.finish is not None and reading.has_finish
            goal = Goal(reading.position.board) if is_overruled else reading.goal
            puzzle = Puzzle(name, reading.position, goal)
    puzzle = puzzle or _shared(board)
    for option, value in (("--peg", options.peg), ("--grid", options.grid)):
        if value is not None and not reading:
            raise InputError(f"{option} is only for a board file")
    goal = puzzle.goal
    if options.vacancy is not None:
        with _blaming("--vacancy"):
            puzzle = with_vacancy(puzzle, puzzle.board.hole(options.vacancy))
    if options.finish is not None:
        with _blaming("--finish"):
            puzzle = with_goal(puzzle, Goal.named(puzzle.board, options.finish))
    elif reading and reading.has_finish:
        puzzle = with_goal(puzzle, goal)
    return puzzle, reading.legend if reading else ""


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise InputError(f"{source}: {error}") from None


def _named(name: str) -> Puzzle | None:
    if (name := ALIASES.get(name, name)) in BUILT_IN:
        return built_in(name)
    return next((rung.puzzle for rung in ladder.RUNGS if rung.name == name), None)


def _shared(code: str) -> Puzzle:
    puzzle = sharecode.find(code)
    if not puzzle and not sharecode.resembles_code(code):
        raise InputError(
            f"there is no board, puzzle, share code or file called {quoted(code)}; "
            "'pegwaterloo boards' lists the boards"
        )
    return ladder.by_its_name(puzzle or sharecode.decode(code))


def _contents(path: str, source: str) -> bytes:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(_ENOUGH_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
