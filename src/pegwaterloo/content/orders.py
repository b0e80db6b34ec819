"""An order for a practice puzzle, and one short try at filling it."""

from collections.abc import Callable
from typing import NamedTuple

from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.pegs import sharecode


class Order(NamedTuple):
    game: str  # pegs or campaign
    grade: int
    seed: int
    tries: int = 0  # that have come to nothing


class Made(NamedTuple):
    start: str = ""  # as it is stored; empty if this try found none
    bits: float = 0  # of luck, for a board
    trouble: str = ""  # why no try can


def fill(order: Order, spend: Callable[[int], None], read_data: Callable[[str], bytes]) -> Made:
    """The makers are imported late, as they need numpy."""
    seed = f"{order.grade} {order.seed} {order.tries}"
    if order.game == "campaign":
        from pegwaterloo.content.new_wins import try_for_win

        return Made(try_for_win(order.grade, seed, spend, read_data) or "")
    from pegwaterloo.content.new_boards import try_for_board

    found = try_for_board(order.grade, Dice(seed), spend)
    return Made(sharecode.encode(found[0]), found[1]) if found else Made()
