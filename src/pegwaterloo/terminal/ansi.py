"""A canvas as the escape sequences that every ANSI terminal knows, in few bytes.

curses goes row by row and spells each change of style out in full, which is most of what it
sends. Here all the changed cells of one style go together.
"""

from collections.abc import Callable

from pegwaterloo.render.canvas import Canvas
from pegwaterloo.render.theme import Style

PLAIN = "\x1b[m"
HOME = "\x1b[H"
_CLEAR = f"{PLAIN}{HOME}\x1b[J"
_CLEAR_REST_OF_ROW = "\x1b[K"
# A row down and a row up, as on a VT100. A line feed may be made to return the carriage too.
ROW_STEPS = "\x1bD", "\x1bM"
_SHORT_GAP = 3  # so many cells are sent again more cheaply than they are skipped

Place = tuple[int, int]  # column and row


class Painter:
    def __init__(self, sequence_for: Callable[[Style], str], has_row_steps: bool = True) -> None:
        self._row_steps = ROW_STEPS if has_row_steps else ("", "")
        self._sequence_for = sequence_for
        self._painted: Canvas | None = None
        self._cursor: Place | None = None  # None where it is not known

    def forget(self) -> None:
        """Something else has drawn on the screen, so the next canvas is sent whole."""
        self._painted = None

    def paint(self, canvas: Canvas) -> str:
        """What turns the last canvas into this one. It leaves the plain style in force."""
        old = self._painted
        self._painted = canvas
        sent = []
        if old is None or (old.width, old.height) != (canvas.width, canvas.height):
            old = Canvas(canvas.width, canvas.height, canvas.theme)
            self._cursor = 0, 0
            sent.append(_CLEAR)
        by_style: dict[Style, list[Place]] = {Style(): []}
        for place in canvas.changes(old):
            text, style = canvas.cell(*place)
            by_style.setdefault(style.of_space if text == " " else style, []).append(place)
        for style, places in by_style.items():
            if style != Style():
                sent.append(self._sequence_for(style))
            sent += self._cells(canvas, places, style)
        if len(by_style) > 1:
            sent.append(PLAIN)
        sent.append(self._move(*canvas.focus))
        return "".join(sent)

    def _cells(self, canvas: Canvas, places: list[Place], style: Style) -> list[str]:
        sent = []
        cleared_row = None
        is_plain = style == Style()
        for at, (x, y) in enumerate(places):
            text, _ = canvas.cell(x, y)
            # Some terminals scroll when their very last cell is written.
            is_last = (x + 1, y + 1) == (canvas.width, canvas.height)
            if not text or y == cleared_row or is_last:
                continue
            if self._cursor != (x, y):
                sent.append(self._reach(canvas, x, y, style))
            has_more = at + _SHORT_GAP < len(places) and places[at + _SHORT_GAP][1] == y
            if text == " " and is_plain and has_more and x >= canvas.columns_used(y):
                sent.append(_CLEAR_REST_OF_ROW)
                cleared_row = y
                continue
            sent.append(text)
            # Terminals disagree on where a wide character, or the last column, leaves the cursor.
            is_sure = x + 1 < canvas.width and canvas.cell(x + 1, y)[0]
            self._cursor = (x + 1, y) if is_sure else None
        return sent

    def _reach(self, canvas: Canvas, x: int, y: int, style: Style) -> str:
        """Move there, or write the few cells on the way again if that leaves them as they are."""
        start, row = self._cursor or (0, None)
        if row == y and 0 <= x - start <= _SHORT_GAP:
            gap = [canvas.cell(column, y) for column in range(start, x)]
            if all(_can_be_sent_in(style, *cell) for cell in gap):
                self._cursor = x, y
                return "".join(text for text, _ in gap)
        return self._move(x, y)

    def _move(self, x: int, y: int) -> str:
        ways = [f"\x1b[{y + 1};{x + 1}H"]
        if self._cursor:
            across, down = x - self._cursor[0], y - self._cursor[1]
            ways.append(_step(down, "B", "A", *self._row_steps) + _step(across, "C", "D", "", "\b"))
        self._cursor = x, y
        return min(ways, key=len)


def _can_be_sent_in(pen: Style, text: str, style: Style) -> bool:
    if text == " " and pen.of_space == style.of_space:
        return True
    return style == pen and len(text.encode()) in (1, 2)  # so neither half of a wide character


def _step(distance: int, forth: str, back: str, one_forth: str, one_back: str) -> str:
    """The shorter of a counted move, and single steps where there is a code for one."""
    letter, single = (forth, one_forth) if distance > 0 else (back, one_back)
    count = abs(distance)
    if not count:
        return ""
    counted = f"\x1b[{count if count > 1 else ''}{letter}"
    return min(single * count, counted, key=len) if single else counted
