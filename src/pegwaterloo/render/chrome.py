"""What surrounds every screen: a header, a notice, room for a message, and the keys."""

from collections.abc import Sequence

from pegwaterloo.control.events import Key
from pegwaterloo.control.keys import HELP, Binding
from pegwaterloo.control.scene import Facts, Message
from pegwaterloo.control.sentences import shown
from pegwaterloo.render.canvas import Area, Canvas, wrapped
from pegwaterloo.render.theme import Role

_ONE_FOOTER_ROW = 78  # from this width
_GAP = 2
_MOST_KEYS = 6
_WIDEST_FIGURE = 19
_WIDEST_LINE = 76
_WIDEST_MESSAGE = 98
_MESSAGE_ROWS = 2


def body(canvas: Canvas, has_notice: bool) -> Area:
    """The part of the window that is left for the screen itself."""
    top = 1 + has_notice
    below = _MESSAGE_ROWS + _footer_rows(canvas)
    return Area(0, top, canvas.width, canvas.height - top - below)


def _footer_rows(canvas: Canvas) -> int:
    return 1 if canvas.width >= _ONE_FOOTER_ROW else 2


def header(canvas: Canvas, section: str, title: str, assisted: bool, call: str) -> None:
    left = canvas.width - _width(canvas, HELP) - 1
    _binding(canvas, left, 0, HELP)
    if assisted:
        left -= len("assisted") + _GAP
        canvas.put(left, 0, "assisted", "hint")
    if call := canvas.clipped(call, left - _GAP - 1):
        left -= canvas.measure(call) + _GAP
        canvas.put(left, 0, call, "warm", reverse=True)
    x = 1
    if not title or canvas.measure(f"{section} · {title}") < left - 1:
        x = canvas.put(x, 0, canvas.clipped(section, left - x - 1), "accent")
        x = canvas.put(x, 0, " · " if title and section else "", "quiet")
    canvas.put(x, 0, canvas.clipped(title, left - x - 1), "strong")


def notice(canvas: Canvas, text: str) -> None:
    """Draw it under the header. One that is too long for a row covers the head of the screen."""
    for y, line in enumerate(wrapped(text, canvas.width), 1):
        canvas.clear_row(y)
        canvas.put_centred(y, line, "bad")


def message(canvas: Canvas, parts: Message, foot: int, typed: str = "") -> int:
    """Draw it under what ends at the row `foot`. Returns the row after it.

    A long one takes a row from a footer that has two, and only then covers what is above it.
    """
    room = min(canvas.width - 2, _WIDEST_MESSAGE)
    lines = [(line, role) for words, role in parts for line in _balanced(shown(words), room)]
    rows = max(len(lines) + bool(typed), _MESSAGE_ROWS)
    top = min(foot + 1, canvas.height - _footer_rows(canvas) - rows)
    if top < foot and _footer_rows(canvas) > 1:
        top += 1
    bottom = top + rows
    for y in range(top, bottom):
        canvas.clear_row(y)
    for y, (line, role) in enumerate(lines, top):
        canvas.put_centred(y, line, role)
    if typed:
        width = min(canvas.width - 2, _WIDEST_LINE)
        typed = typed if len(typed) < width else "…" + typed[2 - width :]
        end = canvas.put((canvas.width - width) // 2, bottom - 1, typed, "strong")
        canvas.put(end, bottom - 1, "_", "accent")
        canvas.focus = end, bottom - 1
    return bottom


def _balanced(text: str, width: int) -> list[str]:
    """Wrapped so that, if it can be helped, no word or two is left alone on the last line."""
    lines = wrapped(text, width)
    for narrower in range(width - 1, width // 2, -1):
        if len(lines) < 2 or len(lines[-1]) >= width // 4:
            break
        if len(others := wrapped(text, narrower)) > len(lines):
            break
        lines = others
    return lines


def _lines(parts: Message, width: int) -> list[tuple[str, Role]]:
    return [(line, role) for words, role in parts for line in wrapped(shown(words), width)]


def footer(canvas: Canvas, bindings: Sequence[Binding], top: int) -> None:
    """Draw the keys that matter most along the bottom, in the rows from `top` down."""
    rows = _footer_keys(canvas, bindings, min(_footer_rows(canvas), canvas.height - top))
    for y, row in enumerate(rows, canvas.height - len(rows)):
        x = (canvas.width + _GAP - sum(_width(canvas, binding) + _GAP for binding in row)) // 2
        for binding in row:
            x = _binding(canvas, x, y, binding) + _GAP


def _footer_keys(canvas: Canvas, bindings: Sequence[Binding], room: int) -> list[list[Binding]]:
    """The first few keys that fit. The very first and the last, which quits, are never dropped."""
    widths = {
        binding: _width(canvas, binding) + _GAP for binding in bindings if binding.is_in_footer
    }
    while len(rows := _in_rows(widths, canvas.width)) > room or len(widths) > _MOST_KEYS:
        droppable = list(widths)[1:-1]
        if not droppable:
            return rows[-room:]
        del widths[([key for key in droppable if not key.is_way_out] or droppable)[-1]]
    return rows


def _in_rows(widths: dict[Binding, int], row_width: int) -> list[list[Binding]]:
    rows: list[list[Binding]] = []
    room = 0
    for binding, width in widths.items():
        if width > room:
            rows.append([])
            room = row_width
        rows[-1].append(binding)
        room -= width
    return rows


def _width(canvas: Canvas, binding: Binding) -> int:
    return canvas.measure(binding.cap) + 1 + len(binding.label)


def _binding(canvas: Canvas, x: int, y: int, binding: Binding) -> int:
    end = canvas.put(canvas.put(x, y, binding.cap, "accent") + 1, y, binding.label)
    if len(keys := binding.keys.split()) <= 2:  # a click cannot say which arrow or digit it means
        canvas.on_click(Area(x, y, end - x, 1), Key(keys[0]))
    return end


def panel(canvas: Canvas, area: Area, facts: Facts, notes: Message = ()) -> Area:
    """Labels with their values, and then notes. Returns the room that is left, after a gap."""
    rows = _fact_rows(facts, area.width)
    for y, (label, value) in enumerate(rows[: max(0, area.height)], area.y):
        canvas.put(area.x, y, label, "quiet")
        canvas.put(min(area.right, area.x + _WIDEST_FIGURE) - len(value), y, value, "strong")
    top = area.y + len(rows) + bool(rows)
    lines = _lines(notes, area.width)
    for y, (line, role) in zip(range(top, area.bottom), lines, strict=False):
        canvas.put(area.x, y, line, role)
    return area.below(top - area.y + len(lines) + bool(lines))


def panel_rows(facts: Facts, notes: Message, width: int) -> int:
    """How many rows a panel of this width takes."""
    above = len(_fact_rows(facts, width))
    below = len(_lines(notes, width))
    return above + bool(above and below) + below


def _fact_rows(facts: Facts, width: int) -> Facts:
    """A value that would touch its label goes under it."""
    rows = []
    for label, value in facts:
        fits = len(label) + len(value) < min(width, _WIDEST_FIGURE)
        rows += [(label, value)] if fits else [(label, ""), ("", value)]
    return rows
