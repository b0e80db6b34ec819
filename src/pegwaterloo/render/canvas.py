"""A plain grid of cells to draw on, which also remembers what a click on each would mean."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from pegwaterloo.control.events import Click, Key
from pegwaterloo.engine.wording import printable
from pegwaterloo.render.theme import Role, Style, Theme

_BLANK = " ", Style()


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, width: int, height: int) -> bool:
        return width <= self.width and height <= self.height

    def centred(self, width: int, height: int) -> "Area":
        """A smaller area in the middle of this one."""
        width = min(width, self.width)
        height = min(height, self.height)
        x = self.x + (self.width - width) // 2
        y = self.y + (self.height - height) // 2
        return Area(x, y, width, height)

    def below(self, rows: int) -> "Area":
        """What is left of it under so many rows."""
        return self._replace(y=self.y + rows, height=self.height - rows)

    def split(self, width: int, gap: int = 0) -> tuple["Area", "Area"]:
        """So many columns on the left, and what is left of them after a gap."""
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest


class TooSmallError(Exception):
    """A view's smallest layout needs this many columns and rows."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


class Canvas:
    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self.width = width
        self.height = height
        self.theme = theme
        self.focus = 0, 0  # where the terminal's own cursor rests, for a braille display
        self._rows: list[dict[int, tuple[str, Style]]] = [{} for _ in range(height)]
        self._targets: list[tuple[Area, Key | Click]] = []

    def put(
        self,
        x: int,
        y: int,
        text: str,
        role: Role = "text",
        *,
        bold: bool = False,
        underline: bool = False,
        reverse: bool = False,
        ground: str | None = None,
    ) -> int:
        """Write what fits of the text, and return the column after it."""
        style = self.theme.style(role, ground)
        if bold or underline or reverse:
            style = style._replace(bold=style.bold or bold, reverse=reverse, underline=underline)
        return self.paint(x, y, text, style)

    def paint(self, x: int, y: int, text: str, style: Style) -> int:
        """The same, in a style that is given whole."""
        row = self._rows[y] if 0 <= y < self.height else {}
        for character in printable(self.theme.spell(text)):
            width = _columns(character)
            if width and 0 <= x <= self.width - width:
                row[x] = character, style
                if width == 2:
                    row[x + 1] = "", style
            x += width
        return x

    def put_centred(self, y: int, text: str, role: Role = "text") -> None:
        self.put(max(0, (self.width - self.measure(text)) // 2), y, text, role)

    def measure(self, text: str) -> int:
        return sum(map(_columns, self.theme.spell(text)))

    def clipped(self, text: str, width: int) -> str:
        """As much of the text as fits in so many columns."""
        text = text[: max(0, width)]
        while text and self.measure(text) > width:
            text = text[:-1]
        return text

    def clear_row(self, y: int) -> None:
        if 0 <= y < self.height:
            self._rows[y].clear()

    def rows_used(self) -> int:
        """How many rows there are down to the lowest that has been drawn on."""
        return max((y + 1 for y, row in enumerate(self._rows) if row), default=0)

    def on_click(self, area: Area, event: Key | Click) -> None:
        self._targets.append((area, event))

    def clicked(self, x: int, y: int) -> Key | Click | None:
        for area, event in reversed(self._targets):
            if area.x <= x < area.right and area.y <= y < area.bottom:
                return event
        return None

    def runs(self) -> Iterator[tuple[int, int, str, Style]]:
        """Column, row, text and style of each stretch of cells that look alike."""
        for y, row in enumerate(self._rows):
            run: list[str] = []
            for x in sorted(row):
                character, style = row[x]
                run.append(character)
                _, next_style = row.get(x + 1, ("", None))
                if next_style != style:
                    yield x + 1 - len(run), y, "".join(run), style
                    run = []

    def cell(self, x: int, y: int) -> tuple[str, Style]:
        """Its character and style. The right half of a wide character is empty."""
        return self._rows[y].get(x, _BLANK)

    def columns_used(self, y: int) -> int:
        return max(self._rows[y], default=-1) + 1

    def changes(self, old: "Canvas") -> list[tuple[int, int]]:
        """Column and row of each cell that looks different."""
        return [
            (x, y)
            for y, (row, was) in enumerate(zip(self._rows, old._rows, strict=False))
            if row != was
            for x in sorted(row.keys() | was.keys())
            if _look(row.get(x, _BLANK)) != _look(was.get(x, _BLANK))
        ]

    def lines(self) -> list[str]:
        return [
            "".join(row.get(x, _BLANK)[0] for x in range(self.width)).rstrip() for row in self._rows
        ]


def _look(cell: tuple[str, Style]) -> tuple[str, Style]:
    """A space is the same in every colour."""
    text, style = cell
    return (" ", style.of_space) if text == " " else cell


def wrapped(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text] if text else []
    from textwrap import wrap  # most first frames do without

    return wrap(text, width, break_on_hyphens=False)


@cache
def _columns(character: str) -> int:
    if combining(character):
        return 0
    return 2 if east_asian_width(character) in "WF" else 1
