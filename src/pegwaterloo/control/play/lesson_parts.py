"""What an exercise of the course must supply."""

from typing import Generic, NamedTuple, Protocol

from pegwaterloo.control.events import Event
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.play.game import Game, Rules
from pegwaterloo.control.play.opponents import Opponent
from pegwaterloo.control.play.parts import Controller, Helper, Moment
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Share
from pegwaterloo.control.sentences import Words


class Objection(NamedTuple):
    words: Words
    back_to: int | None = None  # the place in the history, if the moves are to be taken back


class Tutor(Helper[P, M], Protocol[P, M]):
    """Sets one exercise, helps with it and watches over it."""

    def takes_choice(self, history: History[P, M], event: Event, hint: M | None) -> Words | None:
        """Take a choice that is no move, and remark on it. None if the event is no such choice."""

    def objection(self, history: History[P, M]) -> Objection | None:
        """What is wrong with the moves just made, if anything is."""

    def demonstration(self, history: History[P, M]) -> tuple[M, ...]:
        """The moves to watch next."""


class LessonView(Protocol[P, M]):
    @property
    def manual(self) -> Manual: ...

    def scene(self, game: Game[P, M], moment: Moment[M], watched: int) -> Scene:
        """`watched` counts the moves of the demonstration that have been shown."""

    def moved(self, game: Game[P, M]) -> int: ...

    def shared(self, game: Game[P, M]) -> Share | None: ...


class LessonParts(Generic[P, M]):
    """Everything that makes one exercise. It is never reviewed, so a tutor stands for the coach."""

    def __init__(
        self,
        rules: Rules[P, M],
        opponent: Opponent[P, M],
        controller: Controller[P, M],
        tutor: Tutor[P, M],
        view: LessonView[P, M],
    ) -> None:
        self.rules = rules
        self.opponent = opponent
        self.controller = controller
        self.tutor = tutor
        self.view = view
