"""The table of games, by their names in the store."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.game import AnyGame
from pegwaterloo.control.late import load
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import InputError, NewerReleaseError


class Parts(NamedTuple):
    """The classes of one game, by their names for `load`."""

    game: str
    screen: str
    judge: str = ""  # a lesson has none


GAMES = {
    "pegs": Parts(
        "games.pegs.game.PegGame", "games.pegs.play.PegScreen", "games.pegs.judge.PegJudge"
    ),
    "waterloo": Parts(
        "games.battle.battle.Battle",
        "games.battle.play.BattleScreen",
        "games.battle.judge.BattleJudge",
    ),
    "fuses": Parts(
        "games.battle.battle.FuseBattle",
        "games.battle.play.BattleScreen",
        "games.battle.judge.BattleJudge",
    ),
    "campaign": Parts(
        "games.campaign.game.OldCampaign",
        "games.campaign.play.CampaignScreen",
        "games.campaign.judge.CampaignJudge",
    ),
    "lesson": Parts("games.pegs.exercise.Exercise", "games.pegs.lesson.Lesson"),
    "drill": Parts("games.campaign.practice.Practice", "games.campaign.lesson.CampaignLesson"),
}


@cache
def game_class(kind: str) -> type[AnyGame]:
    found: type[AnyGame] = load(GAMES[kind].game)
    return found


def restore(context: Context, saved: SavedGame, token: str | None = None) -> AnyGame:
    try:
        return game_class(saved.game)(context, saved, token)
    except NewerReleaseError:
        raise InputError("That game needs a newer release of pegwaterloo.") from None
    except InputError:
        raise InputError("That game is damaged and cannot be opened.") from None


def last_played(context: Context) -> AnyGame | None:
    """The last unfinished game of any kind that opens."""
    for token, saved in context.archive.unfinished(GAMES):
        with suppress(InputError):
            return restore(context, saved, token)
    return None


def begun(context: Context) -> Iterator[tuple[str, SavedGame]]:
    """The unfinished games that have a move."""
    unfinished = context.archive.unfinished(GAMES)
    return ((token, saved) for token, saved in unfinished if game_class(saved.game).has_move(saved))


def title(saved: SavedGame) -> str:
    return game_class(saved.game).title(saved)


def outcome(saved: SavedGame) -> str:
    return game_class(saved.game).outcome(saved)
