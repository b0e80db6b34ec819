"""Everything that can happen to the app. It all arrives on one path."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question


class Key(NamedTuple):
    name: str  # a character, or a name such as "up" or "shift+tab"


class Click(NamedTuple):
    target: int  # a hole, a square or a row of a list


class Drag(NamedTuple):
    """The button of a click was let go over another target."""

    source: int
    target: int


class Paste(NamedTuple):
    text: str


class Reload:
    """The store answers again, after a time when it did not."""


class Tick:
    """The pause that the screen asked for has passed."""


class Resize(NamedTuple):
    width: int
    height: int


class Solved(NamedTuple):
    question: Question
    answer: Answer


Event = Key | Click | Drag | Paste | Reload | Tick | Resize | Solved
