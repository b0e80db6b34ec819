"""The table of games, by the names that they have in the store.

A game's parts are imported only when one is opened, so that no game pays for another's start.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import BATTLES, CAMPAIGNS, FUSE_BATTLES
from pegwaterloo.control.games.pegs.records import PegRecords
from pegwaterloo.control.play.lesson_parts import LessonParts
from pegwaterloo.control.play.lesson_records import LessonRecords
from pegwaterloo.control.play.parts import Parts, Records
from pegwaterloo.control.screen import Context

AnyParts = Parts[Any, Any] | LessonParts[Any, Any]


class Kind(NamedTuple):
    records: Records
    parts: Callable[[Context, SavedGame], AnyParts]


def _pegs(context: Context, saved: SavedGame) -> AnyParts:
    from pegwaterloo.control.games.pegs.parts import peg_parts

    return peg_parts(context, saved)


def _battle(context: Context, saved: SavedGame) -> AnyParts:
    from pegwaterloo.control.games.battle.parts import battle_parts

    return battle_parts(context, saved)


def _campaign(context: Context, saved: SavedGame) -> AnyParts:
    from pegwaterloo.control.games.campaign.parts import campaign_parts

    return campaign_parts(context, saved)


def _peg_lesson(context: Context, saved: SavedGame) -> AnyParts:
    from pegwaterloo.control.games.pegs.lesson import lesson_parts

    return lesson_parts(context, saved)


def _campaign_lesson(context: Context, saved: SavedGame) -> AnyParts:
    from pegwaterloo.control.games.campaign.lesson import lesson_parts

    return lesson_parts(saved)


GAMES = {
    "pegs": Kind(PegRecords(), _pegs),
    "waterloo": Kind(BATTLES, _battle),
    "fuses": Kind(FUSE_BATTLES, _battle),
    "campaign": Kind(CAMPAIGNS, _campaign),
    "lesson": Kind(LessonRecords(), _peg_lesson),
    "drill": Kind(LessonRecords(), _campaign_lesson),
}


def title(saved: SavedGame) -> str:
    return GAMES[saved.game].records.title(saved)


def outcome(saved: SavedGame) -> str:
    return GAMES[saved.game].records.outcome(saved)
