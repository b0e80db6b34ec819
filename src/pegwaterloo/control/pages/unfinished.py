"""The list of unfinished games."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.control import games, keys, saved_games
from pegwaterloo.control.destinations import Page, Review
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.scene import Row
from pegwaterloo.control.screen import Effect, Open, Play
from pegwaterloo.engine.errors import InputError

_FIRST = -1  # in plain mode, so that its number never changes


class SavedGames(Menu):
    heading = "Saved games", ""
    own_keys = (keys.REVIEW_SAVED,)

    def list_items(self) -> Iterator[Item]:
        self._games = list(saved_games.begun(self.context))
        for game in self._games:
            row = Row(games.title(game.saved), games.outcome(game.saved))
            yield Item(row, partial(Play, game))
        yield Item(Row("Start a new game", order=_FIRST), partial(Open, Page.BOARDS))

    def update(self, event: Event) -> Effect:
        match event:
            case Press(keys.REVIEW_SAVED):
                return self._review()
        return super().update(event)

    def _review(self) -> Effect:
        if self.selected == len(self._games):
            raise InputError("Select a game to review.")
        saved, token, _ = self._games[self.selected]
        game, parts = saved_games.opened(self.context, saved, token)
        if not isinstance(parts, Parts):
            raise InputError("A lesson has no review.")
        if not game.opponent.allows_help:
            raise InputError("With a friend there is no review until the end.")
        return Effect(Open(Review(saved, [])))
