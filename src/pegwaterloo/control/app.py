"""The whole app: a stack of screens, whose effects it carries out."""

from collections.abc import Callable

from pegwaterloo.control import keys, typing_line
from pegwaterloo.control.archive import Keeper
from pegwaterloo.control.destinations import AfterReview, Destination, Practise, Review
from pegwaterloo.control.events import (
    Click,
    Event,
    Key,
    Paste,
    Press,
    Refresh,
    Resize,
    Saved,
    Solved,
)
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.scene import Message, Scene
from pegwaterloo.control.screen import (
    Ask,
    Context,
    Effect,
    Go,
    Leave,
    Open,
    Picture,
    Play,
    Screen,
    Share,
)
from pegwaterloo.control.typing_line import TypingLine
from pegwaterloo.control.viewer import Viewer
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.wording import sentence


class App:
    def __init__(
        self,
        context: Context,
        keeper: Keeper,
        build: Callable[[Context, Destination], Screen],
        home: Open,
    ) -> None:
        self.context = context
        self._keeper = keeper
        self._build = build
        self._home = home
        self._stack: list[tuple[Open, Screen]] = []  # the screen in front is last
        self._kept_settings = context.settings
        self.effect = Effect()  # the last, whose pause and job still stand
        self.has_quit = False
        # These two are from the friends' folder, and are shown on every screen.
        self.notice = ""
        self.call = ""
        self._line: TypingLine | None = None
        self._viewer: Viewer | None = None
        # These are about the last key, and go with the next.
        self._remark = ""
        self._news = ""
        self._is_stray = False
        self.shared: Share | None = None

    @property
    def screen(self) -> Screen:
        return self._stack[-1][1]

    def keymap(self) -> Keymap:
        """The screen's keys, then those that work everywhere and that it has not taken."""
        if self._line:
            return self._line.keymap()
        own = self.screen.keymap()
        manual = own.manual or Manual(own.shown + own.hidden)
        if self._viewer:
            own = self._viewer.keymap(own)
        back = () if self._stack[-1][0] == self._home else (keys.BACK,)
        shown = own.shown if own.find("esc") else own.shown + back
        return Keymap(
            (*shown, keys.QUIT),
            (*own.hidden, keys.HELP),
            manual._replace(keys=(*manual.keys, keys.HELP, *back, keys.QUIT)),
        )

    def scene(self) -> Scene:
        scene = self.screen.scene()
        if self._viewer:
            scene = self._viewer.over(scene)
        if self._is_stray:  # it must not hide how a game ended
            ending = scene.message[:1] if scene.is_ending else ()
            scene = scene._replace(message=[*ending, ("That key does nothing here.", "strong")])
        if self._own_message or self._line:
            scene = scene._replace(message=self._own_message, is_interrupted=True)
        return scene._replace(
            news=f"{self._news} {scene.news}".strip(),
            keys=self.keymap().shown,
            notice=self.context.archive.notice or scene.notice or self.notice,
            call=self.call,
            line=str(self._line or ""),
        )

    @property
    def _own_message(self) -> Message:
        text = self.shared.label + self.shared.text if self.shared else self._remark
        return [(text, "strong")] if text else []

    def update(self, event: Event) -> None:
        if isinstance(event, Key):
            event = self._meaning(event.name)
        if isinstance(event, Resize):
            self.context.size = event
        if isinstance(event, Press | Click | Paste):
            self._forget_last_key()
            if self._viewer and self._offer_to_viewer(self._viewer, event):
                return
        try:
            self._route(event)
        except InputError as error:
            self._remark = sentence(str(error))

    def _meaning(self, key: str) -> Press:
        if key == "esc" and self.shared:
            return Press(None)  # it only puts the text away
        if key not in keys.STEPS:  # H J K L have a meaning of their own
            key = key.lower()
        return Press(self.keymap().find(key), key)

    def _forget_last_key(self) -> None:
        self._remark = ""
        self._news = ""
        self._is_stray = False
        self.shared = None

    def _offer_to_viewer(self, viewer: Viewer, event: Event) -> bool:
        """Turn the picture's page, or put it away. False if the screen is to get the event too."""
        binding = event.binding if isinstance(event, Press) else None
        if viewer.turns(binding):
            return True
        self._viewer = None
        return viewer.is_closed_by(binding)

    def _route(self, event: Event) -> None:
        if self._line and isinstance(event, Press | Paste):
            self._type(self._line, event)
        elif isinstance(event, Paste):
            self._paste(event)
        else:
            if isinstance(event, Click):
                self._line = None
            self._tell(event)
            self._follow(event)

    def _type(self, line: TypingLine, event: Press | Paste) -> None:
        match event:
            case Paste(text) if typing_line.fits(text):
                line.paste(text)
            case Paste():
                self._tell(event)
                self._line = None
            case Press(typing_line.SEND) if line.text.strip():
                self._tell(Paste(line.text, is_typed=True))  # a mistake leaves the line open
                self._line = None
            case Press(typing_line.SEND | typing_line.CANCEL):
                self._line = None
            case Press(typing_line.QUIT):
                self.has_quit = True
            case Press(_, key):
                line.press(key)

    def _paste(self, paste: Paste) -> None:
        keymap = self.keymap()
        if not keymap.find("paste"):
            self._tell(Press(None))
            raise InputError("Pasted text does nothing here.")
        try:
            self._tell(paste)
        except NotationError as error:
            if paste.is_typed or keymap.find(":") is not keys.TYPE:
                raise
            problem = f"Pasted text does nothing here, unless it is moves: {error}"
            raise InputError(problem) from None

    def _tell(self, event: Event) -> None:
        effect = self.screen.update(event)
        self._news = effect.news or self._news
        if effect.save or (isinstance(event, Solved) and event.question == self.effect.job):
            self._is_stray = False  # a key pressed while waiting must not hide what has come
        if self.context.settings != self._kept_settings:
            self._keeper.save_settings(self._kept_settings, self.context.settings)
            self._kept_settings = self.context.settings
        if effect.notes:
            self._keeper.save_notes(effect.notes)
        if effect.explains:
            self._keeper.note_help(effect.explains)
        if effect.save:
            self._remark = ""  # it was about a position that has now changed
            saved = Saved(self._keeper.save(effect.save))
            effect = self.screen.update(saved)._replace(go=effect.go)
        self.effect = effect
        if effect.go:
            self.go(effect.go)

    def _follow(self, event: Event) -> None:
        """Do what a key does on every screen."""
        match event:
            case Press(keys.HELP):
                self.go(Open(self.keymap().manual or Manual(())))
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
                self._line = TypingLine(where)
            case Picture():
                self._viewer = Viewer(where)
            case Open(destination, remark):
                screen = self._build(self.context, destination)
                if isinstance(destination, Review):
                    self._keeper.note_help(destination.saved)
                self._stack = [each for each in self._stack if not _closes(where, each[0])]
                self._stack.append((where, screen))
                self._remark = remark
                self._come_to_front()
            case Leave.BACK if len(self._stack) > 1:
                self._stack.pop()
                self._come_to_front()
            case Leave.BACK:  # there is nothing behind a screen opened from the command line
                self._stack.clear()
                self.go(self._home)

    def _come_to_front(self) -> None:
        self._viewer = None
        self._tell(Refresh())


def _closes(new: Open, old: Open) -> bool:
    """A game closes any other, with its review. So does practice, which is open only once."""
    is_of_a_game = isinstance(old, Play) or isinstance(old.destination, Review | AfterReview)
    if isinstance(new.destination, Practise):
        return is_of_a_game or isinstance(old.destination, Practise)
    return is_of_a_game and isinstance(new, Play)
