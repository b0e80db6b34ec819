"""Everything that can happen to the app. It all arrives on one path."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question


class Key(NamedTuple):
    name: str  # a character, or a name such as "up" or "shift+tab"


class Click(NamedTuple):
    target: int  # a hole, a square or a row of a list


class Tick:
    """The pause that the screen asked for has passed."""


class Resize(NamedTuple):
    width: int
    height: int


class Solved(NamedTuple):
    question: Question
    answer: Answer


Event = Key | Click | Tick | Resize | Solved
