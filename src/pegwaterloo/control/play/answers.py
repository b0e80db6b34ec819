"""What a coach gives back when it is asked something."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple

from pegwaterloo.control.history import M
from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.screen import Go
from pegwaterloo.control.sentences import Words


class Wait(NamedTuple):
    """There is no answer yet. Ask again once this question has been worked out."""

    question: Hashable


class Help(Generic[M]):
    """What the screen is to do for a player who has asked for help."""

    def __init__(
        self,
        remark: Words = "",
        *,
        hint: M | None = None,
        go: Go | None = None,  # a picture to show, or another screen to open
        back_to: int | None = None,  # a place in the history
        is_telling: bool = True,  # it gives something away, so the game becomes assisted
    ) -> None:
        self.remark = remark
        self.hint = hint
        self.go = go
        self.back_to = back_to
        self.is_telling = is_telling


class Slips(NamedTuple):
    """The slips of a game that have been decided so far."""

    places: Sequence[int]  # in the history, each just before its slip
    question: Hashable | None = None  # to work out next; None once all are decided
    remark: Words = ""  # what to say if there are none


class Ruling(NamedTuple):
    """The verdict on a move that was tried in place of a slip."""

    passes: bool
    words: Words
    pages: Sequence[Drawing] = ()  # that show why
