"""The whole app: a stack of screens. It never asks what kind the one in front is."""

from pegwaterloo.control.events import Click, Drag, Event, Key, Paste, Reload, Resize, Solved, Tick
from pegwaterloo.control.keymap import STEPS
from pegwaterloo.control.pages.help import Help
from pegwaterloo.control.pages.title import Title
from pegwaterloo.control.pegs.editor import Editor
from pegwaterloo.control.requests import Edit, Go, Open, Request, Share
from pegwaterloo.control.screen import Context
from pegwaterloo.control.screens import AnyScreen
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import sentence


class App:
    def __init__(self, context: Context, screen: AnyScreen) -> None:
        self.context = context
        self.stack: list[AnyScreen] = []  # the screen in front is last
        self.has_quit = False
        # These two are about the last key, and go with the next.
        self.error = ""
        self.shared: Share | None = None
        self._open(screen)
        screen.after_event()

    @property
    def screen(self) -> AnyScreen:
        return self.stack[-1]

    def update(self, event: Event) -> None:
        try:
            if request := self._deliver(event):
                self._grant(request)
        except InputError as error:
            self.error = sentence(str(error))
        self.screen.after_event()

    def _deliver(self, event: Event) -> Request | None:
        screen = self.screen
        was_sharing = self.shared is not None
        if isinstance(event, Key | Click | Paste):
            self.error, self.shared = "", None
            screen.before_input()
        match event:
            case Key("esc") if was_sharing:
                pass
            case Key(name):
                return self._press(name)
            case Paste(text):
                return screen.on_paste(text)
            case Drag(source, target):
                screen.on_drag(source, target)
            case Reload():
                screen.on_front()
            case Click(target):
                return screen.on_click(target)
            case Tick():
                screen.on_tick()
            case Solved():
                screen.on_solved(event)
            case Resize():
                self.context.size = event
        return None

    def _press(self, key: str) -> Request | None:
        key = key if key in STEPS else key.lower()  # H J K L are capitals with their own meaning
        if binding := self.screen.all_keys().find(key):
            return binding.action(self.screen, key)
        if not key.startswith("wheel"):
            self.error = "That key does nothing here. ? helps."
        return None

    def _grant(self, request: Request) -> None:
        match request:
            case Open():
                self._open(request.screen)
            case Edit():
                self._open(Editor(self.context, request.puzzle))
            case Share():
                self.shared = request
            case Go.HELP:
                self._open(Help(self.context, type(self.screen)))
            case Go.BACK:
                self.stack.pop()
                # There is nothing behind a screen that was opened from the command line.
                self._open(self.stack.pop() if self.stack else Title(self.context))
            case Go.QUIT:
                self.has_quit = True

    def _open(self, screen: AnyScreen) -> None:
        if screen.is_game:
            self.stack = [behind for behind in self.stack if behind.is_menu]
        self.stack.append(screen)
        screen.on_front()
