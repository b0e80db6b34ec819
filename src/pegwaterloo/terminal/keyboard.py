"""From what a terminal sends to the names of keys.

curses knows only the sequences in one terminfo entry, which over SSH is often the wrong one, and
it passes on the pieces of a sequence that a slow link has split. So the bytes are read here.
"""

import re
from typing import NamedTuple

from pegwaterloo.control.events import Key

ESCAPE_SECONDS = 0.1  # a shorter wait splits arrows on a slow link; a longer one makes Esc lag
_FORGET_SECONDS = 2.0
_ESC = "\x1b"


class Pointer(NamedTuple):
    """A press of the left button."""

    x: int
    y: int


_CHARACTERS = {
    "\n": "enter", "\r": "enter", " ": "space", "\t": "tab", _ESC: "esc",
    "\b": "backspace", "\x7f": "backspace",
    "\x03": "ctrl+c", "\x1c": "ctrl+c", "\x0c": "ctrl+l", "\x1a": "ctrl+z",
}  # fmt: skip
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_SEQUENCES = {
    **{lead + final: name for final, name in _ARROWS.items() for lead in ("[", "O", "[1;1")},
    **{lead + final: f"shift+{name}" for final, name in _ARROWS.items() for lead in ("[1;2", "O2")},
    **{f"[{final.lower()}": f"shift+{name}" for final, name in _ARROWS.items()},  # rxvt
    **dict.fromkeys(("OP", "[11~", "[[A", "[P"), "f1"),
    **dict.fromkeys(("[H", "OH", "[1~", "[7~"), "home"),
    **dict.fromkeys(("[F", "OF", "[4~", "[8~"), "end"),
    "[5~": "pageup", "[6~": "pagedown", "[Z": "shift+tab", "\t": "shift+tab", "OM": "enter",
}  # fmt: skip
# What windows-curses returns in place of sequences. The second of each is the keypad's.
_WINDOWS_CODES = {
    259: "up", 450: "up", 258: "down", 456: "down", 260: "left", 452: "left",
    261: "right", 454: "right", 547: "shift+up", 548: "shift+down", 391: "shift+left",
    400: "shift+right", 351: "shift+tab", 343: "enter", 459: "enter", 263: "backspace",
    265: "f1", 339: "pageup", 451: "pageup", 338: "pagedown", 457: "pagedown",
    262: "home", 449: "home", 358: "end", 455: "end",
}  # fmt: skip
_MOUSE_WHEEL = {64: "up", 65: "down"}


def windows_key(code: int | str) -> Key | None:
    name = _WINDOWS_CODES.get(code) if isinstance(code, int) else _CHARACTERS.get(code, code)
    return Key(name) if name else None


class Decoder:
    """Feed it one character at a time, and tell it of every silence."""

    def __init__(self, shift_tab: bytes | None = None) -> None:
        # The Linux console sends Esc and Tab for Shift+Tab. Anywhere else those are two keys.
        self._openers = "[O\t" if shift_tab == b"\x1b\t" else "[O"
        self._pending = ""
        self._silence = 0.0
        self._is_leftover = False  # the Esc that began this was already taken for a key
        self._previous = ""

    @property
    def may_be_escape(self) -> bool:
        return self._pending == _ESC and not self._is_leftover

    def silence(self, seconds: float) -> list[Key | Pointer]:
        self._silence += seconds
        if self.may_be_escape:
            self._is_leftover = True
            return [Key("esc")]
        if self._silence >= _FORGET_SECONDS:
            self._pending, self._is_leftover = "", False
        return []

    def feed(self, character: str) -> list[Key | Pointer]:
        self._silence = 0.0
        previous, self._previous = self._previous, character
        if self._pending and self._continues(character):
            self._pending += character
            return self._finish() if _is_whole(self._pending[1:]) else []
        keys: list[Key | Pointer] = [Key("esc")] if self.may_be_escape else []
        self._pending, self._is_leftover = "", False
        if character == _ESC:
            self._pending = _ESC
        elif previous + character != "\r\n":
            keys.append(Key(_CHARACTERS.get(character, character)))
        return keys

    def _continues(self, character: str) -> bool:
        if self._pending == _ESC:
            return character in self._openers
        if self._pending.startswith(f"{_ESC}[M"):
            return character >= " " or character == "\0"
        # No key's sequence holds a q, and a player must always be able to leave.
        return " " < character <= "~" and character != "q"

    def _finish(self) -> list[Key | Pointer]:
        sequence, was_leftover = self._pending[1:], self._is_leftover
        self._pending, self._is_leftover = "", False
        meaning = None if was_leftover else _meaning(sequence)
        return [meaning] if meaning else []


def _is_whole(sequence: str) -> bool:
    if sequence.startswith("[M"):  # the old mouse report: three more bytes of any value
        return len(sequence) == 5
    return sequence not in ("[", "O", "[[") and (sequence[-1] >= "@" or sequence[-1] in "$\t")


def _meaning(sequence: str) -> Key | Pointer | None:
    if sequence in _SEQUENCES:
        return Key(_SEQUENCES[sequence])
    if sequence.startswith("[M"):
        button, x, y = (ord(character) - 32 for character in sequence[2:])
    elif report := re.fullmatch(r"\[<(\d{1,5});(\d{1,5});(\d{1,5})M", sequence):
        button, x, y = map(int, report.groups())
    else:
        return None
    if button in _MOUSE_WHEEL:
        return Key(f"wheel+{_MOUSE_WHEEL[button]}")
    return Pointer(x - 1, y - 1) if button == 0 else None
