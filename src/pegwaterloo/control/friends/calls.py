"""Telling the player, on any screen, that a friend has played."""

from collections.abc import Iterable

from pegwaterloo.control.friends.folder import Watch
from pegwaterloo.control.friends.situations import Situation
from pegwaterloo.engine.wording import listed, shortened

_LONG_WAIT = 30  # seconds; sooner than that, a player is still looking at their game
_MOST_NAMED = 2

_News = tuple[str, int, str]  # a game's key, how many moves it has, and its result


class Calls:
    """The games in which a friend has done something that the player has not seen."""

    def __init__(self) -> None:
        self._unseen: dict[_News, Situation] = {}  # the newest last
        self._heard: set[_News] | None = None  # all so far, as a late file can bring one twice
        self._watch: Watch | None = None
        self._waiting_since = 0.0

    def start_waiting(self, watch: Watch | None, now: float) -> None:
        """Note that the player has come to another screen, or has moved."""
        self._watch = watch
        self._waiting_since = now

    def hear(self, latest: Iterable[Situation], now: float) -> bool:
        """Take in how the games stand. Returns whether to ring. At the start it does not."""
        unseen = {_news_of(each): each for each in latest if _is_unseen(each)}
        fresh = [] if self._heard is None else [news for news in unseen if news not in self._heard]
        self._heard = (self._heard or set()) | set(unseen)
        self._unseen = {news: unseen[news] for news in (*self._unseen, *unseen) if news in unseen}
        has_waited = now - self._waiting_since >= _LONG_WAIT
        return any(has_waited or not self._is_in_front(unseen[news]) for news in fresh)

    def _is_in_front(self, situation: Situation) -> bool:
        return Watch(situation.now.friend, situation.now.kind) == self._watch

    @property
    def words(self) -> str:
        """Name the friends, for the top line."""
        games = [each for each in reversed(self._unseen.values()) if not self._is_in_front(each)]
        names = list(dict.fromkeys(each.now.friend for each in games))
        if len(names) != 1:
            return f"{listed(shortened(names, _MOST_NAMED))} have played" if names else ""
        match = games[0].now
        deed = "challenges you" if games[0].is_challenge else "has moved"
        return f"{names[0]} {'has ended a game' if match.result else deed} ({match.kind})"


def _is_unseen(situation: Situation) -> bool:
    seen, now, *_ = situation
    is_news = situation.is_challenge or (now.moves, now.result) != (seen.moves, seen.result)
    return is_news and not situation.is_closed


def _news_of(situation: Situation) -> _News:
    return situation.now.key, len(situation.now.moves), situation.now.result
