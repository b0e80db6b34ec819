"""The battle's screen."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press
from pegwaterloo.control.game import FRAME_SECONDS
from pegwaterloo.control.keys import STEPS, Keymap
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Effect, Go, Share
from pegwaterloo.control.waterloo import keys, view
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.engine.waterloo.field import label
from pegwaterloo.engine.wording import counted


class BattleScreen:
    def __init__(self, game: Battle) -> None:
        self.game = game
        self._hint: int | None = None

    def keymap(self) -> Keymap:
        if self.game.is_over:
            shown = common.NEW.called("rematch"), common.UNDO, keys.REWIND, keys.SHARE
            return Keymap(shown, (common.REDO, common.COACH), self.game.manual)
        aids = common.UNDO, keys.HINT, common.COACH, common.NEW, keys.REWIND, common.TYPE
        hidden = common.REDO, common.PASTE
        return Keymap((keys.SQUARE, common.MOVE, keys.BOMB, *aids), hidden, self.game.manual)

    def update(self, event: Event) -> Effect:
        game, history = self.game, self.game.history
        go = None if game.absorbs(event) else self._act(event)
        if game.history is not history:
            self._hint = None
        return Effect(go, game.unsaved(), FRAME_SECONDS if game.frames else None)

    def _act(self, event: Event) -> Go | None:
        game = self.game
        match event:
            case Press(common.MOVE, key):
                places = zip(divmod(game.cursor, 3), STEPS[key], strict=True)
                row, column = (max(0, min(at + by, 2)) for at, by in places)
                game.cursor = 3 * row + column
            case Press(keys.BOMB):
                game.play(game.cursor)
            case Press(keys.SQUARE, key):
                game.play(int(key) - 1)
            case Click(square) if not game.is_over:
                game.play(square)
            case Press(keys.HINT) if self._hint is not None:
                game.play(self._hint)
            case Press(keys.HINT):
                self._hint, game.remark = game.tactics.best(game.field), ""
                game.note_help()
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
            case Press(keys.SHARE):
                return self._result()
        return None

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
        return view.battle_scene(self.game, self._hint)
