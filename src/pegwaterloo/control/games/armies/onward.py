"""The keys of a battle's and a campaign's screen, and where their endings lead."""

from itertools import pairwise
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.games.armies.records import CAMPAIGNS, ArmyRecords
from pegwaterloo.control.games.armies.rules import new_game
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Moment, Sequel
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.control.sentences import SEE_WHAT_WENT_WRONG, Words, press
from pegwaterloo.engine.wording import capitalised

_HIDDEN = keys.COACH, keys.WHY, keys.REWIND, keys.REVIEW


def sequel(context: Context, records: ArmyRecords, game: Game[Any, int]) -> Sequel | None:
    """A win leads to the next level, which is then the one that a new game's page offers."""
    level = dict(pairwise(records.levels)).get(game.saved().name)
    if not (level and game.is_won):
        return None

    def begin() -> Play:
        if records is CAMPAIGNS:
            context.settings = context.settings._replace(campaign_level=level)
        else:
            context.settings = context.settings._replace(battle_level=level)
        return new_game(context, records.kind, level)

    return Sequel("next level", f"to face the next level: {capitalised(level)}", begin)


def invitation(game: Game[Any, int], onward: Sequel | None) -> Words:
    if onward:
        return press(keys.NEXT, f"{onward.invitation}.")
    return "" if game.is_won else SEE_WHAT_WENT_WRONG


def keymap(
    game: Game[Any, int], moment: Moment[int], onward: Sequel | None, manual: Manual
) -> Keymap:
    if not game.is_over:
        hint = keys.HINT if moment.hint is None else keys.HINT.called("bomb it")
        return Keymap((keys.UNDO, hint, keys.COACH, keys.NEW), _HIDDEN, manual)
    if game.is_won and not onward:
        return Keymap((keys.AGAIN.called("rematch"), keys.REVIEW, keys.SHARE), _HIDDEN, manual)
    first = keys.NEXT.called(onward.label) if onward else keys.WHAT_WENT_WRONG
    return Keymap((first, keys.NEW.called("rematch"), keys.SHARE), _HIDDEN, manual)
