"""Where `pegs`, `edit` and `daily` open."""

from collections.abc import Callable

from pegwaterloo.cli.arguments import Options
from pegwaterloo.cli.puzzles import puzzle_from
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.places import Edit
from pegwaterloo.control.screen import Context, Open, Play


def peg_place(options: Options) -> Callable[[Context], Open]:
    if options.command == "daily":
        return lambda context: Play(PegGame.daily(context, options.date))
    asked = options.board, options.vacancy, options.finish, options.peg, options.grid
    if options.command == "pegs" and all(option is None for option in asked):
        return lambda context: Play(PegGame.last(context))
    puzzle, _ = puzzle_from(options)
    if options.command == "edit":
        return lambda context: Open(Edit(puzzle))
    return lambda context: Play(PegGame.of(context, puzzle))
