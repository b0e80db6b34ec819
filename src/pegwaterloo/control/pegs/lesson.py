"""A lesson's screen: an exercise, and the mode that it is in."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press, Tick
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.pegs import hand, keys, view, words
from pegwaterloo.control.pegs.exercise import Exercise
from pegwaterloo.control.pegs.mode import Hinting, Holding, Idle, Mode, Showing, hint_of
from pegwaterloo.control.scene import Diagram, Message, PegTable, Scene, jump_pieces
from pegwaterloo.control.screen import Effect, Play


class Lesson:
    def __init__(self, game: Exercise) -> None:
        self.game = game
        self.mode: Mode = Idle()

    def update(self, event: Event) -> Effect:
        game = self.game
        if isinstance(event, Press | Click | Paste):
            game.remark = ""  # in a small window it stands where the lesson's own sentences do
        if not game.absorbs(event):
            self.mode = self._after(self.mode, event)
        is_leaving = isinstance(event, Press) and event.binding == keys.NEXT
        go = Play(game.following()) if is_leaving else hand.way_out(game, event)
        return Effect(go, game.unsaved(), hand.pause(game, self.mode))

    def _after(self, mode: Mode, event: Event) -> Mode:
        """The jumps that are shown are never really made."""
        game, rest = self.game, self.game.rest
        match mode, event:
            case Showing(), _ if hand.stops_showing(event):
                return self._after(Idle(), event)
            case Showing(is_playing, steps), Press(common.PAUSE):
                return Showing(not is_playing, steps)
            case (Showing(True, steps), Tick()) | (Showing(_, steps), Press(common.STEP)):
                return Showing(isinstance(event, Tick), steps + 1) if steps < len(rest) else Idle()
            case Showing(_, steps), Press(common.STEP_BACK):
                return Showing(False, max(0, steps - 1))
            case _, Press(keys.WATCH):
                return Showing() if rest else Idle()
            case _, Press(keys.HINT) if hint := hint_of(mode):
                game.play(hint)
                return Idle()
            case _, Press(keys.HINT):
                return Hinting(rest[0]) if rest else Idle()
        return hand.after(game, mode, event)

    def keymap(self) -> Keymap:
        game = self.game
        usual = common.MOVE, keys.CHOOSE, keys.WATCH, common.UNDO, keys.HINT, keys.VISIT, common.NEW
        keymap = hand.keymap(game, self.mode, usual, (keys.WATCH, keys.HINT, *hand.ANY_TIME))
        if game.is_over:
            first = keys.NEXT.called("go on") if game.is_won else common.UNDO
            keymap = Keymap((first, common.NEW.called("again")), hand.ANY_TIME)
        return keymap._replace(manual=keys.LESSON_MANUAL)

    def scene(self) -> Scene:
        game, mode, package = self.game, self.mode, self.game.stage.package
        diagram = view.in_play(game, mode)
        if isinstance(mode, Showing):
            watched = game.rest[: mode.steps]
            last = jump_pieces(watched[-1] if watched else game.history.last_move)
            diagram = Diagram(game.position.after_all(watched), diagram.finish, last)
        is_marked = game.chapter.has_marks or hint_of(mode) or isinstance(mode, Showing)
        if is_marked and package.name and not game.is_won:
            diagram = diagram._replace(groups=view.package_groups(game.puzzle.board, package))
        table = PegTable(
            diagram,
            game.puzzle.board.cells[game.cursor],
            [self._progress(), ("Pegs", str(diagram.position.pegs_left))],
            [] if game.is_won else [(package.name, "strong")],
            game.puzzle.board.hole_at,
            text=game.text,
        )
        return Scene("Learn", game.chapter.title, table, self._news(), news=game.news)

    def _progress(self) -> tuple[str, str]:
        game, packages = self.game, len(self.game.stages) - 1
        if not packages:
            return "Try", f"{game.number} of {len(game.chapter.exercises)}"
        return "Package", f"{min(game.stages.index(game.stage) + 1, packages)} of {packages}"

    def _news(self) -> Message:
        game, mode = self.game, self.mode
        if game.is_won:
            is_purge = len(game.stages) == 1 and game.stage.package.name
            done = "Done: the block is gone, and the catalyst is back."
            return [
                (done if is_purge else words.ending(game), "good"),
                (f"{game.context.press(keys.NEXT)} to go on.", "text"),
            ]
        if game.remark:
            return [(game.remark, "strong")]
        if isinstance(mode, Holding):
            return [(words.aiming(game, mode), "text")]
        if (strayed_at := game.strayed_at) is not None:
            return self._stray(strayed_at)
        if isinstance(mode, Showing):
            watched = " ".join(map(game.puzzle.board.jump_name, game.rest[: mode.steps][-1:]))
            then = " Now you try." * (mode.steps == len(game.rest))
            return [(f"Watch: {watched}.{then}" if watched else "Watch.", "hint")]
        return [words.hint(game, mode.hint)] if isinstance(mode, Hinting) else []

    def _stray(self, at: int) -> Message:
        game, jump = self.game, self.game.history.moves[at]
        package = game.stage_at(game.history.positions[at]).package
        if not package.name:
            why = f"cannot lead to {game.puzzle.goal.words}"
        elif jump.mask & ~package.holes:
            why = (
                f"cannot lead to this {package.name}: it reaches outside the block and its catalyst"
            )
        else:
            why = f"spoils the {package.name}: now the block cannot go and the catalyst stay"
        since = game.history.at - at
        undo = (
            f"{game.context.press(common.UNDO)}{f' {since} times' * (since > 1)} to take it back."
        )
        return [(f"{game.puzzle.board.jump_name(jump)} {why}.", "bad"), (undo, "text")]
