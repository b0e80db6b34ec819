"""Puts an exercise on peg solitaire together."""

from pegwaterloo.content.course import COURSE
from pegwaterloo.content.peg_exercises import PegExercise
from pegwaterloo.control import course
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.lesson_view import PegLessonView
from pegwaterloo.control.games.pegs.rules import PegRules
from pegwaterloo.control.games.pegs.tutor import PegTutor
from pegwaterloo.control.play.lesson_parts import LessonParts
from pegwaterloo.control.play.parts import Sequel
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle


def lesson_parts(context: Context, saved: SavedGame) -> LessonParts[Position, Jump]:
    number = course.number_of(saved)
    exercises = COURSE[saved.name].exercises
    exercise = exercises[number - 1]
    assert isinstance(exercise, PegExercise), "the lesson's kind says so"
    exercise.prepare(context.read_data)
    puzzle = Puzzle(saved.name, exercise.start, exercise.goal)
    controller = PegController(puzzle.start)
    tutor = PegTutor(puzzle, exercise, controller)
    view = PegLessonView(tutor, controller, number, len(exercises))
    ladder = Sequel("go on", "for the puzzle ladder", lambda: Open(Page.LADDER))
    series = course.series(context, saved, ladder)
    return LessonParts(_Rules(puzzle, exercise), controller, view, tutor, series)


class _Rules(PegRules):
    def __init__(self, puzzle: Puzzle, exercise: PegExercise) -> None:
        super().__init__(puzzle)
        self._exercise = exercise

    def is_won(self, position: Position) -> bool:
        return self._exercise.is_done(position)
