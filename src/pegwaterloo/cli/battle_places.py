"""Where `waterloo` opens."""

from collections.abc import Callable

from pegwaterloo.cli.arguments import Options
from pegwaterloo.control.games.battle.battle import Battle, FuseBattle
from pegwaterloo.control.games.battle.contest import TWO_PLAYERS
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.errors import InputError


def battle_place(options: Options) -> Callable[[Context], Open]:
    if options.two_players and options.level:
        raise InputError("--level is for the computer, so not with --two-players")
    opponent = TWO_PLAYERS if options.two_players else options.level
    kind = FuseBattle if options.fuses else Battle
    if opponent is None and options.first is None and options.seed is None:
        return lambda context: Play(kind.last(context))
    first = options.first or "you"
    return lambda context: Play(kind.new(context, opponent or "classic", first, options.seed))
