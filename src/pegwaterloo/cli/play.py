"""The commands that play."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError


def play(options: Options) -> int:
    place = first_place(options)
    if options.plain:
        from pegwaterloo import plain

        return plain.play(place)
    from pegwaterloo import loop  # plain mode must not need curses

    return loop.play(place)


def first_place(options: Options) -> Callable[[Context], Open]:
    """Bad input is refused now, before the terminal or the store is touched."""
    if options.board == "-" and options.command != "problems":
        raise InputError(
            f"{options.command} reads keys from standard input; save the board in a file"
        )
    if options.command == "friends" or options.friend is not None:
        from pegwaterloo.cli.friends import friends_place

        return friends_place(options)
    match options.command:
        case "pegs" | "edit" | "daily":
            from pegwaterloo.cli.peg_places import peg_place

            return peg_place(options)
        case "problems":
            from pegwaterloo.cli.problems import problems_place

            return problems_place(options)
        case "learn":
            from pegwaterloo.cli.lesson_places import lesson_place

            return lesson_place(options)
        case "waterloo":
            from pegwaterloo.cli.battle_places import battle_place

            return battle_place(options)
        case "campaign":
            from pegwaterloo.cli.campaign import campaign_place

            return campaign_place(options)
        case "review":
            from pegwaterloo.cli.review import review_place

            return review_place(options)
    return lambda context: Open(Page.TITLE)
