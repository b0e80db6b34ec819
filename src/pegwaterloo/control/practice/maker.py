"""The supply of one new puzzle."""

from typing import Any

from pegwaterloo.content.orders import Made, Order
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.play.practice_records import PracticeRecords, grade_name
from pegwaterloo.control.screen import Context, Play

_MOST_REPEATS = 20  # small boards are few, so one that has been played must do in the end


class Maker:
    def __init__(
        self, context: Context, records: PracticeRecords, grade: int, seed: int | None = None
    ) -> None:
        """A seed always gives the same puzzle. With none, it looks for one that is new."""
        self._archive = context.archive
        self._kind = records.kind
        self._order = Order(
            records.game.kind, grade, context.fresh_seed() if seed is None else seed
        )
        self._repeats_left = _MOST_REPEATS if seed is None else 0
        self.made = Made()

    @property
    def question(self) -> Order | None:
        return None if self.made.start or self.made.trouble else self._order

    def learn(self, question: Any, answer: Any) -> None:
        if question != self.question:
            return
        self._order = self._order._replace(tries=self._order.tries + 1)
        if self._repeats_left and answer.start and self._is_played(answer.start):
            self._repeats_left -= 1
        else:
            self.made = answer

    def _is_played(self, start: str) -> bool:
        return any(each.saved.start == start for each in self._archive.attempts(self._kind))

    def ready(self, after: str = "") -> Play | None:
        saved = SavedGame(self._kind, grade_name(self._order.grade), self.made.start)
        return Play(Start(saved)) if self.made.start else None

    @property
    def progress(self) -> str:
        order = self._order
        return (
            self.made.trouble or f"Making a puzzle of grade {order.grade}: try {order.tries + 1}."
        )
