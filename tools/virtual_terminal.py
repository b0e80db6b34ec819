"""A program on a real pseudo-terminal, with pyte reading its screen. POSIX only.

The tests, the benchmark and the screenshots all drive the game through this.
"""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import pyte

GAME = (sys.executable, "-m", "pegwaterloo")
PATIENCE_SECONDS = 30

KEYS = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "shift+up": "\x1b[1;2A", "shift+down": "\x1b[1;2B",
    "shift+right": "\x1b[1;2C", "shift+left": "\x1b[1;2D",
    "enter": "\r", "space": " ", "tab": "\t", "shift+tab": "\x1b[Z", "esc": "\x1b",
    "f1": "\x1bOP", "home": "\x1b[H", "end": "\x1b[F", "pageup": "\x1b[5~", "pagedown": "\x1b[6~",
    "ctrl+c": "\x03", "ctrl+l": "\x0c", "ctrl+s": "\x13", "ctrl+z": "\x1a",
}  # fmt: skip


class Screen(pyte.Screen):
    """pyte, taught what else ncurses sends. It has no dim, so italics stand for that."""

    last_drawn = " "

    def draw(self, data: str) -> None:
        self.last_drawn = data[-1:]
        super().draw(data)

    def repeat(self, count: int = 1) -> None:
        self.draw(self.last_drawn * count)

    def scroll_up(self, count: int = 1) -> None:
        self._at_top_margin(self.delete_lines, count)

    def scroll_down(self, count: int = 1) -> None:
        self._at_top_margin(self.insert_lines, count)

    def _at_top_margin(self, edit: Callable[[int], None], count: int) -> None:
        place = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        edit(count)
        self.cursor.x, self.cursor.y = place

    def delete_lines(self, count: int | None = None) -> None:
        # pyte leaves a line standing when the one that should replace it was never written to.
        for y in range(self.lines):
            self.buffer[y]
        super().delete_lines(count)

    def select_graphic_rendition(self, *codes: int, **private: bool) -> None:
        is_palette = codes[:1] in ((38,), (48,))
        super().select_graphic_rendition(*(3 if c == 2 and not is_palette else c for c in codes))


class Stream(pyte.ByteStream):
    _MORE: ClassVar = {"b": "repeat", "S": "scroll_up", "T": "scroll_down", "`": "cursor_to_column"}
    csi = pyte.ByteStream.csi | _MORE
    events = pyte.ByteStream.events | set(_MORE.values())


def environment(home: Path, **changes: str | None) -> dict[str, str]:
    """A UTF-8 colour terminal and its own data folder. A change of None unsets a variable."""
    usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": None}
    merged = os.environ | usual | {"PEGWATERLOO_HOME": str(home)} | changes
    return {name: value for name, value in merged.items() if value is not None}


class VirtualTerminal:
    """A context manager, which kills the program if it is still running."""

    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], size: tuple[int, int] = (80, 24)
    ) -> None:
        self.screen = Screen(*size)
        self.output = b""
        self._stream = Stream(self.screen)
        self.master, slave = os.openpty()
        self.resize(*size)
        self.modes_at_start = self.modes
        self.process = subprocess.Popen(
            command,
            env=env,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self) -> "VirtualTerminal":
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.hang_up()
        self.process.wait()

    def hang_up(self) -> None:
        if self.master >= 0:
            os.close(self.master)
            self.master = -1

    @property
    def modes(self) -> list[object]:
        return termios.tcgetattr(self.master)

    @property
    def lines(self) -> list[str]:
        columns, rows = range(self.screen.columns), range(self.screen.lines)
        return ["".join(self.screen.buffer[y][x].data for x in columns).rstrip() for y in rows]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def resize(self, width: int, height: int) -> None:
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def send(self, data: str) -> None:
        self._write(data.encode("latin-1"))

    def _write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self.master, data) :]

    def press(self, *keys: str) -> None:
        self.send("".join(KEYS.get(key, key) for key in keys))

    def click(self, x: int, y: int) -> None:
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def paste(self, text: str) -> None:
        """Bracketed only if the program has asked for that, as a terminal does."""
        is_bracketed = self.output.rfind(b"?2004h") > self.output.rfind(b"?2004l")
        self._write((f"\x1b[200~{text}\x1b[201~" if is_bracketed else text).encode())

    def read(self, seconds: float) -> bytes:
        """Whatever comes first within this time."""
        data = b""
        if select.select([self.master], [], [], seconds)[0]:
            with suppress(OSError):  # how Linux says that the program has gone
                data = os.read(self.master, 65536)
        self.output += data
        self._stream.feed(data)
        return data

    def settle(self, seconds: float = 0.2) -> bytes:
        """All that comes until the program has been quiet for this long."""
        return b"".join(iter(lambda: self.read(seconds), b""))

    def wait_until(self, condition: Callable[[], object], what: str = "a condition") -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting for {what}:\n{self.text}")
            self.read(0.02)

    def wait_for(self, pattern: str) -> None:
        self.wait_until(lambda: re.search(pattern, self.text), repr(pattern))

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None, "the program to end")
        self.settle(0)
        return self.process.returncode
