"""The help screen: its text laid out for the window, so that scrolling knows where it ends."""

from collections.abc import Iterator
from textwrap import wrap

from pegwaterloo.control import games, keys
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.keys import Binding, Block, Heading, Keymap, Manual, Sketch
from pegwaterloo.control.lists import selection
from pegwaterloo.control.scene import KEY_COLUMN, KeyLine, Scene, Text
from pegwaterloo.control.screen import Context, Effect, Leave

_CLOSE = Binding(keys.HELP.keys, "close", "Close help.")
_BY_EAR = "With a screen reader, use --plain."
_WIDEST = 76
_CHROME_ROWS = 5  # the header, the footer, a notice, and air around the text


class Help:
    def __init__(self, context: Context, manual: Manual) -> None:
        self._context = context
        self._top = 0
        self._blocks = list(_blocks(manual))

    def keymap(self) -> Keymap:
        return Keymap((keys.SELECT.called("scroll"), keys.PAGE), (_CLOSE,))

    def update(self, event: Event) -> Effect:
        reach = range(max(0, len(self._lines()) - self._page) + 1)
        self._top = selection(self._top, reach, event, self._page)
        return Effect(Leave.BACK if isinstance(event, Press) and event.binding == _CLOSE else None)

    def scene(self) -> Scene:
        lines = self._lines()
        end = self._top + self._page
        has_more = self._top > 0, end < len(lines)
        return Scene("Help", "", Text(lines[self._top : end], self._width, has_more))

    @property
    def _width(self) -> int:
        return max(30, min(self._context.size.width - 3, _WIDEST))

    @property
    def _page(self) -> int:
        return max(1, self._context.size.height - _CHROME_ROWS)

    def _lines(self) -> list[Heading | Sketch | KeyLine | str]:
        return [line for block in self._blocks for line in _laid_out(block, self._width)]


def _blocks(manual: Manual) -> Iterator[Block]:
    """A screen that has no rules of its own is followed by those of the games."""
    yield _BY_EAR
    yield from manual.rules
    yield Heading("Keys" if manual.rules else "Keys on this screen")
    yield from (binding for binding in dict.fromkeys(manual.keys) if binding.keys and binding.help)
    yield from manual.tips
    if not manual.rules:
        for kind in games.whole_games().values():
            yield from kind.explanation()


def _laid_out(block: Block, width: int) -> list[Heading | Sketch | KeyLine | str]:
    match block:
        case Heading():
            return ["", block]
        case Sketch():
            return [block]
        case Binding(cap=cap, help=text):
            first, *rest = wrap(text, width - KEY_COLUMN, break_on_hyphens=False)
            return [KeyLine(cap, first), *(KeyLine("", line) for line in rest)]
    return [*wrap(block, width, break_on_hyphens=False)] or [""]
