"""The one protocol through which the app talks to whatever screen is in front."""

from collections.abc import Callable
from typing import ClassVar

from pegwaterloo.control.archive import Archive, Unsaved
from pegwaterloo.control.events import Resize, Solved
from pegwaterloo.control.keymap import Keymap, bind
from pegwaterloo.control.manual import Block
from pegwaterloo.control.requests import Go, Request
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.solver.verdicts import Question


class Context:
    """What all screens share, and what they cannot work out for themselves."""

    def __init__(
        self, archive: Archive, today: Callable[[], str], fresh_seed: Callable[[], int]
    ) -> None:
        self.archive = archive
        self.today = today
        self.fresh_seed = fresh_seed
        self.settings = archive.settings()  # a screen may replace these; the loop saves them
        self.saved_settings = self.settings
        self.size = Resize(80, 24)


class Screen:
    """Each default is to do nothing, so a screen overrides only what it uses."""

    rules: ClassVar[tuple[Block, ...]] = ()  # help shows these, then the keys, then the tips
    tips: ClassVar[tuple[Block, ...]] = ()
    is_home: ClassVar = False  # Esc leads no further back
    is_menu: ClassVar = False  # Esc from a game leads back to the last menu
    is_game: ClassVar = False

    def __init__(self, context: Context) -> None:
        self.context = context

    def keymap(self) -> Keymap:
        return Keymap(())

    def all_keys(self) -> Keymap:
        """Its own keys, then those that work everywhere and that it has not taken."""
        own = self.keymap()
        back = () if self.is_home or own.find("esc") else (self.back,)
        leave = self.quit._replace(keys=("ctrl+c",), cap="Ctrl-C") if own.find("q") else self.quit
        return Keymap((*own.shown, *back, leave), (*own.hidden, self.help))

    def pause(self) -> float | None:
        """The seconds until it wants a tick."""
        return None

    def question(self) -> Question | None:
        """What the solver should be working on."""
        return None

    def unsaved(self) -> Unsaved | None:
        return None

    def on_front(self) -> None:
        """It was opened, the screen over it was closed, or the store has come back."""

    def before_input(self) -> None:
        """A key or a click is coming."""

    def on_click(self, target: int) -> Request | None:
        return None

    def on_drag(self, source: int, target: int) -> None: ...

    def on_paste(self, text: str) -> Request | None:
        raise InputError("Pasted text does nothing here.")

    def on_tick(self) -> None: ...

    def on_solved(self, solved: Solved) -> None: ...

    def on_saved(self, token: str) -> None: ...

    def after_event(self) -> None: ...

    @bind("? f1", "?", "help", "Help for this screen. F1 works too.")
    def help(self, key: str) -> Request:
        return Go.HELP

    @bind("esc", "Esc", "back", "Go back one screen.")
    def back(self, key: str) -> Request:
        return Go.BACK

    @bind("q ctrl+c", "q", "quit", "Quit, as does Ctrl-C. The game is already saved.")
    def quit(self, key: str) -> Request:
        return Go.QUIT
