"""What is shown of an exercise on peg solitaire."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs import diagrams, keys, words
from pegwaterloo.control.games.pegs.attempt import Attempt
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.rules import PegGame
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.games.pegs.tutor import PegTutor
from pegwaterloo.control.play.lesson_parts import LessonView
from pegwaterloo.control.play.parts import Moment
from pegwaterloo.control.scene import Diagram, Group, Message, Phrase, Scene, jump_pieces
from pegwaterloo.control.screen import Share
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import listed


class PegLessonView(LessonView[Position, Jump]):
    manual = keys.LESSON_MANUAL

    def __init__(self, tutor: PegTutor, controller: PegController, number: int, of: int) -> None:
        self._tutor = tutor
        self._exercise = tutor.exercise
        self._board = tutor.puzzle.board
        self._controller = controller
        self._number = number
        self._of = of

    def scene(self, game: PegGame, moment: Moment[Jump], watched: int) -> Scene:
        attempt = self._tutor.attempt(game.history)
        body = self._body(game, attempt, moment, watched)
        message = self._commentary(game, attempt, moment, watched)
        return Scene("", "", body, message, news=_news(game, attempt), asks_for="a move")

    def moved(self, game: PegGame) -> int:
        return diagrams.frames_of_jump(game)

    def shared(self, game: PegGame) -> Share:
        puzzle = self._tutor.puzzle
        return words.share_code(puzzle if game.is_over else puzzle._replace(start=game.position))

    def _body(
        self, game: PegGame, attempt: Attempt, moment: Moment[Jump], watched: int
    ) -> PegScene:
        exercise = self._exercise
        board = self._board
        stage = attempt.stage
        finish = exercise.goal.holes
        is_guided = exercise.is_guided and not moment.is_showing
        guide = attempt.rest[0] if attempt.rest and is_guided else None
        diagram = diagrams.aimed_at(game.history, finish, self._controller, moment.hint or guide)
        diagram = diagrams.in_play(diagram, game, moment.frames)
        if moment.is_showing:
            jumps = attempt.rest[:watched]
            last = jump_pieces(jumps[-1] if jumps else game.history.last_move)
            diagram = Diagram(game.position.after_all(jumps), finish, last)
        notes: list[Phrase] = []
        groups = _last_jump_groups(attempt)
        is_marked = exercise.has_marks or moment.hint or moment.is_showing
        if is_marked and stage.package.name and not (game.is_won or attempt.is_choosing):
            groups += self._package_groups(stage.package)
            notes.append((stage.package.name, "strong"))
        if guide:
            notes.append((f"Next: {board.jump_name(guide)}", "hint"))
        facts = [self._progress(attempt), ("Pegs", str(diagram.position.pegs_left))]
        loose_left = exercise.loose_left(game.position if game.is_won else stage.start)
        if loose_left is not None:
            facts.append(("Loose", f"{loose_left} left"))
        focus = board.cells[self._controller.cursor]
        body = PegScene(diagram.with_groups(groups), focus, facts, notes, board.hole_at)
        return body._replace(text=self._text(attempt))

    def _package_groups(self, package: Package) -> list[Group]:
        if package.is_purge:
            return diagrams.package_groups(self._board, package)
        return [Group("its pegs", self._board.holes_in(package.pegs), "# ", "note")]

    def _text(self, attempt: Attempt) -> Words:
        exercise = self._exercise
        if not exercise.last_jumps:
            return joined(exercise.text(attempt.stage), Worded(exercise.keys))
        if attempt.is_choosing:
            names = " or ".join(map(self._board.jump_name, exercise.last_jumps))
            how = Worded("Press Enter on its peg.", "Type it.")
            return joined(f"Start from the finish. Which jump will be last: {names}?", how)
        if last := attempt.last_jump:
            return (
                f"Keep two pegs for {self._board.jump_name(last)}. {exercise.text(attempt.stage)}"
            )
        return "This way ends with a package, so there are no two pegs to keep."

    def _progress(self, attempt: Attempt) -> tuple[str, str]:
        if self._of > 1:
            return "Exercise", f"{self._number} of {self._of}"
        made = attempt.made
        stages = made + self._exercise.route(made[-1].end if made else self._exercise.start)
        packages = len(stages) - 1  # one is the loose jump
        return "Package", f"{min(len(made) + 1, packages)} of {packages}"

    def _commentary(
        self, game: PegGame, attempt: Attempt, moment: Moment[Jump], watched: int
    ) -> Message:
        if game.is_won:
            return [(self._done(game, attempt), "good")]
        if self._controller.held:
            return [(words.aiming(self._board, self._controller.held), "text")]
        if attempt.strayed_at is not None and (game.is_over or not self._exercise.takes_back):
            return self._stray(attempt, attempt.strayed_at)
        if moment.is_showing:
            return [(self._watching(attempt.rest, watched), "hint")]
        if moment.hint and attempt.is_choosing:
            hint = f"Hint: end with {self._board.jump_name(moment.hint)}."
            return [(joined(hint, press(common.HINT, "again to choose it.")), "hint")]
        return [words.hint(self._board, moment.hint)] if moment.hint else []

    def _watching(self, jumps: tuple[Jump, ...], watched: int) -> str:
        if watched == 0:
            return "Watch."
        said = f"Watch: {self._board.jump_name(jumps[watched - 1])}."
        return f"{said} Now you try." if watched == len(jumps) else said

    def _done(self, game: PegGame, attempt: Attempt) -> str:
        made = attempt.made
        if self._exercise.praise:
            return self._exercise.praise
        if len(made) != 1 or not made[0].package.is_purge:
            return words.ending(self._exercise.goal, game)
        package = Package.of(made[0].package.name, game.history.played)  # as it was played
        holes = listed([self._board.name(hole) for hole in self._board.holes_in(package.catalyst)])
        return f"Done: the {package.name}, with its catalyst in {holes} back as it was."

    def _stray(self, attempt: Attempt, at: int) -> Message:
        jump = attempt.history.moves[at]
        package = attempt.stage.package
        if not package.name:
            why = f"cannot lead to {self._exercise.goal.words}"
        elif jump.mask & ~package.holes:
            why = f"cannot lead to this {package.name}: "
            why += "it reaches outside the block and its catalyst"
        else:
            why = f"spoils the {package.name}: now the block cannot go and the catalyst stay"
        return [(f"{self._board.jump_name(jump)} {why}.", "bad"), (attempt.way_back, "text")]


def _last_jump_groups(attempt: Attempt) -> list[Group]:
    if attempt.is_choosing:
        sources = [jump.source for jump in attempt.exercise.last_jumps]
        return [Group("choose", sources, "??", "warm")]
    last = None if attempt.is_done else attempt.last_jump
    return [Group("keep", sorted([last.source, last.over]), "Kk", "warm")] if last else []


def _news(game: PegGame, attempt: Attempt) -> str:
    news = words.news(game)
    made = attempt.made
    is_just_made = made and made[-1].end == game.position
    if news and is_just_made and not (game.is_won or attempt.is_following):
        name = made[-1].package.name
        return f"{news} That was the {name}." if name else news
    return news
