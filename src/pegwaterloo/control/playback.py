"""Moves that play themselves: a solution, or a replay."""

from abc import ABC, abstractmethod

from pegwaterloo.control.keymap import Binding, Keymap, bind
from pegwaterloo.control.requests import Request
from pegwaterloo.control.screen import Screen

_STEP_SECONDS = 0.7


class Playback(Screen, ABC):
    is_playing = False

    @abstractmethod
    def advance(self) -> None:
        """Make the next move."""

    @abstractmethod
    def retreat(self) -> None:
        """Take the last move back."""

    def stop(self) -> None:
        self.is_playing = False

    def pause(self) -> float | None:
        return _STEP_SECONDS if self.is_playing else None

    def on_tick(self) -> None:
        if self.is_playing:
            self.advance()

    @property
    def playback_keys(self) -> tuple[Binding, ...]:
        hold = self.hold._replace(label="pause" if self.is_playing else "play")
        return hold, self.step, self.step_back

    def keymap_while_showing(self, others: tuple[Binding, ...]) -> Keymap:
        """Any other key stops the moves first, and then acts."""

        def after_stopping(binding: Binding) -> Binding:
            def action(screen: Playback, key: str) -> Request | None:
                screen.stop()
                return binding.action(screen, key)

            return binding._replace(action=action)

        stop = self.back._replace(label="stop", action=lambda screen, key: screen.stop())
        return Keymap((*self.playback_keys, stop), tuple(map(after_stopping, others)))

    @bind("space", "Space", "pause", "While moves are shown, pause or play on.")
    def hold(self, key: str) -> None:
        self.is_playing = not self.is_playing

    @bind("right l", "→", "step", "While moves are shown, one move forward.")
    def step(self, key: str) -> None:
        self.is_playing = False
        self.advance()

    @bind("left h", "←", "step back", "While moves are shown, one move back.")
    def step_back(self, key: str) -> None:
        self.is_playing = False
        self.retreat()
