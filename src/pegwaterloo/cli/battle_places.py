"""Where `waterloo` opens."""

from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.control.games.armies.rules import TWO_PLAYERS, new_game
from pegwaterloo.control.saved_games import last_or
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.errors import InputError


def battle_place(options: Options) -> Callable[[Context], Open]:
    if options.two_players and options.level:
        raise InputError("--level is for the computer, so not with --two-players")
    opponent = TWO_PLAYERS if options.two_players else options.level
    kind = "fuses" if options.fuses else "waterloo"

    def begin(context: Context) -> Play:
        return new_game(context, kind, opponent or "classic", options.first or "you", options.seed)

    if opponent is None and options.first is None and options.seed is None:
        return lambda context: last_or(context, {kind, "fuses"}, begin(context))
    return begin
