"""The commands that play."""

from collections.abc import Callable

from pegwaterloo.cli.arguments import Options
from pegwaterloo.cli.puzzles import puzzle_from
from pegwaterloo.content.course import COURSE
from pegwaterloo.control.pegs import exercise
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.places import Edit, Page
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle, FuseBattle
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import quoted


def play(options: Options) -> int:
    place = first_place(options)
    if options.plain:
        from pegwaterloo import plain

        return plain.play(place)
    from pegwaterloo import loop  # plain mode must not need curses

    return loop.play(place)


def first_place(options: Options) -> Callable[[Context], Open]:
    """Bad input is refused now, before the terminal or the store is touched."""
    if options.board == "-":
        raise InputError(
            f"{options.command} reads keys from standard input; save the board in a file"
        )
    match options.command:
        case "pegs":
            asked = options.board, options.vacancy, options.finish, options.peg, options.grid
            if all(option is None for option in asked):
                return lambda context: Play(PegGame.last(context))
            puzzle, _ = puzzle_from(options)
            return lambda context: Play(PegGame.of(context, puzzle))
        case "edit":
            puzzle, _ = puzzle_from(options)
            return lambda context: Open(Edit(puzzle))
        case "learn":
            if options.lesson is None:
                return lambda context: Open(Page.COURSE)
            if (name := options.lesson.lower()) not in COURSE:
                raise InputError(f"there is no lesson {quoted(name)}; try {', '.join(COURSE)}")
            return lambda context: exercise.begin(context, name)
        case "daily":
            return lambda context: Play(PegGame.daily(context, options.date))
        case "waterloo":
            if options.two_players and options.level:
                raise InputError("--level is for the computer, so not with --two-players")
            opponent = TWO_PLAYERS if options.two_players else options.level
            kind = FuseBattle if options.fuses else Battle
            if {opponent, options.first, options.seed} == {None}:
                return lambda context: Play(kind.last(context))
            sides = opponent or "classic", options.first or "you"
            return lambda context: Play(kind.new(context, *sides, options.seed))
    return lambda context: Open(Page.TITLE)
