"""The choice of an opponent."""

from collections.abc import Iterator
from functools import partial

from pegwaterloo.control.menu import Item, Menu
from pegwaterloo.control.requests import Open
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.engine.wording import capitalised

_OPPONENTS = {
    "recruit": "Takes a win when he trips over one, but never sees yours coming.",
    "classic": "Completes a line if he can, else blocks yours, else bombs at random.",
    "emperor": "Never makes a mistake. A draw is the best that you can do.",
}


class OpponentMenu(Menu):
    heading = "Waterloo", "Opponents"
    selected = 2  # classic, with you first

    def list_items(self) -> Iterator[Item]:
        for level, about in _OPPONENTS.items():
            for first, status in (("you", "you start"), ("computer", "computer starts")):
                yield Item(capitalised(level), partial(self._begin, level, first), status, about)
        about = "Wellington against Napoleon. It does not count in your record."
        yield Item("Two players", partial(self._begin, TWO_PLAYERS, "you"), "one keyboard", about)

    def _begin(self, opponent: str, first: str) -> Open:
        return Open(Battle.new(self.context, opponent, first))
