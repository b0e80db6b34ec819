"""The whole app: a stack of screens, whose effects it carries out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.archive import Keeper
from pegwaterloo.control.events import Click, Event, Front, Key, Paste, Press, Resize, Saved
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Effect, Go, Leave, Open, Play, Screen, Share
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import sentence


class App:
    def __init__(
        self, context: Context, keeper: Keeper, build: Callable[[Context, Any], Screen], home: Open
    ) -> None:
        self.context, self._keeper, self._build, self._home = context, keeper, build, home
        self._stack: list[tuple[Open, Screen]] = []  # the screen in front is last
        self._kept_settings = context.settings
        self.effect = Effect()  # the last, whose pause and job still stand
        self.has_quit = False
        # These two are about the last key, and go with the next.
        self._error = ""
        self.shared: Share | None = None

    @property
    def screen(self) -> Screen:
        return self._stack[-1][1]

    def keymap(self) -> Keymap:
        """The screen's keys, then those that work everywhere and that it has not taken."""
        own = self.screen.keymap()
        back = () if self._stack[-1][0] == self._home else (keys.BACK,)
        leave = replace(keys.QUIT, keys="ctrl+c") if own.find("q") else keys.QUIT
        manual = own.manual or Manual(own.shown + own.hidden)
        return Keymap(
            (*own.shown, *(() if own.find("esc") else back), leave),
            (*own.hidden, keys.HELP),
            manual._replace(keys=(*manual.keys, keys.HELP, *back, keys.QUIT)),
        )

    def scene(self) -> Scene:
        scene = self.screen.scene()
        return scene._replace(
            keys=self.keymap().shown,
            error=self._error,
            notice=self.context.archive.notice,
            shared=self.shared.label + self.shared.text if self.shared else "",
        )

    def update(self, event: Event) -> None:
        if isinstance(event, Key):
            event = self._meaning(event.name)
        if isinstance(event, Press | Click | Paste):
            self._error, self.shared = "", None
        if isinstance(event, Resize):
            self.context.size = event
        try:
            if isinstance(event, Paste) and not self.keymap().find("paste"):
                self._tell(Press(None))
                raise InputError("Pasted text does nothing here.")
            self._tell(event)
            self._follow(event)
        except InputError as error:
            self._error = sentence(str(error))

    def _meaning(self, key: str) -> Press:
        if key == "esc" and self.shared:
            return Press(None)  # it only puts the text away
        key = key if key in keys.STEPS else key.lower()  # H J K L have a meaning of their own
        return Press(self.keymap().find(key), key)

    def _tell(self, event: Event) -> None:
        effect = self.screen.update(event)
        if self.context.settings != self._kept_settings:
            self._keeper.save_settings(self._kept_settings, self.context.settings)
            self._kept_settings = self.context.settings
        if effect.save:
            saved = Saved(self._keeper.save(effect.save))
            effect = self.screen.update(saved)._replace(go=effect.go)
        self.effect = effect
        if effect.go:
            self.go(effect.go)

    def _follow(self, event: Event) -> None:
        """What is the same on every screen."""
        match event:
            case Press(keys.HELP):
                self.go(Open(self.keymap().manual))
            case Press(keys.BACK):
                self.go(Leave.BACK)
            case Press(keys.QUIT):
                self.has_quit = True
            case Press(None, key) if key and not key.startswith("wheel"):
                raise InputError("That key does nothing here. ? helps.")

    def go(self, where: Go) -> None:
        match where:
            case Share():
                self.shared = where
            case Open(place):
                screen = self._build(self.context, place)
                if isinstance(where, Play):
                    self._stack = [each for each in self._stack if not isinstance(each[0], Play)]
                self._stack.append((where, screen))
                self._tell(Front())
            case Leave.BACK if len(self._stack) > 1:
                self._stack.pop()
                self._tell(Front())
            case Leave.BACK:  # there is nothing behind a screen opened from the command line
                self._stack.clear()
                self.go(self._home)
