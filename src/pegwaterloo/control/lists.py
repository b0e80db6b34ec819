"""Moving a selection through any list, and changing the lines of a form."""

from abc import ABC, abstractmethod

from pegwaterloo.control.keymap import ENTER, SIDEWAYS, bind
from pegwaterloo.control.screen import Screen


class ListScreen(Screen):
    selected = 0

    def reach(self) -> range:
        """The lines that the keys can select now."""
        return range(1)

    def page_length(self) -> int:
        return 10

    @bind(
        "up down k j wheel+up wheel+down", "↑↓", "select", "Go up or down a line. k and j work too."
    )
    def select(self, key: str) -> None:
        self.move(-1 if key in ("up", "k", "wheel+up") else 1)

    @bind("pageup pagedown home end", "PgUp PgDn", "page", "Move a page. Home and End work too.")
    def page(self, key: str) -> None:
        lines = self.page_length() if key.startswith("page") else len(self.reach())
        self.move(-lines if key in ("pageup", "home") else lines)

    def move(self, lines: int) -> None:
        reach = self.reach()
        self.selected = max(reach[0], min(self.selected + lines, reach[-1]))


class Choice:
    """One line of a form. Each option has a sentence about it."""

    def __init__(self, label: str, options: dict[str, str], at: int) -> None:
        self.label, self.options, self.at = label, options, at
        self.value, self.about = list(options.items())[at]


class Form(ListScreen, ABC):
    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def choose(self, row: int, at: int) -> None: ...

    def reach(self) -> range:
        return range(len(self.choices()))

    def on_click(self, target: int) -> None:
        self.selected = target
        self._turn(1)

    @bind(f"{SIDEWAYS} {ENTER}", "←→", "change", "Change the selected line. Space works too.")
    def change(self, key: str) -> None:
        self._turn(-1 if key in ("left", "h") else 1)

    def _turn(self, step: int) -> None:
        choice = self.choices()[self.selected]
        self.choose(self.selected, (choice.at + step) % len(choice.options))
