"""A lesson's screen: an exercise, and the mode that it is in."""

from pegwaterloo.content.course import COURSE
from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press, Tick
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.pegs import hand, keys, view, words
from pegwaterloo.control.pegs.exercise import Exercise
from pegwaterloo.control.pegs.mode import Hinting, Holding, Idle, Mode, Showing, hint_of
from pegwaterloo.control.places import Page
from pegwaterloo.control.scene import Diagram, Message, PegTable, Phrase, Scene, jump_pieces
from pegwaterloo.control.screen import Effect, Go, Open, Play
from pegwaterloo.engine.pegs.packages import Package
from pegwaterloo.engine.wording import listed


class Lesson:
    def __init__(self, game: Exercise) -> None:
        self.game = game
        self.mode: Mode = Idle()

    def update(self, event: Event) -> Effect:
        game = self.game
        if isinstance(event, Press | Click | Paste):
            game.remark = ""  # in a small window it stands where the lesson's own sentences do
        before = game.history
        if not game.absorbs(event):
            self.mode = self._after(self.mode, event)
        if game.task.takes_back and game.history.at > before.at:
            game.take_back_a_dead_end()
        return Effect(self._way_out(event), game.unsaved(), hand.pause(game, self.mode))

    def _way_out(self, event: Event) -> Go | None:
        match event:
            case Press(keys.NEXT):
                return (
                    Play(following) if (following := self.game.following()) else Open(Page.LADDER)
                )
        return hand.way_out(self.game, event)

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
                return Showing() if rest else self._off_course()
            case _, Press(keys.HINT) if hint := hint_of(mode):
                game.play(hint)
                return Idle()
            case _, Press(keys.HINT):
                return Hinting(rest[0]) if rest else self._off_course()
        return hand.after(game, mode, event)

    def _off_course(self) -> Mode:
        if self.game.task.takes_back:
            undo = self.game.context.press(common.UNDO)
            self.game.remark = f"This package is not one to show. {undo} to take it back."
        return Idle()

    def keymap(self) -> Keymap:
        game = self.game
        usual = common.MOVE, keys.CHOOSE, keys.WATCH, common.UNDO, keys.HINT, keys.VISIT, common.NEW
        keymap = hand.keymap(game, self.mode, usual, (keys.WATCH, keys.HINT, *hand.ANY_TIME))
        if game.is_over:
            first = keys.NEXT.called("go on") if game.is_won else common.UNDO
            keymap = Keymap((first, common.NEW.called("again")), hand.ANY_TIME)
        return keymap._replace(manual=keys.LESSON_MANUAL)

    def scene(self) -> Scene:
        game, mode, task, stage = self.game, self.mode, self.game.task, self.game.stage
        guide = game.rest[:1] if task.is_guided and not isinstance(mode, Showing) else ()
        diagram = view.in_play(game, mode, hint=next(iter(guide), None))
        if isinstance(mode, Showing):
            watched = game.rest[: mode.steps]
            last = jump_pieces(watched[-1] if watched else game.history.last_move)
            diagram = Diagram(game.position.after_all(watched), diagram.finish, last)
        is_marked = task.has_marks or hint_of(mode) or isinstance(mode, Showing)
        notes: list[Phrase] = [(f"Next: {game.puzzle.board.jump_name(j)}", "hint") for j in guide]
        if is_marked and stage.package.name and not game.is_won:
            diagram = diagram._replace(groups=view.package_groups(game.puzzle.board, stage.package))
            notes.insert(0, (stage.package.name, "strong"))
        text = f"{task.text(stage)} {task.keys * (not game.context.is_plain)}".strip()
        table = PegTable(
            diagram,
            game.puzzle.board.cells[game.cursor],
            [self._progress(), ("Pegs", str(diagram.position.pegs_left))],
            notes,
            game.puzzle.board.hole_at,
            text=text,
        )
        return Scene("Learn", game.chapter.title, table, self._news(), news=self._last_package())

    def _last_package(self) -> str:
        game = self.game
        made = [s.package.name for s in game.made[-1:] if s.end == game.position and game.news]
        return (
            f"{game.news} That was the {made[0]}." if any(made) and not game.is_won else game.news
        )

    def _progress(self) -> tuple[str, str]:
        game = self.game
        if len(game.chapter.exercises) > 1:
            return "Try", f"{game.number} of {len(game.chapter.exercises)}"
        made = game.made
        whole = made + game.task.route(made[-1].end if made else game.puzzle.start)
        return "Package", f"{min(len(made) + 1, len(whole) - 1)} of {len(whole) - 1}"

    def _done(self) -> Message:
        game, made = self.game, self.game.made
        done, onward = words.ending(game), "to go on"
        if len(made) == 1 and made[0].package.name:
            package = Package.of(made[0].package.name, game.history.played)  # as it was played
            holes = listed(
                [*map(game.puzzle.board.name, game.puzzle.board.holes_in(package.catalyst))]
            )
            done = f"Done: the {package.name}, with its catalyst in {holes} back as it was."
        if game.number == len(game.chapter.exercises):
            following = COURSE.get(game.next_lesson)
            onward = (
                f"for the next lesson: {following.title}"
                if following
                else "for the puzzle ladder: that was the whole course"
            )
        return [(done, "good"), (f"{game.context.press(keys.NEXT)} {onward}.", "text")]

    def _news(self) -> Message:
        game, mode = self.game, self.mode
        if game.is_won:
            return self._done()
        if game.remark:
            return [(game.remark, "strong")]
        if isinstance(mode, Holding):
            return [(words.aiming(game, mode), "text")]
        if (strayed_at := game.strayed_at) is not None and (
            not game.task.takes_back or game.is_over
        ):
            return self._stray(strayed_at)
        if isinstance(mode, Showing):
            watched = " ".join(map(game.puzzle.board.jump_name, game.rest[: mode.steps][-1:]))
            then = " Now you try." * (mode.steps == len(game.rest))
            return [(f"Watch: {watched}.{then}" if watched else "Watch.", "hint")]
        return [words.hint(game, mode.hint)] if isinstance(mode, Hinting) else []

    def _stray(self, at: int) -> Message:
        game, jump = self.game, self.game.history.moves[at]
        package = game.stage.package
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
