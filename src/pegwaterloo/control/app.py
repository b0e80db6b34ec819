"""The whole app: a stack of screens. It never asks what kind the one in front is."""

from pegwaterloo.control.events import Click, Event, Key, Resize, Solved, Tick
from pegwaterloo.control.keymap import Keymap
from pegwaterloo.control.pages.help import Help
from pegwaterloo.control.pages.title import Title
from pegwaterloo.control.requests import Go, Open, Request
from pegwaterloo.control.screen import Context
from pegwaterloo.control.screens import AnyScreen
from pegwaterloo.engine.errors import InputError


class App:
    def __init__(self, context: Context, screen: AnyScreen) -> None:
        self.context = context
        self.stack: list[AnyScreen] = []  # the screen in front is last
        self.has_quit = False
        self.error = ""  # about the last key; it goes with the next
        self._open(screen)
        screen.after_event()

    @property
    def screen(self) -> AnyScreen:
        return self.stack[-1]

    @property
    def keymap(self) -> Keymap:
        """The keys that act now: the screen's own, then those that work everywhere."""
        screen = self.screen
        own = screen.keymap()
        back = () if screen.is_home or own.find("esc") else (screen.back,)
        return Keymap((*own.shown, *back, screen.quit), (*own.hidden, screen.help))

    def update(self, event: Event) -> None:
        try:
            if request := self._deliver(event):
                self._grant(request)
        except InputError as error:
            self.error = str(error)
        self.screen.after_event()

    def _deliver(self, event: Event) -> Request | None:
        screen = self.screen
        if isinstance(event, Key | Click):
            self.error = ""
            screen.before_input()
        match event:
            case Key(name):
                binding = self.keymap.find(name)
                return binding.action(screen, name) if binding else None
            case Click(target):
                return screen.on_click(target)
            case Tick():
                screen.on_tick()
            case Solved():
                screen.on_solved(event)
            case Resize():
                self.context.size = event
        return None

    def _grant(self, request: Request) -> None:
        match request:
            case Open():
                self._open(request.screen)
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
