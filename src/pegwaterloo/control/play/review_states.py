"""The states of a review.

Enter leads through them in this order: Opening, Reading about a slip, Trying, Reading about what
the try wins, the same for each later slip, and Browsing. In the others the coach is at work.
"""

from collections.abc import Sequence
from typing import Any

from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.sentences import Words


class Opening:
    """The page that says what happened."""


class Reading:
    """Pages that explain. The arrows turn them, and Enter goes on."""

    def __init__(self, pages: Sequence[Drawing], then: "State", page: int = 0) -> None:
        self.pages = pages
        self.then = then
        self.page = page

    def turned(self, by: int) -> "Reading":
        return Reading(self.pages, self.then, max(0, min(self.page + by, len(self.pages) - 1)))


class Trying:
    """At the place before a slip, the player looks for a better move."""

    def __init__(self, hint: Any = None, remark: Words = "") -> None:
        self.hint = hint
        self.remark = remark


class Browsing:
    def __init__(self, is_playing: bool = False, remark: Words = "") -> None:
        self.is_playing = is_playing
        self.remark = remark


class Seeking:
    """The coach is looking for the first slip from a place on."""

    def __init__(self, start: int, explains: bool = True) -> None:
        self.start = start
        self.explains = explains  # else the try comes at once


class Explaining:
    """The coach is working out why the position shown is lost."""

    def __init__(self, then: Trying | Browsing) -> None:
        self.then = then


class Judging:
    """The coach is judging the move that was tried."""


State = Opening | Reading | Trying | Browsing | Seeking | Explaining | Judging
