"""A review's last page: the rule of thumb, if one fits, and what to do next."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.control import course, games
from pegwaterloo.control.destinations import SLIPS, AfterReview, Practise, Start
from pegwaterloo.control.lists import Item, Menu
from pegwaterloo.control.scene import Row, Scene
from pegwaterloo.control.screen import Context, Open, Play


class WhatNext(Menu):
    heading = "Review", "What next"

    def __init__(self, context: Context, review: AfterReview) -> None:
        super().__init__(context)
        self._review = review

    def list_items(self) -> Iterator[Item]:
        """The likeliest comes first."""
        saved, _, again, played_on, slip = self._review
        if slip:
            yield Item(Row("Next slip"), partial(Open, Practise(SLIPS, after=slip.name)))
        elif again:
            yield Item(Row("Play again"), partial(Play, Start(again)))
        else:
            yield Item(Row("Rematch"), self._rematch)
        if played_on:
            move = games.GAMES[saved.game].records.move_name(played_on.moves_played[-1])
            yield Item(Row("Play on", f"from {move}", move), partial(Play, Start(played_on)))
        if lesson := course.next_lesson(self.context, games.GAMES[saved.game].lessons(saved)):
            begin = partial(course.begin, self.context, lesson)
            yield Item(Row("Learn to win", "the next lesson"), begin)
        if not slip:
            yield Item(Row("Practice", "puzzles and slips"), partial(Open, Practise()))

    def _rematch(self) -> Play:
        from pegwaterloo.control.friends.situations import play_with  # few reviews need it

        return play_with(self.context, self._review.saved.friend, self._review.saved.game)

    def scene(self) -> Scene:
        message, diagram = self._review.takeaway
        return Scene(*self.heading, self.listing()._replace(ornament=diagram), message)
