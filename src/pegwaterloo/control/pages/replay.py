"""Watching a finished game. Nothing here is saved."""

from pegwaterloo.control.games import AnyGame
from pegwaterloo.control.keymap import Keymap
from pegwaterloo.control.playback import Playback


class Replay(Playback):
    is_playing = True

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game.context)
        self.game = game
        game.show(0)

    def keymap(self) -> Keymap:
        return Keymap(self.playback_keys)

    def advance(self) -> None:
        self.game.show(self.game.history.at + 1)
        self.is_playing &= self.game.history.can_redo

    def after_event(self) -> None:
        if self.is_playing and not self.game.history.can_redo:
            self.game.show(0)  # to play at the end is to play again

    def retreat(self) -> None:
        self.game.show(self.game.history.at - 1)
