"""The line on which moves or a code are typed."""

from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.screen import Ask
from pegwaterloo.engine.wording import printable

SEND = Binding("enter", "send")
CANCEL = Binding("esc", "cancel")
QUIT = Binding("ctrl+c", "quit", is_way_out=True)  # while q is a letter
_LONGEST = 2000


def fits(text: str) -> bool:
    """Whether pasted text can go on the line."""
    return len(text.strip().splitlines()) <= 1 and len(text) <= _LONGEST


class TypingLine:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self.text = ""

    def __str__(self) -> str:
        return self._ask.prompt + self.text

    def keymap(self) -> Keymap:
        return Keymap((SEND.called(self._ask.verb), CANCEL, QUIT))

    def paste(self, text: str) -> None:
        self._add(printable(" ".join(text.split())))

    def press(self, key: str) -> None:
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "space":
            self._add(" ")
        elif len(key) == 1 and " " < key <= "~":
            self._add(key)

    def _add(self, text: str) -> None:
        self.text = (self.text + text)[:_LONGEST]
