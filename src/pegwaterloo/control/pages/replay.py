"""Watching a finished game. Nothing here is saved."""

from pegwaterloo.control import keys
from pegwaterloo.control.events import Event, Press, Tick
from pegwaterloo.control.games import AnyGame
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.pegs import view as peg_view
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Effect
from pegwaterloo.control.waterloo import view as battle_view
from pegwaterloo.control.waterloo.battle import Battle


class Replay:
    def __init__(self, game: AnyGame) -> None:
        self.game, self._is_playing = game, True
        self._seek(0)

    def keymap(self) -> Keymap:
        return Keymap(keys.playback(self._is_playing))

    def update(self, event: Event) -> Effect:
        at, last = self.game.history.at, len(self.game.history.moves)
        match event:
            case Press(keys.PAUSE):
                self._is_playing = not self._is_playing
                self._seek(0 if at == last else at)  # to play at the end is to play again
            case Press(keys.STEP | keys.STEP_BACK as binding):
                self._is_playing = False
                self._seek(at + 1 if binding == keys.STEP else at - 1)
            case Tick() if self._is_playing:
                self._is_playing = at + 1 < last
                self._seek(at + 1)
        return Effect(pause=keys.STEP_SECONDS if self._is_playing else None)

    def scene(self) -> Scene:
        game = self.game
        return battle_view.replay(game) if isinstance(game, Battle) else peg_view.replay(game)

    def _seek(self, at: int) -> None:
        self.game.history = self.game.history.seek(at)
