"""What an exercise of the course must supply."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from pegwaterloo.control.events import Event
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.opponents import Opponent
from pegwaterloo.control.play.parts import Controller, Helper, Moment, Sequel
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.scene import Drawing, Scene
from pegwaterloo.control.screen import Share
from pegwaterloo.control.sentences import Words


class Objection(NamedTuple):
    words: Words
    back_to: int | None = None  # the place in the history, if the moves are to be taken back
    shown: Drawing | None = None  # what they would lead to
    is_telling: bool = False  # the exercise then counts as assisted


class Tutor(Helper[P, M]):
    """Sets one exercise, helps with it and watches over it."""

    def takes_choice(self, history: History[P, M], event: Event, hint: M | None) -> Words | None:
        """Take a choice that is no move, and remark on it. None if the event is no such choice."""
        return None

    def objection(self, history: History[P, M]) -> Objection | None:
        """What is wrong with the moves just made, if anything is."""
        return None

    def demonstration(self, history: History[P, M]) -> tuple[M, ...]:
        """The moves to watch next."""
        return ()


class LessonView(ABC, Generic[P, M]):
    manual: Manual

    @abstractmethod
    def scene(self, game: Game[P, M], moment: Moment[M], watched: int) -> Scene:
        """The exercise, once `watched` moves of its demonstration have been shown."""

    def moved(self, game: Game[P, M]) -> int:
        return 0

    def shared(self, game: Game[P, M]) -> Share | None:
        return None


class Series(NamedTuple):
    """What an exercise is part of, and where it leads."""

    section: str
    title: str
    sequel: Sequel | None


class LessonParts(Generic[P, M]):
    """Everything that makes one exercise. It is never reviewed, so a tutor stands for the coach."""

    def __init__(
        self,
        rules: Rules[P, M],
        controller: Controller[P, M],
        view: LessonView[P, M],
        tutor: Tutor[P, M],
        series: Series,
        opponent: Opponent[P, M] | None = None,
    ) -> None:
        self.rules = rules
        self.controller = controller
        self.view = view
        self.tutor = tutor
        self.series = series
        self.opponent = opponent or Opponent()
