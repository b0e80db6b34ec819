"""Everything that can happen to the app. It all arrives on one path."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from pegwaterloo.control.keys import Binding


class Key(NamedTuple):
    name: str  # a character, or a name such as "up" or "shift+tab"


class Press(NamedTuple):
    """A key as a screen gets it: with what it means there, if anything."""

    binding: Binding | None
    key: str = ""


class Stop(NamedTuple):
    """A place in one of a review's lists of moves."""

    column: int  # which list
    at: int  # the place in its history


class Click(NamedTuple):
    target: Hashable  # a hole, a square, a row of a list, or a Stop


class Drag(NamedTuple):
    """The button of a click was let go over another target."""

    source: Hashable
    target: Hashable


class Paste(NamedTuple):
    text: str
    is_typed: bool = False


class Resize(NamedTuple):
    width: int
    height: int


class Solved(NamedTuple):
    question: Any  # a screen's job
    answer: Any


class Saved(NamedTuple):
    token: str  # it lets the next save go over this one


class Refresh:
    """The screen has come to the front, the store answers again, or a watched file has changed."""


class Tick:
    """The pause that the screen asked for has passed."""


Event = Key | Press | Click | Drag | Paste | Resize | Solved | Saved | Refresh | Tick
