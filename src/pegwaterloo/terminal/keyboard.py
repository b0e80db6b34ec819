"""From what a terminal sends to the names of keys.

curses knows only the sequences in one terminfo entry, which over SSH is often the wrong one, and
it passes on the pieces of a sequence that a slow link has split. So the bytes are read here.
"""

import re
from typing import NamedTuple

from pegwaterloo.control.events import Key, Paste

ESCAPE_SECONDS = 0.1  # a shorter wait splits arrows on a slow link; a longer one makes Esc lag
_FORGET_SECONDS = 2.0
_ESC = "\x1b"


class Pointer(NamedTuple):
    """The left button, pressed or let go."""

    x: int
    y: int
    is_down: bool = True


Input = Key | Pointer | Paste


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
    **{f"O{chr(ord(key) + 64)}": key for key in "*+,-./0123456789"},  # the keypad's other mode
}  # fmt: skip
# What windows-curses returns in place of sequences. The second of each is the keypad's.
_WINDOWS_CODES = {
    259: "up", 450: "up", 258: "down", 456: "down", 260: "left", 452: "left",
    261: "right", 454: "right", 547: "shift+up", 548: "shift+down", 391: "shift+left",
    400: "shift+right", 351: "shift+tab", 343: "enter", 459: "enter", 263: "backspace",
    265: "f1", 339: "pageup", 451: "pageup", 338: "pagedown", 457: "pagedown",
    262: "home", 449: "home", 358: "end", 455: "end", 462: ".", 464: "-", 465: "+",
}  # fmt: skip
_WINDOWS_RESIZE = 546
_WINDOWS_RELEASED, _WINDOWS_PRESSED, _WINDOWS_CLICKED = 0x1, 0x2, 0x1C  # once, twice or thrice
_WINDOWS_WHEEL = {0x10000: "up", 0x200000: "down"}  # buttons 4 and 5
_MOUSE_WHEEL = {64: "up", 65: "down"}
_PASTE_START = f"{_ESC}[200~"
_PASTE_END = f"{_ESC}[201~"
_CTRL_C = "\x03"
LONGEST_PASTE = 2**17  # more than any board file
_OTHER_KEY = Key("other")


def windows_key(code: int | str) -> Key | None:
    name = _WINDOWS_CODES.get(code) if isinstance(code, int) else _CHARACTERS.get(code, code)
    if name:
        return Key(name)
    return None if code == _WINDOWS_RESIZE else _OTHER_KEY


def windows_mouse(x: int, y: int, buttons: int) -> list[Input]:
    if buttons & _WINDOWS_CLICKED:
        return [Pointer(x, y), Pointer(x, y, False)]
    if buttons & (_WINDOWS_PRESSED | _WINDOWS_RELEASED):
        return [Pointer(x, y, bool(buttons & _WINDOWS_PRESSED))]
    return [Key(f"wheel+{way}") for button, way in _WINDOWS_WHEEL.items() if buttons & button]


class Decoder:
    """Feed it bytes as Latin-1, in pieces of any size, and tell it of every silence."""

    def __init__(self, shift_tab: bytes | None = None) -> None:
        # The Linux console sends Esc and Tab for Shift+Tab. Anywhere else those are two keys.
        self._openers = "[O\t" if shift_tab == b"\x1b\t" else "[O"
        self._pending = ""
        self._silence = 0.0
        self._is_leftover = False  # the Esc that began this was already taken for a key
        self._previous = ""
        self._paste: str | None = None
        self._press: Pointer | None = None

    @property
    def is_in_paste(self) -> bool:
        return self._paste is not None

    @property
    def may_be_escape(self) -> bool:
        return self._pending == _ESC and not self._is_leftover

    @property
    def is_in_doubt(self) -> bool:
        """Whether a short silence would make a key of the last byte."""
        return self.may_be_escape or (self._paste or "").endswith(_CTRL_C)

    def silence(self, seconds: float) -> list[Input]:
        self._silence += seconds
        if self.may_be_escape:
            self._is_leftover = True
            return [Key("esc")]
        if self.is_in_doubt:
            # A Ctrl-C that was pasted has more behind it, if only the end mark.
            self._paste = None
            return [Key("ctrl+c")]
        if self._silence >= _FORGET_SECONDS:
            self._pending = ""
            self._is_leftover = False
        return []

    def feed(self, text: str) -> list[Input]:
        self._silence = 0.0
        found: list[Input] = []
        while text:
            if self._paste is None:
                found += self._type(text[0])
                text = text[1:]
                continue
            pasted, end, text = (self._paste + text).partition(_PASTE_END)
            if end:
                self._paste = None
                data = pasted[:LONGEST_PASTE].encode("latin-1")
                found.append(Paste(data.decode(errors="replace")))
            else:
                # Past the limit, only what may be the start of the end mark is kept.
                self._paste = pasted[:LONGEST_PASTE] + pasted[LONGEST_PASTE:][-len(_PASTE_END) :]
        return found

    def _type(self, character: str) -> list[Input]:
        previous = self._previous
        self._previous = character
        if self._pending and self._continues(character):
            self._pending += character
            return self._finish() if _is_whole(self._pending[1:]) else []
        keys: list[Input] = [Key("esc")] if self.may_be_escape else []
        self._pending = ""
        self._is_leftover = False
        if character == _ESC:
            self._pending = _ESC
        elif previous + character != "\r\n":
            keys.append(Key(_CHARACTERS.get(character, character)))
        return keys

    def _continues(self, character: str) -> bool:
        if self._pending == _ESC:
            return character in self._openers and not (self._is_leftover and character == "\t")
        if self._pending.startswith(f"{_ESC}[M"):
            return character >= " " or character == "\0"
        # Only the keypad's 1 holds a q, and a player must always be able to leave.
        return " " < character <= "~" and (character != "q" or self._pending == f"{_ESC}O")

    def _finish(self) -> list[Input]:
        sequence = self._pending[1:]
        was_leftover = self._is_leftover
        self._pending = ""
        self._is_leftover = False
        if _ESC + sequence == _PASTE_START:
            self._paste = ""
            return []
        meaning = None if was_leftover else _meaning(sequence)
        if isinstance(meaning, Pointer):
            return self._point(meaning)
        return [meaning] if meaning else []

    def _point(self, pointer: Pointer) -> list[Input]:
        """A press waits for its release, which after a click on "quit" would go to the shell."""
        press = self._press
        self._press = pointer if pointer.is_down else None
        return [press, pointer] if press and not pointer.is_down else []


def _is_whole(sequence: str) -> bool:
    if sequence.startswith("[M"):  # the old mouse report: three more bytes of any value
        return len(sequence) == 5
    return sequence not in ("[", "O", "[[") and (sequence[-1] >= "@" or sequence[-1] in "$\t")


def _meaning(sequence: str) -> Key | Pointer | None:
    if sequence in _SEQUENCES:
        return Key(_SEQUENCES[sequence])
    report = re.fullmatch(r"\[<(\d{1,5});(\d{1,5});(\d{1,5})[Mm]", sequence)
    if sequence.startswith("[M"):
        button, x, y = (ord(character) - 32 for character in sequence[2:])
    elif report:
        button, x, y = map(int, report.groups())
    else:
        return _OTHER_KEY
    if button in _MOUSE_WHEEL:
        return Key(f"wheel+{_MOUSE_WHEEL[button]}")
    if button not in (0, 3):  # the old report does not say which button was let go
        return None
    is_release = button == 3 or (report is not None and sequence.endswith("m"))
    return Pointer(x - 1, y - 1, not is_release)
