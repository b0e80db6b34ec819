"""Going through the course: where a lesson opens, and where an exercise leads."""

from itertools import pairwise

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.course import ALONE, COURSE, exercise_names
from pegwaterloo.control import progress
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Page, Start
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.errors import NewerReleaseError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.wording import quoted

_NEXT_LESSON = dict(pairwise(name for name in COURSE if COURSE[name].kind == "lesson"))


def begin(context: Context, lesson: str) -> Play:
    """Open a lesson at its first exercise not yet done, or the ordinary game among them."""
    if lesson == ALONE:
        return _alone(context)
    return _exercise(lesson, progress.lessons(context.archive)[lesson].next)


def _alone(context: Context) -> Play:
    context.settings = context.settings._replace(coach=False)
    saved = SavedGame("pegs", "english", sharecode.encode(built_in("english")))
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


def after(context: Context, saved: SavedGame) -> Open:
    """Where an exercise leads."""
    lesson = saved.name
    if later := exercise_names(lesson)[number_of(saved) :]:
        return _exercise(lesson, later[0])
    if lesson in _NEXT_LESSON:
        return begin(context, _NEXT_LESSON[lesson])
    return Open(Page.LADDER if saved.game == "lesson" else Page.NEW_CAMPAIGN)


def invitation(saved: SavedGame) -> str:
    """The words for that, after "Press Enter"."""
    lesson = saved.name
    if number_of(saved) < len(COURSE[lesson].exercises):
        return "to go on"
    if lesson in _NEXT_LESSON:
        return f"for the next lesson: {COURSE[_NEXT_LESSON[lesson]].title}"
    return "for the puzzle ladder" if saved.game == "lesson" else "to begin a campaign"
