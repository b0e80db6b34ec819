"""The help screen: its text laid out for the window, so that scrolling knows where it ends."""

from collections.abc import Iterator

from pegwaterloo.control.games import GAMES
from pegwaterloo.control.keymap import Binding, Keymap, bindings_of
from pegwaterloo.control.lists import ListScreen
from pegwaterloo.control.manual import Block, Figure, Heading
from pegwaterloo.control.screen import Context, Screen
from pegwaterloo.engine.wording import wrapped

KEY_COLUMN = 13

_WIDEST = 76
_CHROME_ROWS = 5  # the header, the footer, a notice, and air around the text


class KeyLine:
    def __init__(self, cap: str, text: str) -> None:
        self.cap = cap
        self.text = text


Line = Heading | Figure | KeyLine | str


class Help(ListScreen):
    """What it selects is the line at the top."""

    def __init__(self, context: Context, subject: type[Screen]) -> None:
        super().__init__(context)
        self._blocks = list(_manual(subject))

    @property
    def width(self) -> int:
        return max(30, min(self.context.size.width - 3, _WIDEST))

    @property
    def lines(self) -> list[Line]:
        return [line for block in self._blocks for line in _laid_out(block, self.width)][1:]

    def page_length(self) -> int:
        return max(1, self.context.size.height - _CHROME_ROWS)

    def reach(self) -> range:
        return range(max(0, len(self.lines) - self.page_length()) + 1)

    def keymap(self) -> Keymap:
        close = self.help._replace(action=self.back.action)
        return Keymap((self.select._replace(label="scroll"), self.page), (close,))

    def after_event(self) -> None:
        self.move(0)  # a larger window has fewer lines to scroll


def _manual(screen: type[Screen]) -> Iterator[Block]:
    """A screen that has no rules of its own is followed by those of the games."""
    everywhere = [screen.help, *[screen.back] * (not screen.is_home), screen.quit]
    own = [binding for binding in bindings_of(screen) if binding not in bindings_of(Screen)]
    yield from screen.rules
    yield Heading("Keys" if screen.rules else "Keys on this screen")
    yield from sorted(own, key=lambda binding: binding.cap.islower()) + everywhere
    yield from screen.tips
    for game in () if screen.rules else GAMES.values():
        is_variant = game.__base__ in GAMES.values()  # so its keys have just been listed
        yield from game.rules if is_variant else _manual(game)


def _laid_out(block: Block, width: int) -> list[Line]:
    match block:
        case Heading():
            return ["", block]
        case Figure():
            return [block]
        case Binding(cap=cap, help=text):
            first, *rest = wrapped(text, width - KEY_COLUMN)
            return [KeyLine(cap, first), *(KeyLine("", line) for line in rest)]
    return [*wrapped(block, width)] or [""]
