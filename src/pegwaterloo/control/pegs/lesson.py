"""One exercise of the course: a peg game that knows which package comes next."""

from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.history import History
from pegwaterloo.control.keymap import ENTER, Keymap, bind
from pegwaterloo.control.pegs import cursor, manual, progress
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.control.playback import Playback
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import NotationError
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.course import ALONE, COURSE, all_exercises, exercise_names, laid_out
from pegwaterloo.engine.pegs.packages import Stage
from pegwaterloo.engine.pegs.position import Position


class Lesson(PegPlay, Playback):
    kind = "lesson"
    rules = manual.PACKAGES
    switch_coach = None  # type: ignore[assignment]  # so that help does not list it

    exercise: str
    is_hinted = False
    watched: int | None = None  # while the player only watches, the jumps shown so far

    @classmethod
    def of(cls, context: Context, exercise: str) -> "Lesson":
        new = SavedGame(cls.kind, exercise.split()[0], exercise)
        return next(resumable(context, [cls], exercise), None) or cls(context, new)

    def set_up(self, saved: SavedGame) -> Position:
        if saved.name not in COURSE or saved.start not in exercise_names(saved.name):
            raise NotationError("it is not a lesson of this course")
        self.chapter, self.exercise = COURSE[saved.name], saved.start
        self.number = exercise_names(saved.name).index(saved.start) + 1
        self.puzzle, self.stages = laid_out(saved.name, self.chapter.exercises[self.number - 1])
        self.cursor = cursor.first(self.puzzle.start)
        return self.puzzle.start

    def next_game(self) -> SavedGame:
        return SavedGame(self.kind, self.puzzle.name, self.exercise)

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

    @property
    def shown(self) -> History[Position, Jump]:
        """The game, with any jumps that are being watched. Those are never really made."""
        history = self.history
        for jump in self.rest[: self.watched or 0]:
            history = history.play(jump)
        return history

    def on_new_position(self) -> None:
        super().on_new_position()
        self.is_hinted = False

    def before_input(self) -> None:
        super().before_input()
        self.message = ""  # in a small window it stands where the lesson's own sentences do

    def on_click(self, target: int) -> None:
        self.stop()
        super().on_click(target)

    def advance(self) -> None:
        self.watched = (self.watched or 0) + 1
        if self.watched > len(self.rest):
            self.stop()

    def retreat(self) -> None:
        self.watched = max(0, (self.watched or 0) - 1)

    def stop(self) -> None:
        super().stop()
        self.watched = None

    def keymap(self) -> Keymap:
        any_time = self.undo, self.redo, self.restart, self.share, self.edit
        if self.is_won:
            return Keymap((self.go_on, self.restart._replace(label="again")), any_time)
        if self.is_over:
            return Keymap((self.undo, self.restart), any_time)
        in_play = *self.hand_keys, self.watch, self.hint, *any_time
        if self.watched is not None:
            return self.keymap_while_showing(in_play)
        if self.chosen is not None:
            return Keymap(self.aiming_keys, in_play)
        usual = self.move, self.choose, self.watch, self.undo, self.hint, self.visit, self.restart
        return Keymap(usual, in_play)

    @bind("s", "s", "watch", "Watch the package being played, and then play it yourself.")
    def watch(self, key: str) -> None:
        self.hold_peg(None)
        if self.rest:
            self.watched, self.is_playing, self.is_hinted = 0, True, False

    @bind("i", "i", "hint", "Mark the package's next jump. Press again to play it.")
    def hint(self, key: str) -> None:
        self.hold_peg(None)
        if self.is_hinted:
            self.play(self.rest[0])
        else:
            self.is_hinted = bool(self.rest)

    @bind(ENTER, "Enter", "go on", "After an exercise, go on to the next.")
    def go_on(self, key: str) -> Open:
        exercises = all_exercises()
        later = exercises[exercises.index(self.exercise) + 1 :]
        return Open(self.of(self.context, later[0]) if later else begin(self.context, ALONE))


def begin(context: Context, name: str) -> Lesson | PegGame:
    """A lesson at its first exercise not yet done, or the unaided game that ends the course."""
    if name == ALONE:
        context.settings = context.settings._replace(coach=False)
        game = PegGame.of(context, built_in("english"))
        game = PegGame(context, game.next_game()) if game.assisted else game
        game.message = "Now an ordinary game, on your own. Undo is not help."
        return game
    exercises, done = exercise_names(name), progress.exercises_done(context.archive)
    return Lesson.of(context, next((each for each in exercises if each not in done), exercises[0]))
