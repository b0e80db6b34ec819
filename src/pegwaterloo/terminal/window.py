"""The only module that knows curses: it shows canvases, reads keys and leaves things tidy."""

import os
import select
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from pegwaterloo.control.events import Resize
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import quoted
from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import BOARD_COLOURS, Style
from pegwaterloo.terminal import ansi
from pegwaterloo.terminal.keyboard import ESCAPE_SECONDS, Decoder, Input, windows_key, windows_mouse

_CURE_ON_WINDOWS = (
    "it comes from 'pip install windows-curses', which works on the x86-64 Pythons 3.10 to 3.14, "
    "on ARM machines too"
)

try:
    import curses
except ImportError:
    _cure = _CURE_ON_WINDOWS if sys.platform == "win32" else "install a Python with it"
    raise InputError(f"this Python has no curses module, so try --plain; {_cure}") from None

_STAND_INS = ("xterm-256color", "xterm", "vt100")
_WITHOUT_MARKED_PASTES = ("linux", "cons25")  # the consoles of Linux and FreeBSD
# For each of a style's flags: its name in terminfo, its ANSI code, and its bit in terminfo's `ncv`.
_FLAGS = {
    "bold": ("bold", 1, 32),
    "dim": ("dim", 2, 16),
    "underline": ("smul", 4, 2),
    "reverse": ("rev", 7, 4),
}
_MOUSE_ON = b"\x1b[?1000h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1006l\x1b[?1000l"
_PASTE_ON = b"\x1b[?2004h"
_PASTE_OFF = b"\x1b[?2004l"
# Each colour among the basic eight, and among 256. Green and red are the terminal's own. The
# rest keep 3:1 contrast on both black and white, which basic blue, cyan and yellow do not.
_COLOURS: dict[str, tuple[str | None, int | None]] = {
    "green": ("COLOR_GREEN", None),
    "red": ("COLOR_RED", None),
    "magenta": ("COLOR_MAGENTA", None),
    "blue": (None, 32),
    "wood": (None, 136),
    "amber": ("COLOR_MAGENTA", 166),
    "azure": (None, 33),
    "orange": ("COLOR_MAGENTA", 166),
}
if sys.platform == "win32":
    # PDCurses writes the finer colours as escape sequences, which not every console reads, so only
    # the colour-blind look asks for them. The console's own cyan is a middling blue.
    _COLOURS |= {
        "blue": ("COLOR_CYAN", None),
        "wood": (None, None),
        "amber": ("COLOR_MAGENTA", None),
    }


class Terminal:
    """A context manager. Making one checks that a game is possible, or raises InputError."""

    def __init__(self) -> None:
        if not (os.isatty(0) and os.isatty(1)):
            raise InputError("the games need a terminal; over SSH use ssh -t, or else try --plain")
        # Either of these, once exported, would freeze the size of the window.
        os.environ.pop("LINES", None)
        os.environ.pop("COLUMNS", None)
        self._decoder = Decoder()
        has_row_steps = False
        if sys.platform != "win32":
            _find_terminfo()
            has_row_steps = curses.tigetstr("ri") == ansi.ROW_STEPS[1].encode()
            self._decoder = Decoder(shift_tab=curses.tigetstr("kcbt"))
        self._pairs: dict[str | None, int] = {}
        self._colours: dict[str | None, int] = {}
        self._has_mouse = False
        self._is_ansi = False
        self.has_palette = False  # whether a board can be filled
        self._is_away = False
        self._shared = ""
        self._painter = ansi.Painter(self._sequence_for, has_row_steps)
        self._canvas: Canvas | None = None  # as last painted

    def __enter__(self) -> "Terminal":
        self._window = curses.initscr()
        curses.noecho()
        # Raw, so that Ctrl-S cannot freeze the screen, and Ctrl-C waits its turn behind other keys.
        curses.raw()
        _optionally(curses.curs_set, 0)
        _optionally(curses.typeahead, -1)
        if not os.environ.get("NO_COLOR"):
            _optionally(self._start_colours)
        if sys.platform == "win32":
            self._window.keypad(True)
            curses.mouseinterval(0)
            curses.mousemask(curses.ALL_MOUSE_EVENTS)  # PDCurses reports the others anyway
            self.has_unicode = True  # whatever the window's encoding claims
        else:
            self.has_unicode = self._window.encoding.lower().replace("-", "") == "utf8"
            self._has_mouse = curses.tigetstr("kmous") is not None
            self._is_ansi = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
            self.has_palette = self._is_ansi and "wood" in self._colours
            self._set_modes()
        if self._is_ansi:
            _optionally(self._window.refresh)  # or the first read would clear the screen
        return self

    @property
    def marks_pastes(self) -> bool:
        """False where a paste is known to come as bare keys."""
        return self._is_ansi and not os.environ["TERM"].startswith(_WITHOUT_MARKED_PASTES)

    def __exit__(self, *error: object) -> None:
        if not self._is_away:
            self._drop_input()
        self.leave()

    def leave(self) -> None:
        """Hand the terminal back as it was found, for good or until `take_over`."""
        if not self._is_away:
            self._is_away = True
            self._set_modes()
            self._give_cursor_back()
            _optionally(curses.endwin)

    def _give_cursor_back(self) -> None:
        """Put it where curses, which has painted nothing, takes it to be."""
        if self._is_ansi:
            _send(ansi.HOME.encode())

    def _drop_input(self) -> None:
        """The shell must not run what was meant for us, such as the rest of a paste."""
        deadline = time.monotonic() + 2
        self._window.untouchwin()  # or reading would paint
        self._window.timeout(0)
        while self._window.getch() >= 0 and time.monotonic() < deadline:
            _waiting_bytes()
            self._window.timeout(50)
        _optionally(curses.flushinp)

    def share(self, text: str) -> None:
        """Send text to the clipboard, and let the mouse select until it is taken away again."""
        if text != self._shared:
            self._shared = text
            self._set_modes()
            if sys.platform == "win32":
                curses.mousemask(0 if text else curses.ALL_MOUSE_EVENTS)
            elif text and self._is_ansi and self._has_mouse and os.environ["TERM"] != "linux":
                from binascii import b2a_base64  # few runs need it

                _send(b"\x1b]52;c;%s\a" % b2a_base64(text.encode(), newline=False))

    def ring(self) -> None:
        _optionally(curses.beep)

    def take_over(self) -> None:
        """Set the modes and paint every cell again, whatever another program did to them."""
        _optionally(curses.reset_prog_mode)
        self._is_away = False
        self._paint_afresh()
        self._set_modes()

    def _paint_afresh(self) -> None:
        self._window.clearok(True)
        _optionally(self._window.refresh)
        self._painter.forget()
        canvas = self._canvas
        if canvas and (canvas.width, canvas.height) == self.size():
            self.paint(canvas)

    def size(self) -> Resize:
        # Resize events on Windows stop for good once the window has been one row high.
        if sys.platform == "win32" and curses.is_term_resized(*self._window.getmaxyx()):
            _optionally(curses.resize_term, 0, 0)
        height, width = self._window.getmaxyx()
        return Resize(width, height)

    def paint(self, canvas: Canvas) -> None:
        self._canvas = canvas
        if self._is_ansi:
            _send(self._painter.paint(canvas).encode(errors="replace"))
            return
        self._window.erase()
        for x, y, text, style in canvas.runs():
            # curses writes the bottom right cell and then objects to where that leaves its cursor.
            _optionally(self._window.addstr, y, x, text, self._attributes(style))
        x, y = canvas.focus
        _optionally(self._window.move, y, x)
        _optionally(self._window.refresh)

    def has_input(self) -> bool:
        """Whether more has come than has been read."""
        if sys.platform == "win32":
            import msvcrt

            return msvcrt.kbhit()
        return bool(select.select([0], [], [], 0)[0])

    def read(self, seconds: float) -> list[Input] | None:
        """Whatever the next byte, or piece of a paste, completes; None if nothing came in time."""
        if sys.platform == "win32":
            return self._read_console(seconds)
        seconds = ESCAPE_SECONDS if self._decoder.is_in_doubt else seconds
        self._window.timeout(round(1000 * seconds))
        code = self._window.getch()
        if code < 0:
            return self._decoder.silence(seconds) or None
        if code > 255:  # the window was resized, and curses means to clear it
            self._paint_afresh()
            return []
        rest = _waiting_bytes() if self._decoder.is_in_paste else b""
        return self._decoder.feed(chr(code) + rest.decode("latin-1"))

    def _read_console(self, seconds: float) -> list[Input] | None:
        self._window.timeout(round(1000 * seconds))
        try:
            code = self._window.get_wch()
            if code == curses.KEY_MOUSE:
                _, x, y, _, buttons = curses.getmouse()
                return windows_mouse(x, y, buttons)
        except curses.error:
            return None
        key = windows_key(code)
        return [key] if key else []

    def _start_colours(self) -> None:
        if not curses.has_colors():
            return
        curses.start_color()
        background = -1 if _optionally(curses.use_default_colors) else curses.COLOR_BLACK
        for pair, (name, (basic, finer)) in enumerate(_COLOURS.items(), 1):
            plain = getattr(curses, basic) if basic else None
            colour = finer if finer and has_palette(curses.COLORS) else plain
            if colour:
                curses.init_pair(pair, colour, background)
                self._pairs[name] = curses.color_pair(pair)
                self._colours[name] = colour
        if has_palette(curses.COLORS):
            self._colours.update(BOARD_COLOURS.items())

    def _sequence_for(self, style: Style) -> str:
        """As much of the style as this terminal can show."""
        colour = self._colours.get(style.colour)
        clashes = max(0, curses.tigetnum("ncv")) if colour else 0
        codes = [
            str(code)
            for flag, (name, code, bit) in _FLAGS.items()
            if getattr(style, flag) and curses.tigetstr(name) and not clashes & bit
        ]
        if colour:
            codes.append(f"3{colour}" if colour < 8 else f"38;5;{colour}")
        if style.ground:
            codes.append(f"48;5;{self._colours[style.ground]}")
        return f"\x1b[{';'.join(['0', *codes])}m"

    def _attributes(self, style: Style) -> int:
        attributes = self._pairs.get(style.colour, 0)
        if style.bold:
            attributes |= curses.A_BOLD
        if style.dim:
            attributes |= curses.A_DIM
        if style.reverse:
            attributes |= curses.A_REVERSE
        if style.underline:
            attributes |= curses.A_UNDERLINE
        return attributes

    def _set_modes(self) -> None:
        modes = b""
        if self._has_mouse:
            is_mouse_free = self._is_away or self._shared
            modes += _MOUSE_OFF if is_mouse_free else _MOUSE_ON
        if self._is_ansi:
            modes += _PASTE_OFF if self._is_away else _PASTE_ON
        _send(modes)


def has_palette(colours: int) -> bool:
    """Whether colours 16 to 255 are the usual ones. With direct colour they are all blue."""
    return 256 <= colours < 2**15 - 1


def _waiting_bytes() -> bytes:
    """Read past curses, which makes several system calls for each byte."""
    with suppress(OSError):
        if sys.platform != "win32" and select.select([0], [], [], 0)[0]:
            return os.read(0, 2**16)
    return b""


def _send(data: bytes) -> None:
    with suppress(OSError):
        while data:
            data = data[os.write(1, data) :]


def _optionally(ability: Callable[..., object], *arguments: object) -> bool:
    """Ask for something that this terminal may lack, or be too far gone for."""
    try:
        ability(*arguments)
    except (curses.error, ValueError):
        return False
    return True


def _find_terminfo() -> None:
    """A terminal that this machine has never heard of is almost surely much like xterm."""
    asked = os.environ.get("TERM", "")
    for name in filter(None, (asked, *_STAND_INS)):
        if _optionally(curses.setupterm, name, 1):
            os.environ["TERM"] = name
            if not curses.tigetstr("cup"):
                raise InputError(
                    f"the terminal {quoted(name)} cannot move its cursor; try TERM=xterm or --plain"
                )
            return
    raise InputError(
        f"there is no description of the terminal {quoted(asked)}, nor of xterm; try --plain"
    )
