"""Keys. A binding is written once, and dispatch, the footer and help are all drawn from it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

ARROWS = "up down left right k j h l"
SHIFTED = "shift+up shift+down shift+left shift+right K J H L"
SIDEWAYS = "left right h l"
ENTER = "enter space"
DIGITS = "1 2 3 4 5 6 7 8 9"
LETTERS = " ".join("abcdefghijklmnopqrstuvwxyzHJKL0123456789-") + " space backspace"
_UP_DOWN, _PAGES = "up down k j wheel+up wheel+down", "pageup pagedown home end"
# Rows down and columns right.
STEPS = dict(
    zip(f"{ARROWS} {SHIFTED}".split(), ((-1, 0), (1, 0), (0, -1), (0, 1)) * 4, strict=True)
)
_CAPS = {
    ARROWS: "←↑↓→", SHIFTED: "Shift+←↑↓→", SIDEWAYS: "←→", f"{SIDEWAYS} {ENTER}": "←→",
    _UP_DOWN: "↑↓", "right l": "→", "left h": "←", _PAGES: "PgUp PgDn", "pageup wheel+up": "PgUp",
    "pagedown wheel+down": "PgDn", "ctrl+c": "Ctrl-C", DIGITS: "1-9", LETTERS: "a-z 0-9",
}  # fmt: skip


@dataclass(frozen=True)
class Binding:
    """Two are the same if they do the same, whatever they are called."""

    keys: str = field(compare=False)  # parted by spaces
    label: str = field(compare=False)  # a word or two for the footer
    help: str

    @property
    def cap(self) -> str:
        """How the keys are written on screen."""
        first = self.keys.split()[0]
        return _CAPS.get(self.keys, first.title() if first[1:] else first)

    def called(self, label: str) -> "Binding":
        return replace(self, label=label)


class Heading(NamedTuple):
    text: str


class Sketch(NamedTuple):
    """One line of a drawing."""

    pieces: str  # their names, parted by spaces
    caption: str


Block = Heading | Sketch | Binding | str  # of help; a plain string is a paragraph


class Manual(NamedTuple):
    keys: tuple[Binding, ...]
    rules: tuple[Block, ...] = ()
    tips: tuple[Block, ...] = ()


class Keymap(NamedTuple):
    """The keys that act on a screen now. Where two bindings share a key, the first has it."""

    shown: tuple[Binding, ...]  # in the footer, those that matter most first
    hidden: tuple[Binding, ...] = ()
    manual: Manual | None = None  # what help shows, if that is more than these keys

    def find(self, key: str) -> Binding | None:
        return next((each for each in self.shown + self.hidden if key in each.keys.split()), None)


HELP = Binding("? f1", "help", "Help for this screen. F1 works too.")
BACK = Binding("esc", "back", "Go back one screen.")
QUIT = Binding("q ctrl+c", "quit", "Quit, as does Ctrl-C. The game is already saved.")
PASTE = Binding("paste", "", "")  # a screen that takes pasted text lists this

MOVE = Binding(ARROWS, "move", "Move the cursor. h j k l work too.")
SELECT = Binding(_UP_DOWN, "select", "Go up or down a line. k and j work too.")
PAGE = Binding(_PAGES, "page", "Move a page. Home and End work too.")
OPEN = Binding(ENTER, "open", "Open the selected line. Space works too.")
CHANGE = Binding(f"{SIDEWAYS} {ENTER}", "change", "Change the selected line. Space works too.")
REPLAY = Binding(ENTER, "replay", "Replay the selected game.")
OTHER_LIST = Binding(f"tab shift+tab {SIDEWAYS}", "other list", "Switch lists.")

UNDO = Binding("u", "undo", "Undo, without limit.")
REDO = Binding("r", "redo", "Redo.")
NEW = Binding("n", "new", "Start again. u straight afterwards brings the old game back.")
COACH = Binding("c", "coach", "Turn the coach on or off.")

PAUSE = Binding("space", "pause", "While moves are shown, pause or play on.")
STEP = Binding("right l", "step", "While moves are shown, one move forward.")
STEP_BACK = Binding("left h", "step back", "While moves are shown, one move back.")
STOP = Binding("esc", "stop", "Stop showing moves.")
STEP_SECONDS = 0.7


def playback(is_playing: bool) -> tuple[Binding, ...]:
    return PAUSE.called("pause" if is_playing else "play"), STEP, STEP_BACK
