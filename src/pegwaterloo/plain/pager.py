"""A reply in parts, each of which a screen reader can read whole."""

from collections import deque
from collections.abc import Callable, Iterable
from textwrap import wrap

from pegwaterloo.control.events import Resize
from pegwaterloo.engine.wording import printable
from pegwaterloo.render.spoken import END_OF_PART

_MORE = "Type more for the rest."
_SPARE_ROWS = 2  # for the line that was typed, and the next


class Pager:
    """On a terminal a part fits the window. Through a pipe only a long menu has parts."""

    def __init__(self, window: Callable[[], Resize] | None = None) -> None:
        self._window = window
        self._said: list[str] = []
        self._rest: deque[str] = deque()

    @property
    def is_on_terminal(self) -> bool:
        return self._window is not None

    def start(self, reply: Iterable[str]) -> list[str]:
        """The first part of a reply. An empty reply leaves the last one standing."""
        lines = [line for line in reply if line and not (self._window and line == END_OF_PART)]
        if not lines:
            return []
        self._rest = deque(lines)
        return self.more()

    def repeat(self) -> list[str]:
        self._rest.extendleft(reversed(self._said))
        return self.more()

    def more(self) -> list[str]:
        if not self._rest:
            return self.rows("There is no more.")
        self._said = self._take(self._window().height) if self._window else self._take_part()
        lines = [*self._said, _MORE] if self._rest else self._said
        return [row for line in lines if line != END_OF_PART for row in self.rows(line)]

    def rows(self, line: str) -> list[str]:
        """A line as it is printed. The last column stays empty, as some terminals wrap there."""
        line = printable(line)
        if not self._window:
            return [line]
        return wrap(line, max(1, self._window().width - 1), break_on_hyphens=False)

    def _take_part(self) -> list[str]:
        part: list[str] = []
        while self._rest and END_OF_PART not in part[-1:]:
            part.append(self._rest.popleft())
        return part

    def _take(self, height: int) -> list[str]:
        """As many whole lines as fit, or else the start of one."""
        room = height - _SPARE_ROWS
        if len(self._rest) > room or sum(len(self.rows(line)) for line in self._rest) > room:
            room = max(1, room - len(self.rows(_MORE)))
        part = []
        while self._rest and (needed := len(self.rows(self._rest[0]))) <= room:
            part.append(self._rest.popleft())
            room -= needed
        if part:
            return part
        rows = self.rows(self._rest.popleft())
        self._rest.appendleft(" ".join(rows[room:]))
        return rows[:room]
