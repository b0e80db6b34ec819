"""From BOARD and its options to a puzzle."""

import os

from pegwaterloo.cli.arguments import Options
from pegwaterloo.cli.names import Setting, Source, blaming, settled
from pegwaterloo.cli.notices import tell
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import ALIASES, BUILT_IN, FIGURES, built_in
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS, Grid
from pegwaterloo.engine.pegs.notation import read_board
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_grid
from pegwaterloo.engine.wording import printable, quoted

_ENOUGH_BYTES = 2**20  # more than the reader takes, so that it refuses an endless input
# Scripts may already use these names for files.
_YIELD_TO_FILES = {"diagonal", "hexagon", *ALIASES, *FIGURES}


def puzzle_from(options: Options) -> tuple[Puzzle, str]:
    """With it, for a board file, what its characters were taken for."""
    setting, legend = setting_from(options)
    return setting.puzzle, legend


def setting_from(options: Options) -> tuple[Setting, str]:
    """As `puzzle_from`, with the moves and the naming. Any warning goes to standard error."""
    source = _source(options)
    setting = settled(source, options)
    if setting.warning:
        tell(setting.warning)
    return setting, source.reading.legend if source.reading else ""


def _source(options: Options) -> Source:
    board = "english" if options.board is None else options.board
    is_own_file = board.lower() in _YIELD_TO_FILES and os.path.isfile(board)
    puzzle = None if is_own_file else _named(board.lower())
    if not puzzle and (board == "-" or os.path.lexists(board)):
        return _from_file(board, options)
    puzzle = puzzle or _shared(board)
    if options.peg is not None:
        raise InputError("--peg is only for a board file")
    return Source(_on_grid(puzzle, GRIDS[options.grid]) if options.grid else puzzle)


def _from_file(path: str, options: Options) -> Source:
    """A finish that the file states is read later, with the other names of holes."""
    source = "standard input" if path == "-" else quoted(path)
    with blaming(source):
        data = _contents(path, source)
        reading = read_board(data, options.peg, options.grid, options.vacancy is not None)
    name = source if path == "-" else printable(os.path.basename(path))
    start = reading.position
    goal = Goal(start.board) if reading.has_finish else Goal.default_for(start)
    return Source(Puzzle(name, start, goal), reading, source)


def _on_grid(puzzle: Puzzle, grid: Grid) -> Puzzle:
    if puzzle.board.grid == grid:
        return puzzle
    changed = with_grid(puzzle, grid)._replace(name=f"{puzzle.name}, {grid.name} grid")
    return next(filter(changed.is_same, map(built_in, BUILT_IN)), changed)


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
