"""A lesson: the play screen, with an exercise that says what to do and objects to wrong moves."""

from pegwaterloo.control import keys
from pegwaterloo.control.events import Event, Press, Tick
from pegwaterloo.control.history import M, P
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.lesson_parts import LessonParts
from pegwaterloo.control.play.parts import Moment, PlayView, Sequel
from pegwaterloo.control.play.screen import Playing, PlayScreen, Showing, State
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Picture, Share
from pegwaterloo.control.sentences import press


class LessonScreen(PlayScreen[P, M]):
    def __init__(self, context: Context, game: Game[P, M], parts: LessonParts[P, M]) -> None:
        self.tutor = parts.tutor
        self._frame = _Frame(parts)
        super().__init__(context, game, parts.controller, parts.tutor, self._frame)

    @property
    def _has_coach(self) -> bool:
        return False

    def _act(self, event: Event) -> None:
        game = self.game
        before = game.history
        remark = self.tutor.takes_choice(before, event, self._moment().hint)
        if remark is not None:
            self.state = Playing(remark)
            return
        super()._act(event)
        if not isinstance(self.state, Showing):
            self._frame.watched = 0
        if game.history.at > before.at and (objection := self.tutor.objection(game.history)):
            self.state = Playing(objection.words)
            if objection.back_to is not None:
                self._take_back(objection.back_to)
            if objection.shown:
                self._go = Picture([objection.shown], keys.NEXT)
            if objection.is_telling:
                game.note_help()

    def _take_back(self, at: int) -> None:
        wrong = self.game.history.moves[at]
        self.game.take_back(at)
        self.controller.point_at(self.game.position, wrong, is_made=False)
        self._frames = 0

    def _step_showing(self, state: Showing, event: Event) -> State:
        """The moves are only drawn, so that the player is left to make them."""
        frame = self._frame
        match event:
            case Press(keys.PAUSE):
                return Showing(not state.is_playing)
            case Press(keys.STEP_BACK):
                frame.watched = max(0, frame.watched - 1)
                return Showing(False)
            case Press(keys.STEP) | Tick() if isinstance(event, Press) or state.is_playing:
                frame.watched += 1
                if frame.watched > len(self.tutor.demonstration(self.game.history)):
                    return Playing()
                return Showing(isinstance(event, Tick))
        return state


class _Frame(PlayView[P, M]):
    """The view of every lesson. It puts the title, keys and way on around an exercise."""

    def __init__(self, parts: LessonParts[P, M]) -> None:
        self._series = parts.series
        self._view = parts.view
        self.watched = 0

    def scene(self, game: Game[P, M], moment: Moment[M]) -> Scene:
        scene = self._view.scene(game, moment, self.watched)
        scene = scene._replace(section=self._series.section, title=self._series.title)
        if sequel := self.sequel(game):
            onward = press(keys.NEXT, f"{sequel.invitation}.")
            return scene._replace(message=[*scene.message, (onward, "text")])
        return scene

    def keymap(self, game: Game[P, M], moment: Moment[M]) -> Keymap:
        manual = self._view.manual
        listed = {key.original: key for key in manual.keys}
        anywhere = [listed[key] for key in (keys.SHARE, keys.EDIT) if key in listed]
        if game.is_over:
            first = (
                (keys.NEXT.called("go on"), keys.NEW.called("again"))
                if game.is_won
                else (keys.AGAIN, keys.UNDO)
            )
            return Keymap(first, (*anywhere,), manual)
        usual = keys.SOLUTION, keys.HINT, keys.UNDO, keys.NEW
        return Keymap(tuple(listed[key] for key in usual if key in listed), (*anywhere,), manual)

    def sequel(self, game: Game[P, M]) -> Sequel | None:
        return self._series.sequel if game.is_won else None

    def moved(self, game: Game[P, M]) -> int:
        return self._view.moved(game)

    def shared(self, game: Game[P, M]) -> Share | None:
        return self._view.shared(game)
