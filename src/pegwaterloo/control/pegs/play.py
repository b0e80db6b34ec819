"""The peg game's screen: a game, its coach, and the mode that they are in."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press, Solved, Tick
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.pegs import hand, keys, view, why, words
from pegwaterloo.control.pegs.coach import Coach, Opinion
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.mode import (
    Explaining,
    Hinting,
    Holding,
    Idle,
    Mode,
    Planning,
    Showing,
    Waiting,
    hint_of,
)
from pegwaterloo.control.pegs.onward import sequel_to
from pegwaterloo.control.places import Review
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Effect, Go, Open, Play
from pegwaterloo.engine.pegs.packages import in_maps
from pegwaterloo.engine.pegs.solver.verdicts import Question


class PegScreen:
    def __init__(self, game: PegGame) -> None:
        self.game, self.coach = game, Coach(game.puzzle)
        self.mode: Mode = Idle()

    @property
    def opinion(self) -> Opinion:
        return Opinion(self.coach, self.game.history)

    def update(self, event: Event) -> Effect:
        game = self.game
        if not game.absorbs(event):
            self.mode = self._granted(self._after(self.mode, event))
        go = self._way_out(event)
        return Effect(go, game.unsaved(), hand.pause(game, self.mode), self._question())

    def _after(self, mode: Mode, event: Event) -> Mode:
        """The state machine. `hand.after` goes between Idle and Holding."""
        game = self.game
        match mode, event:
            case _, Solved(question, answer):
                self.coach.learn(question, answer)
            case Explaining(), Press(common.WHY):
                return Idle()
            case Planning(number), Press(keys.PLAN):
                return Planning(number + 1) if in_maps(self.opinion.plan)[number + 1 :] else Idle()
            case Explaining() | Planning(), Press() | Click() | Paste():
                return self._after(Idle(), event)
            case Showing(), _ if hand.stops_showing(event):
                return self._after(Idle(), event)
            case Showing(is_playing, steps), Press(common.PAUSE):
                return Showing(not is_playing, steps)
            case Showing(True, steps), Tick() if not self._awaited(mode):
                return Showing(True, steps + 1)
            case Showing(_, steps), Press(common.STEP):
                return Showing(False, steps + 1)
            case Showing(), Press(common.STEP_BACK):
                if game.history.at:
                    game.undo()
                return Showing(False)
            case Hinting(hint) | Holding(hint=hint), Press(keys.HINT) if hint:
                game.play(hint)
                return Idle()
            case Waiting(keys.HINT, presses), Press(keys.HINT):
                return Waiting(keys.HINT, presses + 1)
            case _, Press(keys.HINT | keys.REWIND | keys.PLAN | common.WHY as wish) if wish:
                game.remark = ""
                return Waiting(wish)
            case _, Press(keys.SOLUTION) if not game.is_won:
                game.remark = ""
                return Showing()
            case _, Press(keys.CANCEL):
                game.remark = ""
                return Idle()
            case _, Press(common.COACH):
                game.switch_coach()
                if not view.is_untouched(game, mode):
                    game.wake_coach()
            case _, Press(common.NEW):
                self.coach.plan = []
        return hand.after(game, mode, event)

    def _granted(self, mode: Mode) -> Mode:
        """Do as much of what was asked as the answers so far allow."""
        game = self.game
        if not isinstance(mode, Waiting | Showing) or self._awaited(mode):
            return mode
        if mode == Waiting(keys.REWIND):
            self._go_back()
            return Idle()
        if mode == Waiting(common.WHY):
            return self._why()
        if game.is_over:
            return Idle()
        if mode == Waiting(keys.PLAN):
            return self._plan()
        line = self.opinion.line() if isinstance(mode, Showing) else self.opinion.hint()
        if not line:
            if self.opinion.verdict == "lost":
                game.note_help()
            game.remark = words.no_line(game, self.opinion)
            return Idle()
        game.note_help()
        match mode:
            case Waiting(_, 1):
                return Hinting(line[0])
            case Waiting(wish, presses):
                game.play(line[0])
                return self._granted(Waiting(wish, presses - 2) if presses > 2 else Idle())
            case Showing(is_playing, steps) if steps:
                game.play(line[0])
                return self._granted(Showing(is_playing, steps - 1))
        return mode

    def _why(self) -> Mode:
        if self.opinion.verdict == "lost" or (
            self.opinion.verdict == "winnable" and self.game.history.at
        ):
            self.game.note_help()
        picture = why.explained(self.opinion)
        self.game.remark = picture if isinstance(picture, str) else ""
        return Idle() if isinstance(picture, str) else picture

    def _plan(self) -> Mode:
        game, opinion = self.game, self.opinion
        if opinion.verdict != "unknown":
            game.note_help()
        opinion.take_up_plan()
        if opinion.verdict == "lost":
            game.remark = f"No plan can win from here. {game.context.press(common.WHY)} to see why."
        elif not opinion.plan:
            game.remark = "Not sure. No plan was found in time."
        return Planning() if opinion.plan else Idle()

    def _go_back(self) -> None:
        game, verdict, back = self.game, self.opinion.verdict, self.opinion.blame.last_winnable
        if game.history.at and verdict != "unknown":
            game.note_help()
        if verdict == "winnable":
            game.remark = "No need to go back: this position can be won."
        elif back is None:
            game.remark = "No earlier position is known to be winnable."
        else:
            game.go_to(back)
            game.note_help()
            game.remark = f"Back to {words.place(game.history, back)}, where the game can be won."

    def _awaited(self, mode: Mode) -> Question | None:
        """What must be answered before the player's wish can be met."""
        match mode:
            case Waiting(keys.REWIND):
                return self.opinion.ask_verdict() or self.opinion.ask_blame()
            case Waiting(common.WHY):
                return self.opinion.ask_why()
            case Waiting(keys.PLAN):
                return self.opinion.ask_plan()
            case Waiting():
                return self.opinion.ask_hint() or self.opinion.ask_way_back()
            case Showing():
                return self.opinion.ask_line() or self.opinion.ask_way_back()
        return None

    def _question(self) -> Question | None:
        game, mode, opinion = self.game, self.mode, self.opinion
        question = self._awaited(mode)
        if view.shows_verdict(game, mode):
            question = question or opinion.ask_verdict()
        if game.is_coached:
            landings = opinion.ask_landings(mode.jumps) if isinstance(mode, Holding) else None
            # In a game that is not even known to be lost, the blame is slow to find, so it waits.
            blame = opinion.ask_blame() if opinion.verdict == "lost" else None
            fewest_pegs = None if opinion.verdict == "winnable" else opinion.ask_line()
            question = question or landings or blame or fewest_pegs
        if game.is_coached or game.is_over or hint_of(mode):
            question = question or opinion.ask_blame()
        if game.context.is_plain and not game.is_over:
            return question  # there every answer is waited for, and nobody has asked for par
        return question or self.coach.ask_par()

    def _way_out(self, event: Event) -> Go | None:
        game, par = self.game, self.coach.par()
        match event:
            case Press(keys.NEXT) if step := sequel_to(game):
                return Play(step.game())
            case Press(common.REVIEW | keys.SOLUTION as binding) if game.is_over:
                return Open(Review(game.saved(), self.coach, binding == keys.SOLUTION))
        return hand.way_out(game, event, f", par {par}" * bool(par) + ", assisted" * game.assisted)

    def keymap(self) -> Keymap:
        shown, hidden, _ = self._keys()
        if isinstance(self.mode, Explaining | Planning):
            shown, hidden = (common.CLOSE,), shown + hidden
        if isinstance(self.mode, Planning) and in_maps(self.opinion.plan)[self.mode.number + 1 :]:
            shown = keys.PLAN.called("next map"), *shown
        return Keymap(shown, hidden, keys.game_manual(self.game.puzzle.board))

    def _keys(self) -> Keymap:
        game, opinion, any_time = self.game, self.opinion, (*hand.ANY_TIME, common.COACH)
        cancel = (keys.CANCEL,) if isinstance(self.mode, Waiting) else ()
        if game.is_won:
            climb = [keys.NEXT.called(step.label) for step in [sequel_to(game)] if step]
            par = keys.SOLUTION.called("par's line")
            return Keymap((*climb, common.REVIEW, par, common.NEW, keys.SHARE), any_time)
        if game.is_over:
            back = () if opinion.blame.first_lost == 0 else (keys.REWIND,)
            shown = *cancel, common.REVIEW, common.WHY, common.UNDO, *back, common.NEW, keys.SHARE
            return Keymap(shown, (keys.REWIND, *any_time))
        undo = common.UNDO if game.history.at else common.TYPE
        lost = (common.WHY,) if game.assisted and opinion.verdict == "lost" else ()
        back = (keys.REWIND,) if game.assisted and opinion.can_rewind else ()
        usual = *cancel, common.MOVE, keys.CHOOSE, *lost, *back, undo, keys.HINT, common.COACH
        aids = keys.HINT, keys.REWIND, keys.SOLUTION, keys.PLAN, common.WHY
        more = keys.PLAN, common.NEW, keys.VISIT, keys.SOLUTION
        return hand.keymap(game, self.mode, usual + more, aids + any_time)

    def scene(self) -> Scene:
        return view.game_scene(self.game, self.opinion, self.mode, bool(self._awaited(self.mode)))
