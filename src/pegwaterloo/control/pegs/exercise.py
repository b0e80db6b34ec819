"""One exercise of the course in progress: a peg game that knows which package comes next."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.course import ALONE, COURSE, exercise_names
from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.game import resumable
from pegwaterloo.control.pegs import progress
from pegwaterloo.control.pegs.game import PegGame, first_cursor
from pegwaterloo.control.pegs.keys import PACKAGES
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import NewerReleaseError
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.packages import MOST_JUMPS, Package, Stage, any_way
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import quoted


class Exercise(PegGame):
    kind = "lesson"
    rules = PACKAGES

    def set_up(self, saved: SavedGame) -> Position:
        if saved.name not in COURSE or saved.start not in exercise_names(saved.name):
            raise NewerReleaseError(f"the lesson {quoted(saved.start)}")
        self.chapter, self.name = COURSE[saved.name], saved.start
        self.number = exercise_names(saved.name).index(saved.start) + 1
        self.task = self.chapter.exercises[self.number - 1]
        self.puzzle = Puzzle(saved.name, self.task.start, self.task.goal)
        self.cursor = first_cursor(self.puzzle.start)
        return self.puzzle.start

    @property
    def is_won(self) -> bool:
        return self.task.is_done(self.position)

    def ends_play(self, position: Position) -> bool:
        return self.task.is_done(position) or super().ends_play(position)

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

    def _under_way(self, at: int, choices: Callable[[Position], list[Package]]) -> Iterator[Stage]:
        """The packages that the jumps up to a place may be part of, the last begun first."""
        positions = self.history.positions[max(0, at + 1 - MOST_JUMPS) : at + 1]
        stages = (Stage(each, start) for start in positions[::-1] for each in choices(start))
        return (stage for stage in stages if stage.rest_from(positions[-1]))

    @property
    def _last_on_course(self) -> tuple[int, Stage]:
        places = range(self.history.at, -1, -1)
        return next((at, s) for at in places for s in self._under_way(at, self.task.choices))

    @property
    def stage(self) -> Stage:
        return self._last_on_course[1]

    @property
    def rest(self) -> tuple[Jump, ...]:
        return self.stage.rest_from(self.position)

    @property
    def strayed_at(self) -> int | None:
        """The last place in the history from which the task could be done, unless it is now."""
        return None if self.rest or self.is_won else self._last_on_course[0]

    @property
    def made(self) -> list[Stage]:
        """The packages that have been completed."""
        reached, made = self.history.positions[: self.history.at + 1], list[Stage]()
        start = reached[0]
        while done := [
            stage for p in self.task.choices(start) if (stage := Stage(p, start)).end in reached
        ]:
            made.append(max(done, key=lambda stage: len(stage.package.jumps)))
            start = made[-1].end
        return made

    def take_back_a_dead_end(self) -> None:
        """A package may be made in full before it is judged."""
        if self.is_won or self.task.choices(self.position):
            return
        reached = self.history.positions[: self.history.at + 1]
        starts = [position for position in reached if self.task.choices(position)][-3:]
        stages = [Stage(package, start) for start in starts for package in any_way(start)]
        whole = next((s for s in stages if s.end in reached[reached.index(starts[-1]) + 1 :]), None)
        if self.rest:
            part = "is no way on by itself, but its jumps can be part of one. Carry on, or undo."
            is_just_made = whole and whole.end == self.position
            self.remark = f"That {whole.package.name} {part}" if whole and is_just_made else ""
        elif whole or not any(stage.rest_from(self.position) for stage in stages):
            at = reached.index(whole.start if whole else starts[-1])
            moves = " ".join(write_moves(self.puzzle.board, self.history.played[at:]))
            objection = self.task.objection(moves, whole.package.name if whole else "")
            self.go_to(at)
            self.frames, self.news, self.remark = 0, "", f"{objection} It is taken back."

    def following(self) -> PegGame | None:
        """The next exercise, if the course has one."""
        later = exercise_names(self.puzzle.name)[self.number :]
        if later:
            return _exercise(self.context, later[0])
        lesson = self.next_lesson
        return begin(self.context, lesson) if lesson else None

    @property
    def next_lesson(self) -> str:
        return dict(pairwise(COURSE)).get(self.puzzle.name, "")


def begin(context: Context, lesson: str) -> PegGame:
    """A lesson at its first exercise not yet done, or the ordinary game in the midst of them."""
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
