"""Lists: moving a selection, a menu whose items lead somewhere, and a form of choices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from pegwaterloo.control import keys
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.events import Click, Event, Press, Refresh
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.scene import Listing, Ornament, Row, Scene
from pegwaterloo.control.screen import Context, Effect, Go, Open

LIST_KEYS = keys.SELECT, keys.PAGE


def selection(selected: int, reach: range, event: Event, page: int = 10) -> int:
    """The line that is selected after an event."""
    match event:
        case Press(keys.SELECT, key):
            selected += -1 if key in ("up", "k", "wheel+up") else 1
        case Press(keys.PAGE, key):
            lines = page if key.startswith("page") else len(reach)
            selected += -lines if key in ("pageup", "home") else lines
        case Click(int(target)):
            return target
    return max(reach[0], min(selected, reach[-1]))


class Item(NamedTuple):
    row: Row
    action: Callable[[], Go]
    about: str = ""  # shown while the item is selected


def page_item(label: str, page: Page, about: str, *statuses: str, order: int = 0) -> Item:
    """An item that opens a page. A narrow window shows only the first of its statuses."""
    status = "; ".join(filter(None, statuses))
    row = Row(label, status, status.partition(";")[0], order=order)
    return Item(row, lambda: Open(page), about)


class Menu(ABC):
    heading: ClassVar = "", ""
    own_keys: tuple[Binding, ...] = ()

    def __init__(self, context: Context) -> None:
        self.context = context
        self.selected = 0
        self.items: list[Item] = []

    @abstractmethod
    def list_items(self) -> Iterator[Item]: ...

    @property
    def item(self) -> Item:
        return self.items[self.selected]

    def refresh(self) -> None:
        """The items reflect the games played since it was last in front."""
        items = list(self.list_items())
        if self.items:
            same = (at for at, item in enumerate(items) if item.row.label == self.item.row.label)
            self.selected = min(same, key=lambda at: abs(at - self.selected), default=0)
        self.items = items

    def keymap(self) -> Keymap:
        manual = Manual((*LIST_KEYS, keys.OPEN, *self.own_keys))
        return Keymap((keys.SELECT, keys.OPEN, *self.own_keys), (keys.PAGE,), manual)

    def update(self, event: Event) -> Effect:
        if isinstance(event, Refresh):
            self.refresh()
        self.selected = selection(self.selected, range(len(self.items)), event)
        match event:
            case Press(keys.OPEN) | Click():
                return Effect(self.item.action())
        return Effect()

    def listing(self) -> Listing:
        return Listing([item.row for item in self.items], self.selected)

    def scene(self) -> Scene:
        return Scene(*self.heading, self.listing(), [(self.item.about, "text")])


class Choice(NamedTuple):
    label: str
    options: dict[str, str]  # each with a sentence about it


class Form:
    """Which option of each line is chosen, and which line is selected."""

    def __init__(self, *chosen: int) -> None:
        self.chosen = list(chosen)
        self.selected = 0

    def update(self, choices: list[Choice], event: Event) -> None:
        row = self.selected = selection(self.selected, range(len(choices)), event)
        match event:
            case Press(keys.CHANGE) | Click():
                step = -1 if isinstance(event, Press) and event.key in ("left", "h") else 1
                self.chosen[row] = (self.chosen[row] + step) % len(choices[row].options)

    def scene(self, section: str, title: str, choices: list[Choice], ornament: Ornament) -> Scene:
        pairs = zip(choices, self.chosen, strict=True)
        rows = [Row(choice.label, list(choice.options)[at]) for choice, at in pairs]
        about = choices[self.selected].options[rows[self.selected].status]
        listing = Listing(rows, self.selected, ornament, is_form=True)
        return Scene(section, title, listing, [(about, "text")])
