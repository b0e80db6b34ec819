"""Opening the games that are in the store. A damaged one never hides another."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from pegwaterloo.control.archive import TWO_PLAYERS, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.games import GAMES, is_with_friend
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.kind import AnyParts, PracticeKind
from pegwaterloo.control.play.opponents import Opponent, SecondPerson
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import InputError, NewerReleaseError


def opened(
    context: Context, saved: SavedGame, token: str | None = None
) -> tuple[Game[Any, Any], AnyParts]:
    try:
        parts = GAMES[saved.game].parts(context, saved)
        return Game(parts.rules, _person(context, saved) or parts.opponent, saved, token), parts
    except NewerReleaseError:
        raise InputError("That game needs a newer release of pegwaterloo.") from None
    except InputError:
        raise InputError("That game is damaged and cannot be opened.") from None


def _person(context: Context, saved: SavedGame) -> Opponent[Any, Any] | None:
    """The friend or the second person that a game is with, if any."""
    if is_with_friend(saved):
        from pegwaterloo.control.friends.friend import Friend  # few starts need him

        return Friend(context, saved)
    return SecondPerson() if saved.name == TWO_PLAYERS and GAMES[saved.game].is_for_two else None


def _offered(
    context: Context,
    kinds: Collection[str],
    start: str | None = None,
    counts_set_aside: bool = True,
) -> Iterator[tuple[str, SavedGame]]:
    """The unfinished games. Of practice there is at most one, and never one that was skipped."""
    archive = context.archive
    latest = cache(lambda kind: [each.token for each in archive.attempts(kind, 1)])
    has_puzzle = False
    for token, saved in archive.unfinished(kinds, start, counts_set_aside):
        if not isinstance(GAMES[saved.game], PracticeKind):
            yield token, saved
        elif not has_puzzle and token in latest(saved.game):
            has_puzzle = True
            yield token, saved


def last_unfinished(
    context: Context,
    kinds: Collection[str] = GAMES,
    start: str | None = None,
    counts_friends: bool = True,
) -> Start | None:
    """The game of these kinds that was played last, of those that open."""
    for token, saved in _offered(context, kinds, start, counts_set_aside=False):
        if is_with_friend(saved) and not counts_friends:
            continue
        with suppress(InputError):
            opened(context, saved, token)
            return Start(saved, token)
    return None


def last_or(context: Context, kinds: Collection[str], otherwise: Play) -> Play:
    last = last_unfinished(context, kinds, counts_friends=False)
    return Play(last) if last else otherwise


def begun(context: Context) -> Iterator[Start]:
    """The unfinished games that have a move."""
    for token, saved in _offered(context, GAMES):
        if GAMES[saved.game].records.has_move(saved):
            yield Start(saved, token)
