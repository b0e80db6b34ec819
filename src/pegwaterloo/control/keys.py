"""Keys. A binding is written once, and dispatch, the footer and help are all drawn from it."""

from typing import NamedTuple

ARROWS = "up down left right k j h l"
SHIFTED = "shift+up shift+down shift+left shift+right K J H L"
SIDEWAYS = "left right h l"
ENTER = "enter space"
KEYPAD = "7 9 1 3 home pageup end pagedown 8 2 4 6"  # its corners first, with and without Num Lock
DIGITS = "1 2 3 4 5 6 7 8 9"
_UP_DOWN = "up down k j wheel+up wheel+down"
_PAGES = "pageup pagedown home end"
# Rows down and columns right.
_STRAIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
_SLANTED = (-1, -1), (-1, 1), (1, -1), (1, 1)
STEPS = dict(
    zip(
        f"{ARROWS} {SHIFTED} {KEYPAD}".split(),
        _STRAIGHT * 4 + _SLANTED * 2 + _STRAIGHT,
        strict=True,
    )
)
_CAPS = {
    ARROWS: "←↑↓→", SHIFTED: "Shift+←↑↓→", SIDEWAYS: "←→", f"{SIDEWAYS} {ENTER}": "←→",
    _UP_DOWN: "↑↓", "right l": "→", "left h": "←", _PAGES: "PgUp PgDn", "pageup wheel+up": "PgUp",
    "pagedown wheel+down": "PgDn", "ctrl+c": "Ctrl-C", DIGITS: "1-9", KEYPAD: "7 9 1 3",
}  # fmt: skip


class Binding:
    """Some keys, and what they do. A screen knows one by which it is, not by its words."""

    def __init__(
        self, keys: str, word: str, help: str = "", is_spoken: bool = True, is_way_out: bool = False
    ) -> None:
        self.keys = keys  # parted by spaces; none for a word that only plain mode has
        self.word = word  # is typed for it in plain mode
        self.label = word  # names it in the footer
        self.help = help  # none, if another line of help covers it
        self.is_spoken = is_spoken  # else it is of no use in plain mode
        self.is_way_out = is_way_out  # then the footer drops it last
        self.is_in_footer = bool(keys)
        self.original = self

    @property
    def cap(self) -> str:
        """How the keys are written on screen."""
        first = self.keys.partition(" ")[0]
        return _CAPS.get(self.keys, first.title() if len(first) > 1 else first)

    def called(self, label: str) -> "Binding":
        """A copy with another label, for the footer. Pressing it presses the original."""
        copy = self.explained(self.help)
        copy.label = label
        return copy

    def off_the_footer(self) -> "Binding":
        """A copy that only plain mode offers, and help."""
        copy = self.explained(self.help)
        copy.is_in_footer = False
        return copy

    def explained(self, help: str, word: str = "") -> "Binding":
        """A copy with one game's own line of help, and perhaps its own word."""
        copy = Binding(self.keys, word or self.word, help, self.is_spoken, self.is_way_out)
        copy.original = self.original
        return copy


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
    weighty: tuple[Binding, ...] = ()  # the keys that assist or restart the game


class Keymap(NamedTuple):
    """The keys that act on a screen now. Where two bindings share a key, the first has it."""

    shown: tuple[Binding, ...]  # in the footer, those that matter most first
    hidden: tuple[Binding, ...] = ()
    manual: Manual | None = None  # what help shows, if that is more than these keys

    def find(self, key: str) -> Binding | None:
        for binding in self.shown + self.hidden:
            if key in binding.keys.split():
                return binding.original
        return None


HELP = Binding("? f1", "help", "Help for this screen.")
BACK = Binding("esc", "back", "Stop what you are doing, or go back one screen.", is_way_out=True)
QUIT = Binding("q ctrl+c", "quit", "Quit. Every move is already saved.", is_way_out=True)
PASTE = Binding("paste", "paste", is_spoken=False)  # a screen that takes text lists this

MOVE = Binding(ARROWS, "move", "Move the cursor. h j k l work too.", False)
SELECT = Binding(_UP_DOWN, "select", "Go up or down a line. k and j work too.", False)
PAGE = Binding(_PAGES, "page", "Move a page. Home and End work too.", False)
OPEN = Binding(ENTER, "open", "Open the selected line. Space works too.", False)
CHANGE = Binding(
    f"{SIDEWAYS} {ENTER}", "change", "Change the selected line. Space works too.", False
)
REVIEW_SAVED = Binding("v", "review", "Review the selected game. That is help.")
REVIEW_SELECTED = Binding(ENTER, "review", "Review the selected game.", False)
OTHER_LIST = Binding(f"tab shift+tab {SIDEWAYS}", "other list", "Switch lists.", False)

EASIER = Binding("left h", "easier", "Choose the grade below.")
HARDER = Binding("right l", "harder", "Choose the grade above.")

TYPE = Binding(":", "type", "Type moves, and Enter plays them. They can also be pasted.", False)
UNDO = Binding("u", "undo", "Undo, without limit.")
REDO = Binding("r", "redo", "Redo.")
NEW = Binding("n", "new", "Start again. Undo straight afterwards brings the old game back.")
HINT = Binding("i", "hint", "Show a good move. A second time, play it.")
REWIND = Binding("b", "rewind", "Go back to before your last mistake.")
SOLUTION = Binding(
    "s", "solution", "Play out the shortest win known, or the way to the fewest pegs."
)
PARS_LINE = Binding("s", "solution")  # after a win
SHARE = Binding("x", "share", "Once the game is over, share its result.")
EDIT = Binding("e", "edit", "Open this position in the editor.")
NEXT = Binding(ENTER, "next")
AGAIN = Binding(ENTER, "again")  # on an ending that leads nowhere else
CANCEL = Binding("esc", "cancel")
LET_GO = Binding("esc", "let go", is_spoken=False, is_way_out=True)
BOMB = Binding(ENTER, "bomb", "Bomb the square under the cursor. Space works too.", False)
COACH = Binding("c", "coach", "Turn the coach on or off.")
WHY = Binding("w", "why", "Show why this position is lost or, at the end, what the slip did.")
CLOSE = Binding("esc", "close")  # any other key closes a picture too, and then acts
REVIEW = Binding("v", "review", "Go through the game's slips. Before the end, that is help.")
WHAT_WENT_WRONG = NEXT.called("see what went wrong")

PAUSE = Binding("space", "pause", "Let the moves play themselves, or pause them.", False)
STEP = Binding("right l", "step", "One step forward.")
STEP_BACK = Binding("left h", "step back", "One step back.")
STOP = Binding("esc", "stop", is_way_out=True)
START = Binding("home", "start", "Go to the start.")
END = Binding("end", "end", "Go to the end.")
BROWSE = Binding("v", "browse", "Stop trying, and go through the moves.")
RETRY = Binding("b", "try", "Go to before a slip, and try a better move.")
ANSWER = HINT.explained("Show a better move than the slip. A second time, play it.")
OTHER_LINE = Binding("s tab", "other line", "After a win, switch between your moves and par's.")
GO_ON = NEXT.explained("Go on to the try, to the next slip or to what next. Play an answer.")
SKIP = Binding("n", "skip", "Skip to the next slip.")
SHARE_GAME = SHARE.explained("Share the whole game, as a line of text.")
PLAY_ON = Binding(
    "enter", "play on", "While you browse, play on from here, as a new and assisted game."
)
STEP_SECONDS = 0.7


def playback(is_playing: bool) -> tuple[Binding, ...]:
    return PAUSE.called("pause" if is_playing else "play"), STEP, STEP_BACK
