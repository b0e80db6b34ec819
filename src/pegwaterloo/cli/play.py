"""The commands that play, and where each opens."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.control.archive import TWO_PLAYERS
from pegwaterloo.control.destinations import Edit, Page
from pegwaterloo.control.games.armies.records import new_game
from pegwaterloo.control.saved_games import last_or
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import quoted


def play(options: Options) -> int:
    destination = first_screen(options)
    if options.plain:
        from pegwaterloo import plain

        return plain.play(destination)
    from pegwaterloo import loop  # plain mode must not need curses

    return loop.play(destination)


def first_screen(options: Options) -> Callable[[Context], Open]:
    """Bad input is refused now, before the terminal or the store is touched."""
    if options.board == "-" and options.command != "problems":
        raise InputError(
            f"{options.command} reads keys from standard input; save the board in a file"
        )
    if options.command == "friends" or options.friend is not None:
        from pegwaterloo.cli.friends import friends_screen

        return friends_screen(options)
    match options.command:
        case "pegs" | "edit" | "daily":
            return _peg_screen(options)
        case "problems":
            from pegwaterloo.cli.problems import problems_screen

            return problems_screen(options)
        case "practice":
            from pegwaterloo.cli.practice import practice_screen

            return practice_screen(options)
        case "learn":
            return _lesson_screen(options)
        case "waterloo":
            return _battle_screen(options)
        case "campaign":
            from pegwaterloo.cli.campaign import campaign_screen

            return campaign_screen(options)
        case "review":
            from pegwaterloo.cli.review import review_screen

            return review_screen(options)
    return lambda context: Open(Page.TITLE)


def _peg_screen(options: Options) -> Callable[[Context], Open]:
    from pegwaterloo.content.catalogue import built_in  # a battle should not wait for these
    from pegwaterloo.content.daily import daily_puzzle
    from pegwaterloo.control.games.pegs.rules import play_puzzle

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


def _lesson_screen(options: Options) -> Callable[[Context], Open]:
    from pegwaterloo.content.course import COURSE  # a game should not wait for the course
    from pegwaterloo.control import course

    if options.lesson is None:
        return lambda context: Open(Page.COURSE)
    name = options.lesson.lower()
    if name not in COURSE:
        raise InputError(f"there is no lesson {quoted(name)}; try {', '.join(COURSE)}")
    return lambda context: course.begin(context, name)


def _battle_screen(options: Options) -> Callable[[Context], Open]:
    if options.two_players and options.level:
        raise InputError("--level is for the computer, so not with --two-players")
    opponent = TWO_PLAYERS if options.two_players else options.level
    kind = "fuses" if options.fuses else "waterloo"

    def begin(context: Context) -> Play:
        return new_game(context, kind, opponent or "classic", options.first or "you", options.seed)

    if opponent is None and options.first is None and options.seed is None:
        return lambda context: last_or(context, {kind, "fuses"}, begin(context))
    return begin
