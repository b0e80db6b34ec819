"""Going through the course: where a lesson opens, and where an exercise leads."""

from itertools import pairwise

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.course import ALONE, COURSE, exercise_names
from pegwaterloo.control import progress
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.games import game_class
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.places import Page
from pegwaterloo.control.screen import Context, Open, Play

_NEXT_LESSON = dict(pairwise(COURSE))


def begin(context: Context, lesson: str) -> Play:
    """Open a lesson at its first exercise not yet done, or the ordinary game among them."""
    if lesson == ALONE:
        context.settings = context.settings._replace(coach=False)
        game = PegGame.of(context, built_in("english"))
        if game.assisted:
            game = PegGame.new(context, game.puzzle)
        return Play(game, "Now an ordinary game, on your own. Undo is not help.")
    names = exercise_names(lesson)
    done = progress.exercises_done(context.archive)
    return open_exercise(context, next((name for name in names if name not in done), names[0]))


def open_exercise(context: Context, name: str) -> Play:
    lesson = name.split()[0]
    kind = game_class(COURSE[lesson].kind)
    resumed = next(resumable(context, [kind], name), None)
    return Play(resumed or kind(context, SavedGame(kind.kind, lesson, name)))


def following(context: Context, lesson: str, number: int) -> Open:
    """Where the exercise with this number, from 1, leads."""
    if later := exercise_names(lesson)[number:]:
        return open_exercise(context, later[0])
    if lesson in _NEXT_LESSON:
        return begin(context, _NEXT_LESSON[lesson])
    return Open(Page.LADDER)


def invitation(lesson: str, number: int) -> str:
    """The words for that, after "Press Enter"."""
    if number < len(COURSE[lesson].exercises):
        return "to go on."
    if lesson in _NEXT_LESSON:
        return f"for the next lesson: {COURSE[_NEXT_LESSON[lesson]].title}."
    return "for the puzzle ladder: that was the whole course."
