"""The battle's screen."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press
from pegwaterloo.control.game import FRAME_SECONDS
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.places import Review
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Open, Share
from pegwaterloo.control.waterloo import keys, view
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.control.waterloo.hand import aimed_at
from pegwaterloo.engine.waterloo.field import label
from pegwaterloo.engine.waterloo.threats import Threat
from pegwaterloo.engine.wording import counted


class BattleScreen:
    def __init__(self, game: Battle) -> None:
        self.game = game
        self._shown: int | Threat | None = None  # a hint, or why it is lost

    def keymap(self) -> Keymap:
        game, aids = self.game, (common.REDO, common.COACH, common.WHY)
        if game.is_over:
            why = (common.WHY,) if game.field.winner else ()
            shown = (
                common.NEW.called("rematch"),
                common.REVIEW,
                *why,
                common.UNDO,
                keys.REWIND,
                keys.SHARE,
            )
        else:
            more = common.UNDO, keys.HINT, common.COACH, common.NEW, keys.REWIND, common.TYPE
            shown = keys.SQUARE, common.MOVE, keys.BOMB, *more
        hidden = aids if game.is_over else (*aids, common.PASTE)
        if isinstance(self._shown, Threat):
            return Keymap((common.CLOSE,), shown + hidden, game.manual)
        return Keymap(shown, hidden, game.manual)

    def update(self, event: Event) -> Effect:
        game, history = self.game, self.game.history
        if isinstance(self._shown, Threat) and isinstance(event, Press | Click | Paste):
            self._shown = None
            event = (
                Press(None) if isinstance(event, Press) and event.binding == common.WHY else event
            )
        go = None if game.absorbs(event) else self._act(event)
        if game.history is not history:
            self._shown = None
        return Effect(go, game.unsaved(), FRAME_SECONDS if game.frames else None)

    def _act(self, event: Event) -> Go | None:
        game = self.game
        if (square := aimed_at(game, event)) is not None and not game.is_over:
            game.play(square)
        match event:
            case Press(keys.HINT) if isinstance(self._shown, int):
                game.play(self._shown)
            case Press(keys.HINT):
                self._shown, game.remark = game.tactics.best(game.field), ""
                game.note_help()
            case Press(common.WHY):
                self._explain()
            case Press(keys.REWIND):
                self._rewind()
            case Press(common.UNDO):
                game.undo()
            case Press(common.REDO):
                game.redo()
            case Press(common.NEW):
                game.restart()
            case Press(common.COACH):
                game.switch_coach()
                game.wake_coach()
            case Paste(text):
                game.play_written(text)
            case Press(common.TYPE):
                return Ask("Squares: ", "play")
            case Press(common.REVIEW):
                return Open(Review(game.saved()))
            case Press(keys.SHARE):
                return self._result()
        return None

    def _explain(self) -> None:
        game = self.game
        self._shown = game.threat_against(game.field.turn)
        game.remark = "" if self._shown else view.not_lost(game, game.is_over)
        if game.history.at:
            game.note_help()

    def _rewind(self) -> None:
        game = self.game
        if mistake := game.last_mistake:
            game.go_to(mistake.at)
            game.remark = f"Back to before {label(mistake.square)}."
        else:
            game.remark = "No mistake to take back."
        if game.is_begun:
            game.note_help()

    def _result(self) -> Share:
        game, saved = self.game, self.game.saved()
        result = f"{game.outcome(saved)} in {counted(saved.played, 'bomb')}"
        who = "--two-players" if game.opponent == TWO_PLAYERS else f"--level {game.opponent}"
        return Share(
            f"{game.title(saved)}: {result}{', assisted' * saved.assisted}. "
            f"Try it: pegwaterloo {game.command} {who}"
        )

    def scene(self) -> Scene:
        if not isinstance(self._shown, Threat):
            return view.battle_scene(self.game, self._shown)
        field, message = view.threat_scene(self.game, self._shown, self.game.is_over)
        return view.battle_scene(self.game, None)._replace(body=field, message=message)
