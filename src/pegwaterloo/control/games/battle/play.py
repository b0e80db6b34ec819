"""The battle's screen."""

from typing import NamedTuple

from pegwaterloo.control import keys as common
from pegwaterloo.control import turns
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.games.battle import keys, view, words
from pegwaterloo.control.games.battle.battle import Battle
from pegwaterloo.control.games.battle.hand import aimed_at
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.places import Review
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Open, Picture, Share
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.waterloo.field import label


class Mode(NamedTuple):
    """What stands on the field or under it, until the next bomb."""

    hint: int | None = None
    remark: Words = ""


class BattleScreen:
    def __init__(self, game: Battle) -> None:
        self.game = game
        self.mode = Mode()

    def update(self, event: Event) -> Effect:
        if not self.game.absorbs(event):
            self.mode = self._after(self.mode, event)
        return turns.effect(self.game, event, self._way_out(event))

    def _after(self, mode: Mode, event: Event) -> Mode:
        game = self.game
        history = game.history
        square = aimed_at(game, event)
        match event:
            case _ if square is not None and not game.is_over:
                game.play(square)
            case Press(keys.HINT) if mode.hint is not None:
                game.play(mode.hint)
            case Press(keys.HINT):
                game.note_help()
                return Mode(game.tactics.best(game.field))
            case Press(common.WHY):
                return self._explain()
            case Press(keys.REWIND):
                return self._rewind()
            case Press(common.COACH):
                game.switch_coach()
                game.wake_coach()
            case _ if remark := turns.act(game, event):
                return Mode(remark=remark)
        return mode if game.history is history else Mode()

    def _explain(self) -> Mode:
        game = self.game
        if game.history.at:
            game.note_help()
        if game.threat_against(game.field.turn):
            return Mode()
        return Mode(remark=words.not_lost(game, is_past=game.is_over))

    def _rewind(self) -> Mode:
        game = self.game
        mistake = game.last_mistake
        if mistake:
            game.go_to(mistake.at)
        if game.is_begun:
            game.note_help()
        if mistake:
            return Mode(remark=f"Back to before {label(mistake.square)}.")
        return Mode(remark="No mistake to take back.")

    def _way_out(self, event: Event) -> Go | None:
        game = self.game
        match event:
            case Press(common.WHY) if threat := game.threat_against(game.field.turn):
                return Picture([view.threat(game, threat, is_past=game.is_over)], common.WHY)
            case Press(common.TYPE):
                return Ask("Squares: ", "play")
            case Press(common.REVIEW):
                return Open(Review(game.saved()))
            case Press(keys.SHARE):
                return Share(game.shared_result())
        return None

    def keymap(self) -> Keymap:
        game = self.game
        hidden = common.REDO, common.COACH, common.WHY
        if game.is_over:
            shown = [common.NEW.called("rematch"), common.REVIEW]
            if game.field.winner:
                shown.append(common.WHY)
            return Keymap((*shown, common.UNDO, keys.REWIND, keys.SHARE), hidden, game.manual)
        aiming = keys.SQUARE, common.MOVE, keys.BOMB
        more = common.UNDO, keys.HINT, common.COACH, common.NEW, keys.REWIND, common.TYPE
        return Keymap(aiming + more, (*hidden, common.PASTE), game.manual)

    def scene(self) -> Scene:
        return view.battle_scene(self.game, self.mode.hint, self.mode.remark)
