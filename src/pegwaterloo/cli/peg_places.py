"""Where `pegs`, `edit` and `daily` open."""

from collections.abc import Callable

from pegwaterloo.cli.arguments import Options
from pegwaterloo.cli.puzzles import named_puzzle
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.places import Edit
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.puzzle import Puzzle


def peg_place(options: Options) -> Callable[[Context], Open]:
    if options.command == "daily":
        return lambda context: Play(PegGame.daily(context, options.date))
    if options.own_labels and options.board is None:
        raise InputError("--own-labels needs a board file")
    asked = options.board, options.vacancy, options.finish, options.peg, options.grid
    if options.command == "pegs" and all(option is None for option in asked):
        return lambda context: Play(PegGame.last(context))
    puzzle, remark = _puzzle_and_remark(options)
    if options.command == "edit":
        return lambda context: Open(Edit(puzzle), remark)
    return lambda context: Play(PegGame.of(context, puzzle), remark)


def _puzzle_and_remark(options: Options) -> tuple[Puzzle, str]:
    named = named_puzzle(options)
    if named and options.vacancy is None and options.finish is None and not options.own_labels:
        return named, ""
    from pegwaterloo.cli.names import setting_from  # too heavy for a start that needs no names

    setting = setting_from(options, named)
    return setting.puzzle, setting.remark
