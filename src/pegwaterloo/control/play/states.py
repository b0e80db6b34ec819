"""The states of the play screen. Whose turn it is, and whether it is over, the game knows."""

from typing import Any

from pegwaterloo.control.keys import Binding
from pegwaterloo.control.sentences import Words


class Playing:
    def __init__(self, remark: Words = "", hint: Any = None) -> None:
        self.remark = remark  # it stays until the next key
        self.hint = hint  # it stays until the next move


class Waiting:
    """A key has asked for help, and the coach is working it out."""

    def __init__(self, key: Binding, presses: int = 1) -> None:
        self.key = key
        self.presses = presses  # each second press of the key for a hint plays it


class Showing:
    """The coach makes the moves, one to each tick or step."""

    def __init__(self, is_playing: bool = True, steps: int = 0) -> None:
        self.is_playing = is_playing
        self.steps = steps  # asked for, but not made


State = Playing | Waiting | Showing
