"""What best play says about a battle. The whole game tree is small, so it is always known."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.control.history import History
from pegwaterloo.engine.waterloo.field import Field
from pegwaterloo.engine.waterloo.tactics import emperor, prospects


class Mistake(NamedTuple):
    at: int  # the place in the history
    square: int
    led_to: int  # DRAW or LOSS
    better: int
    could_have: int  # WIN or DRAW


def outlook(field: Field) -> int:
    """WIN, DRAW or LOSS for the side to move."""
    return max(prospects(field).values())


def last_mistake(history: History[Field, int], turns: Sequence[int]) -> Mistake | None:
    """The last bomb of these turns that left its army worse off than it had to be."""
    for at in reversed(turns):
        field, square = history.positions[at], history.moves[at]
        led_to, could_have = prospects(field)[square], outlook(field)
        if led_to < could_have:
            return Mistake(at, square, led_to, emperor(field)[0], could_have)
    return None
