"""What best play says about a battle. Both kinds are solved, so it is always known."""

from collections.abc import Sequence

from pegwaterloo.analysis import read_data
from pegwaterloo.control.history import History
from pegwaterloo.engine.waterloo.field import Field
from pegwaterloo.engine.waterloo.tactics import Tactics

TACTICS = Tactics(read_data)


class Mistake:
    def __init__(self, at: int, square: int, led_to: int, better: int, could_have: int) -> None:
        self.at = at  # the place in the history
        self.square = square
        self.led_to = led_to  # DRAW or LOSS
        self.better = better
        self.could_have = could_have  # WIN or DRAW


def last_mistake(history: History[Field, int], turns: Sequence[int]) -> Mistake | None:
    """The last bomb of these turns that left its army worse off than it had to be."""
    for at in reversed(turns):
        field, square = history.positions[at], history.moves[at]
        led_to, could_have = TACTICS.prospects(field)[square], TACTICS.outlook(field)
        if led_to < could_have:
            return Mistake(at, square, led_to, TACTICS.best(field), could_have)
    return None
