"""From BOARD and its options to a puzzle."""

import os

from pegwaterloo.cli.options import Options
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.catalogue import BUILT_IN, built_in, with_finish, with_vacancy
from pegwaterloo.engine.pegs.notation.text import MAX_BYTES
from pegwaterloo.engine.pegs.position import Puzzle
from pegwaterloo.engine.pegs.position_class import default_finish
from pegwaterloo.engine.wording import printable, quoted


def puzzle_from(options: Options) -> Puzzle:
    puzzle = _find("english" if options.board is None else options.board, options.peg)
    if options.vacancy is not None:
        puzzle = with_vacancy(puzzle, _hole(puzzle, "--vacancy", options.vacancy))
    if options.finish is not None:
        anywhere = options.finish.lower() == "any"
        puzzle = with_finish(
            puzzle, None if anywhere else _hole(puzzle, "--finish", options.finish)
        )
    return puzzle


def _hole(puzzle: Puzzle, option: str, name: str) -> int:
    try:
        return puzzle.board.hole(name)
    except NotationError as error:
        raise InputError(f"{option}: {error}") from None


def _find(board: str, peg: str | None) -> Puzzle:
    named = _named(board.lower())
    if not named and (board == "-" or os.path.lexists(board)):
        return _read(board, peg)
    puzzle = named or _shared(board)
    if peg is not None:
        raise InputError("--peg is only for a board file")
    return puzzle


def _named(name: str) -> Puzzle | None:
    if name in BUILT_IN:
        return built_in(name)
    return next((rung.puzzle for rung in ladder.RUNGS if rung.name == name), None)


def _shared(code: str) -> Puzzle:
    if not sharecode.resembles_code(code):
        raise InputError(
            f"there is no board, puzzle, share code or file called {quoted(code)}; "
            "'pegwaterloo boards' lists the boards"
        )
    puzzle = sharecode.decode(code)
    code = sharecode.encode(puzzle)
    names = [name for name in BUILT_IN if built_in(name).is_same(puzzle)]
    names += [rung.name for rung in ladder.RUNGS if rung.code == code]
    return puzzle._replace(name=names[0]) if names else puzzle


def _read(path: str, peg: str | None) -> Puzzle:
    from pegwaterloo.engine.pegs.notation.reader import read_position

    source = "standard input" if path == "-" else quoted(path)
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            # One byte too many is enough to refuse an endless input.
            position = read_position(file.read(MAX_BYTES + 1), peg)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    except NotationError as error:
        raise InputError(f"{source}: {error}") from None
    name = source if path == "-" else printable(os.path.basename(path))
    return Puzzle(name, position, default_finish(position))
