"""Moving a selection through any list."""

from pegwaterloo.control.keymap import bind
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
