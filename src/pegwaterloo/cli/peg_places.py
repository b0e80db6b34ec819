"""Where `pegs`, `edit` and `daily` open."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control.destinations import Edit
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.saved_games import last_or
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.puzzle import Puzzle


def peg_place(options: Options) -> Callable[[Context], Open]:
    if options.command == "daily":
        return lambda context: play_puzzle(daily_puzzle(options.date or context.today()))
    if options.own_labels and options.board is None:
        raise InputError("--own-labels needs a board file")
    asked = options.board, options.vacancy, options.finish, options.peg, options.grid
    if options.command == "pegs" and all(option is None for option in asked):
        return lambda context: last_or(context, ["pegs"], play_puzzle(built_in("english")))
    puzzle, remark = _puzzle_and_remark(options)
    if options.command == "edit":
        return lambda context: Open(Edit(puzzle), remark)
    return lambda context: play_puzzle(puzzle, remark)


def _puzzle_and_remark(options: Options) -> tuple[Puzzle, str]:
    from pegwaterloo.cli.puzzles import named_puzzle  # it brings the ladder

    named = named_puzzle(options)
    if named and options.vacancy is None and options.finish is None and not options.own_labels:
        return named, ""
    from pegwaterloo.cli.names import setting_from  # too heavy for a start that needs no names

    setting = setting_from(options, named)
    return setting.puzzle, setting.remark
