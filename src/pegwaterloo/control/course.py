"""Going through the course: where a lesson opens, and where an exercise leads."""

from collections.abc import Sequence

from pegwaterloo.content.course import ALONE, ALONE_GAME, COURSE, NEXT_LESSON, exercise_names
from pegwaterloo.control import progress
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.play.lesson_parts import Series
from pegwaterloo.control.play.parts import Sequel
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.errors import NewerReleaseError
from pegwaterloo.engine.wording import quoted


def begin(context: Context, lesson: str) -> Play:
    """Open a lesson at its first exercise not yet done, or the ordinary game among them."""
    if lesson == ALONE:
        return _alone(context)
    return _exercise(lesson, progress.lessons(context.archive)[lesson].next)


def next_lesson(context: Context, lessons: Sequence[str]) -> str | None:
    """The first of some lessons that is not done."""
    done = progress.lessons(context.archive)
    return next((name for name in lessons if not done[name].is_done), None)


def _alone(context: Context) -> Play:
    context.settings = context.settings._replace(coach=False)
    saved = SavedGame(*ALONE_GAME)
    unfinished = context.archive.unfinished([saved.game], saved.start, counts_set_aside=False)
    _, last = next(unfinished, (None, saved))
    remark = "Now an ordinary game, on your own. Undo is not help."
    return Play(Start(saved, resumes=not last.assisted), remark)


def _exercise(lesson: str, name: str) -> Play:
    return Play(Start(SavedGame(COURSE[lesson].kind, lesson, name), resumes=True))


def number_of(saved: SavedGame) -> int:
    """An exercise's number in its lesson, from 1."""
    lesson = COURSE.get(saved.name)
    if not lesson or lesson.kind != saved.game or saved.start not in exercise_names(saved.name):
        raise NewerReleaseError(f"the lesson {quoted(saved.start)}")
    return exercise_names(saved.name).index(saved.start) + 1


def series(context: Context, saved: SavedGame, after_the_last: Sequel) -> Series:
    """An exercise leads to the next, then to the next lesson, and at last out of the course."""
    lesson = saved.name
    sequel = after_the_last
    if later := exercise_names(lesson)[number_of(saved) :]:
        sequel = Sequel("go on", "to go on", lambda: _exercise(lesson, later[0]))
    elif following := NEXT_LESSON.get(lesson):
        invitation = f"for the next lesson: {COURSE[following].title}"
        sequel = Sequel("go on", invitation, lambda: begin(context, following))
    return Series("Learn", COURSE[lesson].title, sequel)
