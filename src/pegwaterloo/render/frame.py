"""One frame: the app's state in, a canvas out."""

from pegwaterloo.control.app import App
from pegwaterloo.engine.wording import wrapped
from pegwaterloo.render import chrome, views
from pegwaterloo.render.canvas import Canvas, TooSmallError
from pegwaterloo.render.theme import theme_for

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 16


def render(app: App, has_unicode: bool = True) -> Canvas:
    theme = theme_for(app.context.settings.look, has_unicode)
    canvas = Canvas(*app.context.size, theme)
    notice = app.context.archive.notice
    body = chrome.body(canvas, bool(notice))
    if canvas.width < SMALLEST_WIDTH or canvas.height < SMALLEST_HEIGHT:
        return _too_small(Canvas(*app.context.size, theme), *_size_needed(app))
    try:
        views.draw(canvas, body, app.screen)
    except TooSmallError:
        return _too_small(Canvas(*app.context.size, theme), *_size_needed(app))
    chrome.notice(canvas, app.error or notice, "strong" if app.error else "bad")
    if app.shared:
        chrome.message(canvas, [(app.shared.label + app.shared.text, "strong")])
    chrome.footer(canvas, app.screen.all_keys().shown)
    return canvas


def _size_needed(app: App) -> tuple[int, int]:
    """Everything fits the smallest window but a big board, which says what it lacks there."""
    trial = Canvas(SMALLEST_WIDTH, SMALLEST_HEIGHT, theme_for("ascii", False))
    body = chrome.body(trial, bool(app.context.archive.notice))
    try:
        views.draw(trial, body, app.screen)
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
