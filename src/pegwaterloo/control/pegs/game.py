"""The peg game: play by hand, with a coach, hints and the solution to call on."""

from enum import Enum, auto

from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.events import Solved
from pegwaterloo.control.keymap import ENTER, Binding, Keymap, bind
from pegwaterloo.control.pegs import manual
from pegwaterloo.control.pegs.coach import Coach
from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.control.playback import Playback
from pegwaterloo.control.requests import Open, Request, Share
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.daily import daily_puzzle
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.solver.verdicts import Question


class HelpRequest(Enum):
    """What the player asked of the solver. It is done as soon as the answer is in."""

    HINT = auto()
    REWIND = auto()
    SOLUTION = auto()


class PegGame(PegPlay, Playback):
    kind = "pegs"
    tips = manual.TIPS

    request: HelpRequest | None = None
    jumps_owed = 0  # asked for with a hint or a step before the answer was in
    best: SavedGame | None = None

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        self.coach = Coach(self)
        super().__init__(context, saved, token)

    @classmethod
    def of(cls, context: Context, puzzle: Puzzle) -> "PegGame":
        """The unfinished game of this puzzle, or else a new one."""
        for game in cls.resumable(context, sharecode.encode(puzzle)):
            return cls(context, game.saved()._replace(name=puzzle.name), game.last_save.token)
        return cls(context, cls.start_of(puzzle))

    @classmethod
    def last(cls, context: Context) -> "PegGame":
        return next(cls.resumable(context), None) or cls.of(context, built_in("english"))

    @classmethod
    def daily(cls, context: Context, day: str | None = None) -> "PegGame":
        return cls.of(context, daily_puzzle(day or context.today()))

    def set_up(self, saved: SavedGame) -> Position:
        start = super().set_up(saved)
        if not possible_finishes(start, self.puzzle.finish):
            self.message = f"Warning: this start can never end with one peg {self.puzzle.goal}."
        return start

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        """A win gives way only to a win, and an unaided win only to an unaided one."""
        if record is None:
            return True
        is_as_good = ending.result == WON and ending.assisted <= record.assisted
        return ending.moves_played != record.moves_played and (is_as_good or record.result != WON)

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None or _shortfall(ending) < _shortfall(best)

    def read_scores(self) -> None:
        bests = self.context.archive.bests(sharecode.encode(self.puzzle))
        self.best = next((best.saved for best in bests if not best.saved.assisted), None)

    @property
    def is_worth_coaching(self) -> bool:
        return self.history.at > 0 or self.chosen is not None

    @property
    def shows_verdict(self) -> bool:
        return self.is_coached or (self.has_coach and not self.is_worth_coaching)

    @property
    def _can_rewind(self) -> bool:
        """Whether the game is lost, and an earlier position is known to be winnable."""
        return self.coach.verdict() == "lost" and self.coach.blame().last_winnable is not None

    @property
    def awaits_help(self) -> bool:
        return self.request is not None or self.jumps_owed > 0

    @property
    def is_waiting(self) -> bool:
        """Whether something that the player asked for still hangs on the solver."""
        is_unanswered = self.awaits_help and self.coach.verdict() != "winnable"
        return is_unanswered or self.request is HelpRequest.REWIND

    @property
    def hinted(self) -> Jump | None:
        return self.coach.good_jump(self.position) if self.request is HelpRequest.HINT else None

    def question(self) -> Question | None:
        if not (self.shows_verdict or self.awaits_help or self.is_over):
            return None
        return self.coach.question(looks_back=self.request is HelpRequest.REWIND)

    def on_solved(self, solved: Solved) -> None:
        self.coach.learn(*solved)

    def on_new_position(self) -> None:
        super().on_new_position()
        self._cancel(self.message)

    def on_click(self, target: int) -> None:
        self._stop_solution()
        super().on_click(target)

    def advance(self) -> None:
        if not (self.is_playing and self.is_waiting):
            self.jumps_owed += 1

    def _ask(self, request: HelpRequest) -> None:
        self.hold_peg(None)
        self.request, self.is_playing = request, request is HelpRequest.SOLUTION

    def _cancel(self, message: str = "") -> None:
        self.request, self.jumps_owed, self.is_playing, self.message = None, 0, False, message

    def _stop_solution(self) -> None:
        if self.request is HelpRequest.SOLUTION:
            self._cancel()

    def after_event(self) -> None:
        """Do as much of what was asked as the answers so far allow."""
        while self.jumps_owed and (jump := self.coach.good_jump(self.position)):
            asked = self.request, self.jumps_owed - 1, self.is_playing
            self.note_help()
            self.play(jump)
            self.request, self.jumps_owed, self.is_playing = asked
        verdict = self.coach.verdict() if self.awaits_help else None
        is_rewinding = self.request is HelpRequest.REWIND
        if verdict in ("winnable", "lost") and (self.history.at or not is_rewinding):
            self.note_help()
        if verdict and is_rewinding:
            self._go_back()
        elif verdict and self.is_over:
            self._cancel()
        elif verdict == "lost" and self.coach.blame().untried is None:
            way_back = " b goes back to where one could." * self._can_rewind
            self._cancel(f"No jump can win from here.{way_back}")
        elif verdict == "unknown":
            self._cancel(f"Not sure. {self.coach.answers[self.position].reason}")

    def _go_back(self) -> None:
        blame = self.coach.blame()
        if self.coach.verdict() == "winnable":
            self._cancel("No need to go back: this position can be won.")
        elif blame.untried is not None:
            return
        elif blame.last_winnable is None:
            self._cancel("No earlier position is known to be winnable.")
        else:
            self.go_to(blame.last_winnable)
            self.note_help()
            where = f"after jump {blame.last_winnable}" if blame.last_winnable else "the start"
            self.message = f"Back to {where}, where the game can be won. r redoes."

    def keymap(self) -> Keymap:
        any_time = self.undo, self.redo, self.restart, self.switch_coach, self.share
        in_play = *self.hand_keys, self.hint, self.rewind, self.solution, *any_time
        if self.is_won:
            climb = (self.next_puzzle,) if ladder.rung_above(self.puzzle) else ()
            return Keymap((*climb, self.restart, self.undo), any_time)
        if self.is_over:
            back = () if self.coach.blame().first_lost == 0 else (self.rewind,)
            return Keymap((self.undo, *back, self.restart), (self.rewind, *any_time))
        if self.request is HelpRequest.SOLUTION:
            stop = self.cancel._replace(label="stop")
            return Keymap((*self.playback_keys, stop), tuple(map(self._after_stopping, in_play)))
        if self.chosen is not None:
            return Keymap(self.aiming_keys, in_play)
        cancel = (self.cancel,) if self.is_waiting else ()
        aid = self.rewind if self.assisted and self._can_rewind else self.hint
        usual = self.move, self.choose, self.undo, aid, self.switch_coach, self.restart
        return Keymap((*cancel, *usual, self.visit, self.solution, self.share), in_play)

    def _after_stopping(self, binding: Binding) -> Binding:
        """Any other key stops the solution first, then acts."""

        def action(game: PegGame, key: str) -> Request | None:
            game._stop_solution()
            return binding.action(game, key)

        return binding._replace(action=action)

    @bind("i", "i", "hint", "Mark a good move. Press again to play it.")
    def hint(self, key: str) -> None:
        if self.request is HelpRequest.HINT:
            self.request, self.jumps_owed = None, self.jumps_owed + 1
        else:
            self._ask(HelpRequest.HINT)

    @bind("b", "b", "rewind", "Go back to the last position known to be winnable.")
    def rewind(self, key: str) -> None:
        self._ask(HelpRequest.REWIND)

    @bind("s", "s", "solution", "Show the solution.")
    def solution(self, key: str) -> None:
        self._ask(HelpRequest.SOLUTION)

    @bind("esc", "Esc", "cancel", "Stop showing the solution, or waiting for the solver.")
    def cancel(self, key: str) -> None:
        self._cancel()

    @bind("x", "x", "share", "Share this position's code or, at the end, your result.")
    def share(self, key: str) -> Share:
        saved = self.saved()
        if self.is_over:
            return Share(f"{self.title(saved)}: {self.outcome(saved)}. Try it: {saved.start}")
        return Share(sharecode.encode(self.puzzle._replace(start=self.position)), "Share code: ")

    @bind(ENTER, "Enter", "next puzzle", "After a win on the ladder, go up a rung.")
    def next_puzzle(self, key: str) -> Open | None:
        rung = ladder.rung_above(self.puzzle)
        return Open(self.of(self.context, rung.puzzle)) if rung else None


def _shortfall(ending: SavedGame) -> tuple[bool, int, int]:
    """A win beats a near miss, then fewer pegs, then fewer moves."""
    return ending.result != WON, ending.pegs_left, ending.move_count
