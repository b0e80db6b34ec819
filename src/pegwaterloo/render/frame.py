"""One frame: a scene in, a canvas out."""

from pegwaterloo.control.scene import Diagram, Listing, Month, Scene, Scores, Text
from pegwaterloo.render import chrome, games
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError, wrapped
from pegwaterloo.render.theme import Theme, theme_for

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 16


def render(scene: Scene, size: tuple[int, int], theme: Theme) -> Canvas:
    canvas = Canvas(*size, theme)
    try:
        if canvas.width < SMALLEST_WIDTH or canvas.height < SMALLEST_HEIGHT:
            raise TooSmallError(SMALLEST_WIDTH, SMALLEST_HEIGHT)
        chrome.header(canvas, scene.section, scene.title, scene.is_assisted, scene.call)
        foot = _draw(canvas, chrome.body(canvas, bool(scene.notice)), scene)
    except TooSmallError:
        return _too_small(Canvas(*size, theme), *_size_needed(scene))
    chrome.notice(canvas, scene.notice)
    chrome.footer(canvas, scene.keys, foot)
    return canvas


def _draw(canvas: Canvas, area: Area, scene: Scene) -> int:
    """Returns the row after the message. Each kind of body is imported when it is first drawn."""
    message = scene.message
    foot = area.bottom
    match scene.body:
        case Listing() as listing:
            from pegwaterloo.render import lists

            lists.draw(canvas, area, listing)
            is_preview = isinstance(listing.ornament, Diagram) and not listing.ornament.marks
            if not is_preview:  # whose height changes from row to row
                foot = canvas.rows_used()
        case Month() | Scores() | Text() as page:
            from pegwaterloo.render import pages

            pages.draw(canvas, area, page)
        case body:
            crowded_out = games.drawer_of(body)(canvas, area, body, scene.lists)
            if not message and not scene.line:
                message = crowded_out
            foot = canvas.rows_used()
    return chrome.message(canvas, message, foot, scene.line) if message or scene.line else foot


def _size_needed(scene: Scene) -> tuple[int, int]:
    """Everything fits the smallest window but a big board, which says what it lacks there."""
    trial = Canvas(SMALLEST_WIDTH, SMALLEST_HEIGHT, theme_for("ascii", False))
    body = chrome.body(trial, bool(scene.notice))
    try:
        _draw(trial, body, scene)
    except TooSmallError as lack:
        return max(trial.width, lack.width), trial.height + max(0, lack.height - body.height)
    return trial.width, trial.height


def _too_small(canvas: Canvas, width: int, height: int) -> Canvas:
    text = f"The window is too small: it needs {width}x{height}. q quits."
    lines = wrapped(text, max(1, canvas.width))
    if len(lines) > canvas.height:
        lines = [f"{width}x{height}"]
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.put_centred(y, line, "strong")
    return canvas
