"""A list of items that each lead somewhere."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pegwaterloo.control.keymap import ENTER, Keymap, bind
from pegwaterloo.control.lists import ListScreen
from pegwaterloo.control.requests import Request


class Item(NamedTuple):
    label: str
    action: Callable[[], Request]
    status: str = ""  # beside the label
    about: str = ""  # shown while the item is selected
    mark: str = ""  # stands for the status in a narrow window


class Menu(ListScreen, ABC):
    is_menu = True
    heading = "", ""

    items: tuple[Item, ...] = ()

    @abstractmethod
    def list_items(self) -> Iterator[Item]: ...

    @property
    def item(self) -> Item:
        return self.items[self.selected]

    def on_front(self) -> None:
        """The items reflect the games played since it was last in front."""
        items = tuple(self.list_items())
        if self.items:
            same = (at for at, item in enumerate(items) if item.label == self.item.label)
            self.selected = min(same, key=lambda at: abs(at - self.selected), default=0)
        self.items = items

    def reach(self) -> range:
        return range(len(self.items))

    def keymap(self) -> Keymap:
        return Keymap((self.select, self.open), (self.page,))

    @bind(ENTER, "Enter", "open", "Open the selected line. Space works too.")
    def open(self, key: str) -> Request:
        return self.item.action()

    def on_click(self, target: int) -> Request:
        self.selected = target
        return self.item.action()
