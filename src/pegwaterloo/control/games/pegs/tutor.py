"""Helps with an exercise on peg solitaire, and takes back the jumps that leave no way on."""

import re

from pegwaterloo.content.backward import left_over
from pegwaterloo.content.peg_exercises import PegExercise
from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.attempt import Attempt
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory, in_editor
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help
from pegwaterloo.control.play.lesson_parts import Objection, Tutor
from pegwaterloo.control.sentences import joined
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.packages import Stage
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import listed


class PegTutor(Tutor[Position, Jump]):
    keys = common.HINT, common.EDIT

    def __init__(self, puzzle: Puzzle, exercise: PegExercise, controller: PegController) -> None:
        self.puzzle = puzzle
        self.exercise = exercise
        self._controller = controller
        self.begin()

    def begin(self) -> None:
        self._chosen: Jump | None = None  # as the last jump; it steers only the marks and hints
        self._followed: Stage | None = None  # by the last hint or showing

    def attempt(self, history: PegHistory) -> Attempt:
        return Attempt(self.exercise, history, self._chosen, self._followed)

    def help(self, key: Binding, game: PegGame) -> Help[Jump]:
        if key is common.EDIT:
            return Help(go=in_editor(self.puzzle, game.history), is_telling=False)
        attempt = self.attempt(game.history)
        if attempt.is_choosing and key is common.HINT:
            return Help(hint=attempt.good_last_jumps[0])
        if attempt.is_choosing:
            self._choose(attempt, attempt.good_last_jumps[0])
            attempt = self.attempt(game.history)
        if attempt.rest:
            self._followed = attempt.stage
            return Help(hint=attempt.rest[0], is_telling=key is common.HINT)  # watching is not help
        at = attempt.strayed_at
        if at is None or not self.exercise.takes_back:  # else the stray jump is named already
            return Help(is_telling=False)
        stray = self.puzzle.board.jump_name(game.history.moves[at])
        remark = joined(f"After {stray} no package leaves a way on.", attempt.way_back)
        return Help(remark, is_telling=False)

    def demonstration(self, history: PegHistory) -> tuple[Jump, ...]:
        return self.attempt(history).rest

    def takes_choice(self, history: PegHistory, event: Event, hint: Jump | None) -> str | None:
        """An exercise that is planned from its finish first asks which jump will be last."""
        attempt = self.attempt(history)
        last = self._last_jump_in(event) if attempt.may_choose else None
        if attempt.is_choosing and isinstance(event, Press) and event.binding is common.HINT:
            last = hint
        return self._choose(attempt, last) if last else None

    def _last_jump_in(self, event: Event) -> Jump | None:
        """The last jump that an event picks, by its peg or by its name."""
        board = self.puzzle.board
        match event:
            case Paste(text):
                holes = re.findall(r"[a-z]\d+|[^\s-]", text.lower())
            case Press(keys.CHOOSE) if not self._controller.held:
                holes = [board.name(self._controller.cursor)]
            case Click(int(hole)):
                holes = [board.name(hole)]
            case _:
                return None
        for jump in self.exercise.last_jumps:
            source = board.name(jump.source)
            if holes in ([source], [source, board.name(jump.landing)]):
                return jump
        return None

    def _choose(self, attempt: Attempt, last: Jump) -> str:
        """Plan for this last jump, unless no packages lead to it."""
        board = self.puzzle.board
        self._controller.point_at(attempt.position, last, is_made=False)
        if last not in attempt.good_last_jumps:
            kept = f"{board.name(last.source)} and {board.name(last.over)}"
            left = listed([board.name(hole) for hole in left_over(attempt.position, last)])
            return f"That cannot be last. With {kept} kept, {left} would be left over at best."
        self._chosen = last
        self._followed = None
        return ""

    def objection(self, history: PegHistory) -> Objection | None:
        dead_end = self.attempt(history).dead_end() if self.exercise.takes_back else None
        if not dead_end:
            return None
        package, back_to = dead_end
        if back_to is None:
            doubt = f"That {package} is no way on by itself"
            return Objection(f"{doubt}, but its jumps can be part of one. Carry on, or undo.")
        moves = " ".join(write_moves(self.puzzle.board, history.played[back_to:]))
        return Objection(f"{self.exercise.objection(moves, package)} It is taken back.", back_to)
