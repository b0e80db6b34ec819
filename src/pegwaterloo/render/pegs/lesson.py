"""A lesson's screen: the board, with a few sentences beside it or, in a small window, under it."""

from pegwaterloo.control.pegs.lesson import Lesson
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.chrome import Message
from pegwaterloo.render.pegs import layout, words
from pegwaterloo.render.pegs.pieces import BLOCK, CATALYST, jump_roles

_PANEL_WIDTH, _LEAST_FOR_TEXT = 32, 22
_ROWS_UNDER = 3  # for the sentences, besides those of the message


def draw(canvas: Canvas, body: Area, lesson: Lesson) -> None:
    chrome.header(canvas, "Learn", lesson.chapter.title)
    view, panel, _ = layout.lay_out(lesson.puzzle.board, body, _PANEL_WIDTH)
    is_beside = panel.width >= _LEAST_FOR_TEXT
    if not is_beside:
        above = body._replace(height=max(8, body.height - _ROWS_UNDER))
        view, panel, _ = layout.lay_out(lesson.puzzle.board, above)
    package = lesson.stage.package
    is_marked = lesson.chapter.has_marks or lesson.is_hinted or lesson.watched is not None
    marked = package if is_marked and package.name and not lesson.is_won else None
    if lesson.watched is None:
        layout.draw_game(canvas, view, lesson, lesson.rest[0] if lesson.is_hinted else None, marked)
    else:
        roles = jump_roles(lesson.shown.last_move)
        view.draw(canvas, lesson.shown.now, lesson.puzzle.finish, roles, package=marked)
        view.accept_clicks(canvas)
    text: Message = [(lesson.text, "text")]
    notes: Message = [(package.name, "strong"), *(text if is_beside else [])]
    if marked:
        box = BLOCK.pair if view.scale.down == 1 else "║║"
        legend: Message = [
            (f"{' '.join(box)} block", BLOCK.role),
            (f"{' '.join(CATALYST.pair)} catalyst", CATALYST.role),
        ]
        notes = [*notes, (" ", "text"), *legend]
    chrome.panel(canvas, panel, _figures(lesson), [] if lesson.is_won else notes, lesson)
    news = _news(lesson)
    chrome.message(canvas, news or ([(words.last_jump(lesson), "text")] if is_beside else text))


def _figures(lesson: Lesson) -> list[tuple[str, str]]:
    pegs = "Pegs", str(lesson.shown.now.pegs_left)
    packages = len(lesson.stages) - 1
    if not packages:
        return [("Try", f"{lesson.number} of {len(lesson.chapter.exercises)}"), pegs]
    number = min(lesson.stages.index(lesson.stage) + 1, packages)
    return [("Package", f"{number} of {packages}"), pegs]


def _news(lesson: Lesson) -> Message:
    if lesson.is_won:
        is_purge = len(lesson.stages) == 1 and lesson.stage.package.name
        done = "Done: the block is gone, and the catalyst is back."
        return [(done if is_purge else words.ending(lesson), "good"), ("Enter goes on.", "text")]
    if lesson.message:
        return [(lesson.message, "strong")]
    if lesson.chosen is not None:
        return [(words.aiming(lesson, lesson.chosen), "text")]
    if (strayed_at := lesson.strayed_at) is not None:
        return _stray(lesson, strayed_at)
    if lesson.watched is not None:
        return [(f"Watch: jump {lesson.watched} of {len(lesson.rest)}. Then you try.", "hint")]
    return [words.hint(lesson, lesson.rest[0])] if lesson.is_hinted else []


def _stray(lesson: Lesson, at: int) -> Message:
    jump = lesson.history.moves[at]
    package = lesson.stage_at(lesson.history.positions[at]).package
    if not package.name:
        why = f"cannot lead to one peg {lesson.puzzle.goal}"
    elif jump.mask & ~package.holes:
        why = f"cannot lead to this {package.name}: it reaches outside the block and its catalyst"
    else:
        why = f"spoils the {package.name}: now the block cannot go and the catalyst stay"
    since = lesson.history.at - at
    undo = "u takes it back." if since == 1 else f"Press u {since} times to take it back."
    return [(f"{lesson.puzzle.board.jump_name(jump)} {why}.", "bad"), (undo, "text")]
