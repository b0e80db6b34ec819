"""The whole app: a stack of screens, whose effects it carries out."""

from collections.abc import Callable
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.archive import Keeper
from pegwaterloo.control.events import Click, Event, Front, Key, Paste, Press, Resize, Saved
from pegwaterloo.control.keys import Binding, Keymap, Manual
from pegwaterloo.control.scene import Message, Scene
from pegwaterloo.control.screen import Ask, Context, Effect, Go, Leave, Open, Play, Screen, Share
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.wording import printable, sentence

_SEND = Binding("enter", "send")
_CANCEL = Binding("esc", "cancel")
_QUIT = Binding("ctrl+c", "quit", is_way_out=True)  # while q is a letter
_LONGEST_LINE = 2000


class App:
    def __init__(
        self, context: Context, keeper: Keeper, build: Callable[[Context, Any], Screen], home: Open
    ) -> None:
        self.context, self._keeper, self._build, self._home = context, keeper, build, home
        self._stack: list[tuple[Open, Screen]] = []  # the screen in front is last
        self._kept_settings = context.settings
        self.effect = Effect()  # the last, whose pause and job still stand
        self.has_quit = False
        self._asked: Ask | None = None  # while a line is open
        self._typed = ""
        # These are about the last key, and go with the next.
        self._error, self._is_stray = "", False
        self.shared: Share | None = None

    @property
    def screen(self) -> Screen:
        return self._stack[-1][1]

    def keymap(self) -> Keymap:
        """The screen's keys, then those that work everywhere and that it has not taken."""
        if self._asked:
            return Keymap((_SEND.called(self._asked.verb), _CANCEL, _QUIT))
        own = self.screen.keymap()
        back = () if self._stack[-1][0] == self._home else (keys.BACK,)
        manual = own.manual or Manual(own.shown + own.hidden)
        return Keymap(
            (*own.shown, *(() if own.find("esc") else back), keys.QUIT),
            (*own.hidden, keys.HELP),
            manual._replace(keys=(*manual.keys, keys.HELP, *back, keys.QUIT)),
        )

    def scene(self) -> Scene:
        scene = self.screen.scene()
        message: Message = [(self._error, "strong")] if self._error else []
        if self.shared:
            message = [(self.shared.label + self.shared.text, "strong")]
        if self._is_stray:  # in the header, since it must not hide how a game ended
            scene = scene._replace(
                section="", title="That key does nothing here.", is_assisted=False
            )
        return scene._replace(
            message=message if message or self._asked else scene.message,
            is_interrupted=bool(message or self._asked),
            keys=self.keymap().shown,
            notice=self.context.archive.notice,
            line=self._asked.prompt + self._typed if self._asked else "",
        )

    def update(self, event: Event) -> None:
        if isinstance(event, Key):
            event = self._meaning(event.name)
        if isinstance(event, Press | Click | Paste):
            self._error, self._is_stray, self.shared = "", False, None
        if isinstance(event, Resize):
            self.context.size = event
        try:
            if self._asked and isinstance(event, Press | Paste):
                self._type(event)
            elif isinstance(event, Paste):
                self._paste(event)
            else:
                self._asked = None if isinstance(event, Click) else self._asked
                self._tell(event)
                self._follow(event)
        except InputError as error:
            self._error = sentence(str(error))

    def _type(self, event: Press | Paste) -> None:
        match event:
            case Paste(text) if len(text.strip().splitlines()) > 1 or len(text) > _LONGEST_LINE:
                self._tell(event)
                self._asked = None
            case Paste(text):
                self._typed += printable(" ".join(text.split()))
            case Press(binding) if binding in (_SEND, _CANCEL):
                if binding == _SEND and self._typed.strip():
                    self._tell(Paste(self._typed, is_typed=True))  # a mistake leaves the line open
                self._asked = None
            case Press(binding) if binding is _QUIT:
                self.has_quit = True
            case Press(_, "backspace"):
                self._typed = self._typed[:-1]
            case Press(_, key) if key == "space" or (len(key) == 1 and " " < key <= "~"):
                self._typed += " " if key == "space" else key
        self._typed = self._typed[:_LONGEST_LINE]

    def _paste(self, paste: Paste) -> None:
        keymap = self.keymap()
        if not keymap.find("paste"):
            self._tell(Press(None))
            raise InputError("Pasted text does nothing here.")
        try:
            self._tell(paste)
        except NotationError as error:
            if paste.is_typed or keymap.find(":") != keys.TYPE:
                raise
            raise InputError(
                f"Pasted text does nothing here, unless it is moves: {error}"
            ) from None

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
            case Press(None, key):
                self._is_stray = bool(key) and not key.startswith("wheel")

    def go(self, where: Go) -> None:
        match where:
            case Share():
                self.shared = where
            case Ask():
                self._asked, self._typed = where, ""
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
