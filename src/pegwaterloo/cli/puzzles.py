"""From a name or a share code to a puzzle."""

import os

from pegwaterloo.cli.options import Options
from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import BUILT_IN, built_in
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.grid import GRIDS, Grid
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_grid
from pegwaterloo.engine.wording import quoted


def named_puzzle(options: Options) -> Puzzle | None:
    """The puzzle that BOARD gives by name or share code. None means that it is a file."""
    board = "english" if options.board is None else options.board
    puzzle = ladder.puzzle_named(board.lower())
    if not puzzle and (board == "-" or os.path.lexists(board)):
        return None
    puzzle = puzzle or _shared(board)
    if options.peg is not None:
        raise InputError("--peg is only for a board file")
    return _on_grid(puzzle, GRIDS[options.grid]) if options.grid else puzzle


def _on_grid(puzzle: Puzzle, grid: Grid) -> Puzzle:
    if puzzle.board.grid == grid:
        return puzzle
    changed = with_grid(puzzle, grid)._replace(name=f"{puzzle.name}, {grid.name} grid")
    return next(filter(changed.is_same, map(built_in, BUILT_IN)), changed)


def _shared(code: str) -> Puzzle:
    puzzle = sharecode.find(code)
    if not puzzle and not sharecode.resembles_code(code):
        raise InputError(
            f"there is no board, puzzle, share code or file called {quoted(code)}; "
            "'pegwaterloo boards' lists the boards"
        )
    return ladder.by_its_name(puzzle or sharecode.decode(code))
