"""Peg solitaire with help to call on: the coach, a hint, the way back and the solution."""

from enum import Enum, auto
from functools import cached_property

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.events import Solved
from pegwaterloo.control.keymap import bind
from pegwaterloo.control.pegs.coach import Coach
from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.control.playback import Playback
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Stage
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Question


class HelpRequest(Enum):
    """What the player asked of the solver. It is done as soon as the answer is in."""

    HINT = auto()
    REWIND = auto()
    SOLUTION = auto()


class AssistedPlay(PegPlay, Playback):
    request: HelpRequest | None = None
    jumps_owed = 0  # asked for with a hint or a step before the answer was in
    _begun: Stage | None = None  # the package that the last hint belonged to

    @cached_property
    def coach(self) -> Coach:
        return Coach(self)

    @property
    def is_worth_coaching(self) -> bool:
        return self.history.at > 0 or self.chosen is not None

    @property
    def shows_verdict(self) -> bool:
        return self.is_coached or (self.has_coach and not self.is_worth_coaching)

    @property
    def can_rewind(self) -> bool:
        """Whether the game is in doubt or lost, and an earlier position is known to be winnable."""
        is_astray = self.coach.verdict() in ("lost", "unknown")
        return is_astray and self.coach.blame().last_winnable is not None

    @property
    def is_waiting(self) -> bool:
        return self._awaited() is not None

    @property
    def hinted(self) -> Jump | None:
        return self._next_jump() if self.request is HelpRequest.HINT else None

    @property
    def stage(self) -> Stage | None:
        """The package that hints are following, for as long as the player keeps to it."""
        is_on = self._begun and self._begun.rest_from(self.position)
        return self._begun if is_on and self.request is not HelpRequest.SOLUTION else None

    def _next_jump(self) -> Jump | None:
        if self.is_waiting:
            return None
        line = self.stage.rest_from(self.position) if self.stage else self.coach.line()
        return next(iter(line), None)

    def _choose_package(self) -> None:
        if self.request in (None, HelpRequest.HINT) and not (self.stage or self.is_waiting):
            self._begun = self.coach.package()

    def _awaited(self) -> Question | None:
        """What must be answered before the player's request can be met."""
        coach = self.coach
        if self.request is HelpRequest.REWIND:
            return coach.ask_verdict() or coach.ask_blame()
        if self.is_over or not (self.request or self.jumps_owed):
            return None
        if self.request is HelpRequest.SOLUTION or coach.aim is Aim.FEWEST_PEGS:
            return coach.ask_verdict() or coach.ask(coach.aim)
        return None if self.stage else coach.ask_package()  # any win will do for a hint

    def question(self) -> Question | None:
        coach, question = self.coach, self._awaited()
        if self.shows_verdict:
            question = question or coach.ask_verdict()
        if self.is_coached:
            # In a game that is not even known to be lost, the blame is slow to find, so it waits.
            blame = coach.ask_blame() if coach.verdict() == "lost" else None
            question = question or coach.ask_landings() or blame or coach.ask_fewest_pegs()
        if self.is_coached or self.is_over or self.request is HelpRequest.HINT:
            question = question or coach.ask_blame()
        return question or coach.ask_par()

    def set_up(self, saved: SavedGame) -> Position:
        self._begun = None
        return super().set_up(saved)

    def on_solved(self, solved: Solved) -> None:
        self.coach.learn(*solved)

    def on_new_position(self) -> None:
        super().on_new_position()
        self._cancel(self.message)

    def on_click(self, target: int) -> None:
        self.stop()
        super().on_click(target)

    def advance(self) -> None:
        if not (self.is_playing and self.is_waiting):
            self.jumps_owed += 1

    def retreat(self) -> None:
        if self.history.at:
            self.take_back()
        self.request, self.jumps_owed = HelpRequest.SOLUTION, 0

    def _ask(self, request: HelpRequest) -> None:
        self.hold_peg(None)
        self.request, self.is_playing = request, request is HelpRequest.SOLUTION

    def _cancel(self, message: str = "") -> None:
        self.request, self.jumps_owed, self.is_playing, self.message = None, 0, False, message

    def stop(self) -> None:
        if self.request is HelpRequest.SOLUTION:
            self._cancel()

    def after_event(self) -> None:
        """Do as much of what was asked as the answers so far allow."""
        while self.request or self.jumps_owed:
            self._choose_package()
            if not (self.jumps_owed and (jump := self._next_jump())):
                break
            asked = self.request, self.jumps_owed - 1, self.is_playing
            self.note_help()
            self.play(jump)
            self.request, self.jumps_owed, self.is_playing = asked
        if self.is_waiting or not (self.request or self.jumps_owed):
            return
        if self.request is HelpRequest.REWIND:
            self._go_back()
        elif self.is_over:
            self._cancel()
        elif self._next_jump():
            self.note_help()
        elif answer := self.coach.answer(Aim.FEWEST_PEGS):
            self._cancel(f"Not sure. {answer.reason or 'Time ran out before a line was found.'}")

    def _go_back(self) -> None:
        verdict, back = self.coach.verdict(), self.coach.blame().last_winnable
        if self.history.at and verdict != "unknown":
            self.note_help()
        if verdict == "winnable":
            self._cancel("No need to go back: this position can be won.")
        elif back is None:
            self._cancel("No earlier position is known to be winnable.")
        else:
            self.go_to(back)
            self.note_help()
            where = f"after jump {back}" if back else "the start"
            self.message = f"Back to {where}, where the game can be won. r redoes."

    @bind("i", "i", "hint", "Mark a good jump, even in a lost game. Press again to play it.")
    def hint(self, key: str) -> None:
        if self.request is HelpRequest.HINT:
            self.request, self.jumps_owed = None, self.jumps_owed + 1
        else:
            self._ask(HelpRequest.HINT)

    @bind("b", "b", "rewind", "Go back to the last position known to be winnable.")
    def rewind(self, key: str) -> None:
        self._ask(HelpRequest.REWIND)

    @bind("s", "s", "solution", "Show the shortest win known, or the way to the fewest pegs.")
    def solution(self, key: str) -> None:
        self._ask(HelpRequest.SOLUTION)

    @bind("esc", "Esc", "cancel", "Stop waiting for the solver.")
    def cancel(self, key: str) -> None:
        self._cancel()
