"""A lesson's screen: an exercise, and the mode that it is in."""

from pegwaterloo.control import course, turns
from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press, Tick
from pegwaterloo.control.games.pegs import hand, keys, last_jump, lesson_view
from pegwaterloo.control.games.pegs.exercise import DeadEnd, Exercise
from pegwaterloo.control.games.pegs.mode import Hinting, Idle, Mode, Showing, hint_of
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Effect, Go
from pegwaterloo.control.sentences import joined, press
from pegwaterloo.engine.pegs.notation.moves import write_moves


class Lesson:
    def __init__(self, game: Exercise) -> None:
        self.game = game
        self.mode: Mode = Idle()

    def update(self, event: Event) -> Effect:
        game = self.game
        if isinstance(self.mode, Idle) and isinstance(event, Press | Click | Paste):
            self.mode = Idle()  # in a small window a remark stands where the lesson's words do
        before = game.history.at
        if not game.absorbs(event):
            self.mode = self._after(self.mode, event)
        if game.task.takes_back and game.history.at > before and (dead_end := game.dead_end()):
            self.mode = self._turned_back(dead_end)
        return turns.effect(game, event, self._way_out(event), hand.pause(self.mode))

    def _way_out(self, event: Event) -> Go | None:
        match event:
            case Press(common.NEXT):
                return course.after(self.game.context, self.game.saved())
        return hand.way_out(self.game, event)

    def _after(self, mode: Mode, event: Event) -> Mode:
        """The state machine. The jumps that are shown are never really made."""
        game = self.game
        if last := last_jump.named_by(game, mode, event):
            return last_jump.choose(game, last)
        rest = game.rest
        match mode, event:
            case Showing(), _ if hand.stops_showing(event):
                return self._after(Idle(), event)
            case Showing(is_playing, steps), Press(common.PAUSE):
                return Showing(not is_playing, steps)
            case (Showing(True, steps), Tick()) | (Showing(_, steps), Press(common.STEP)):
                return Showing(isinstance(event, Tick), steps + 1) if steps < len(rest) else Idle()
            case Showing(_, steps), Press(common.STEP_BACK):
                return Showing(False, max(0, steps - 1))
            case _, Press(common.SOLUTION) if game.is_choosing:
                return self._after(last_jump.choose(game, game.good_last_jumps[0]), event)
            case _, Press(common.HINT) if game.is_choosing:
                good = game.good_last_jumps[0]
                return last_jump.choose(game, good) if hint_of(mode) else Hinting(good)
            case _, Press(common.HINT) if hint := hint_of(mode):
                game.play(hint)
                return Idle()
            case _, Press(common.HINT | common.SOLUTION) if not rest:
                return self._off_course()
            case _, Press(common.HINT | common.SOLUTION as key):
                game.followed = game.stage
                return Hinting(rest[0]) if key == common.HINT else Showing()
        return hand.after(game, mode, event)

    def _off_course(self) -> Mode:
        if not self.game.task.takes_back:
            return Idle()
        undo = press(common.UNDO, "to take it back.")
        return Idle(joined("This package is not one to show.", undo))

    def _turned_back(self, dead_end: DeadEnd) -> Mode:
        game = self.game
        if dead_end.back_to is None:
            doubt = f"That {dead_end.package} is no way on by itself"
            return Idle(f"{doubt}, but its jumps can be part of one. Carry on, or undo.")
        moves = " ".join(write_moves(game.puzzle.board, game.history.played[dead_end.back_to :]))
        game.go_to(dead_end.back_to)
        game.frames = 0
        game.since = None
        return Idle(f"{game.task.objection(moves, dead_end.package)} It is taken back.")

    def keymap(self) -> Keymap:
        game = self.game
        usual = (
            common.MOVE,
            keys.CHOOSE,
            keys._WATCH,
            common.UNDO,
            common.HINT,
            keys.VISIT,
            common.NEW,
        )
        keymap = hand.keymap(game, self.mode, usual, (keys._WATCH, common.HINT, *hand.ANY_TIME))
        if game.is_over:
            first = common.NEXT.called("go on") if game.is_won else common.UNDO
            keymap = Keymap((first, common.NEW.called("again")), hand.ANY_TIME)
        return keymap._replace(manual=keys.LESSON_MANUAL)

    def scene(self) -> Scene:
        return lesson_view.scene(self.game, self.mode)
