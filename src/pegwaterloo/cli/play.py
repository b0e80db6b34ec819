"""The full-screen commands."""

from collections.abc import Callable

from pegwaterloo import loop
from pegwaterloo.cli.options import Options
from pegwaterloo.cli.puzzles import puzzle_from
from pegwaterloo.control.pages.title import Title
from pegwaterloo.control.pegs import lesson
from pegwaterloo.control.pegs.editor import Editor
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.menus import CourseMenu
from pegwaterloo.control.screen import Context
from pegwaterloo.control.screens import AnyScreen
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle, FuseBattle
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.course import COURSE
from pegwaterloo.engine.wording import quoted


def play(options: Options) -> int:
    return loop.play(first_screen(options))


def first_screen(options: Options) -> Callable[[Context], AnyScreen]:
    if options.board == "-":
        raise InputError(
            f"{options.command} reads keys from standard input; save the board in a file"
        )
    match options.command:
        case "pegs":
            given = {options.board, options.vacancy, options.finish, options.peg, options.grid}
            if given == {None}:
                return PegGame.last
            puzzle, _ = puzzle_from(options)
            return lambda context: PegGame.of(context, puzzle)
        case "edit":
            puzzle, _ = puzzle_from(options)
            return lambda context: Editor(context, puzzle)
        case "learn":
            if options.lesson is None:
                return CourseMenu
            if (name := options.lesson.lower()) not in COURSE:
                raise InputError(f"there is no lesson {quoted(name)}; try {', '.join(COURSE)}")
            return lambda context: lesson.begin(context, name)
        case "daily":
            return lambda context: PegGame.daily(context, options.date)
        case "waterloo":
            if options.two_players and options.level:
                raise InputError("--level is for the computer, so not with --two-players")
            opponent = TWO_PLAYERS if options.two_players else options.level
            kind = FuseBattle if options.fuses else Battle
            if {opponent, options.first, options.seed} == {None}:
                return kind.last
            return lambda context: kind.new(
                context, opponent or "classic", options.first or "you", options.seed
            )
    return Title
