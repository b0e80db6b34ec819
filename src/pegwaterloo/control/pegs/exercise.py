"""One exercise of the course in progress: a peg game that knows which package comes next."""

from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.pegs import progress
from pegwaterloo.control.pegs.game import PegGame, first_cursor
from pegwaterloo.control.pegs.keys import PACKAGES
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.course import ALONE, COURSE, all_exercises, exercise_names, laid_out
from pegwaterloo.engine.pegs.packages import Stage
from pegwaterloo.engine.pegs.position import Position


class Exercise(PegGame):
    kind = "lesson"
    rules = PACKAGES

    def set_up(self, saved: SavedGame) -> Position:
        if saved.name not in COURSE or saved.start not in exercise_names(saved.name):
            raise NotationError("it is not a lesson of this course")
        self.chapter, self.name = COURSE[saved.name], saved.start
        self.number = exercise_names(saved.name).index(saved.start) + 1
        self.puzzle, self.stages = laid_out(saved.name, self.chapter.exercises[self.number - 1])
        self.cursor = first_cursor(self.puzzle.start)
        return self.puzzle.start

    def next_game(self) -> SavedGame:
        return SavedGame(self.kind, self.puzzle.name, self.name)

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return f"Lesson, {saved.name}"

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return False

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None and ending.result == WON  # which is how progress is remembered

    def note_help(self) -> None:
        """A lesson is all help, so it has no mark for that."""

    def stage_at(self, position: Position) -> Stage:
        """The one whose end is still to be reached."""
        ahead = (s for s in self.stages if s.end != position)
        return next((s for s in ahead if s.end.pegs_left <= position.pegs_left), self.stages[-1])

    @property
    def stage(self) -> Stage:
        return self.stage_at(self.position)

    @property
    def text(self) -> str:
        return self.chapter.exercises[self.number - 1][self.stages.index(self.stage)][2]

    @property
    def rest(self) -> tuple[Jump, ...]:
        return self.stage.rest_from(self.position)

    @property
    def strayed_at(self) -> int | None:
        """The last place in the history from which the package could be done, unless it is now."""
        if self.rest or self.is_won:
            return None
        positions = list(enumerate(self.history.positions[: self.history.at]))
        return max(at for at, position in positions if self.stage_at(position).rest_from(position))

    def following(self) -> PegGame:
        exercises = all_exercises()
        later = exercises[exercises.index(self.name) + 1 :]
        return _exercise(self.context, later[0]) if later else begin(self.context, ALONE)


def begin(context: Context, lesson: str) -> PegGame:
    """A lesson at its first exercise not yet done, or the unaided game that ends the course."""
    if lesson == ALONE:
        context.settings = context.settings._replace(coach=False)
        game = PegGame.of(context, built_in("english"))
        game = PegGame.new(context, game.puzzle) if game.assisted else game
        game.remark = "Now an ordinary game, on your own. Undo is not help."
        return game
    names, done = exercise_names(lesson), progress.exercises_done(context.archive)
    return _exercise(context, next((name for name in names if name not in done), names[0]))


def _exercise(context: Context, name: str) -> Exercise:
    new = SavedGame(Exercise.kind, name.split()[0], name)
    return next(resumable(context, [Exercise], name), None) or Exercise(context, new)
