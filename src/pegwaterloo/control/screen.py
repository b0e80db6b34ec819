"""What a screen is, what it is given, and what it can ask for."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from pegwaterloo.control.archive import Archive, Unsaved
from pegwaterloo.control.events import Event, Resize
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.scene import Scene


class Context:
    """What all screens share, and what they cannot work out for themselves."""

    size = Resize(80, 24)
    is_plain = False  # a line at a time, where words stand for keys

    def __init__(
        self,
        archive: Archive,
        read_data: Callable[[str], bytes],  # a shipped table, by the name of its file
        fresh_seed: Callable[[], int],
        today: Callable[[], str],
        local_time: Callable[[int], str],  # of a record
    ) -> None:
        self.archive, self.read_data, self.fresh_seed = archive, read_data, fresh_seed
        self.today, self.local_time = today, local_time
        self.settings = archive.settings()  # a screen may replace these; the app saves them

    def key(self, binding: Binding) -> str:
        return binding.word if self.is_plain else binding.cap

    def press(self, binding: Binding) -> str:
        return f"{'Type' if self.is_plain else 'Press'} {self.key(binding)}"


class Open(NamedTuple):
    place: Any  # one of `places`


class Play(Open):
    """Open a game, and close any other. The menus behind it stay."""


class Share(NamedTuple):
    """Text to show, to let the mouse select, and to send to the clipboard."""

    text: str
    label: str = ""


class Ask(NamedTuple):
    """Open a line to type on. Enter gives the screen its text, as a paste."""

    prompt: str
    verb: str  # for what Enter does


class Leave(Enum):
    BACK = auto()


Go = Open | Share | Ask | Leave


class Effect(NamedTuple):
    """All that a screen wants now. A pause or a job that it no longer names is dropped."""

    go: Go | None = None
    save: Unsaved | None = None
    pause: float | None = None  # the seconds until it wants a tick
    job: Hashable | None = None  # a question to answer in the background


class Screen(Protocol):
    def keymap(self) -> Keymap: ...

    def update(self, event: Event) -> Effect:
        """It may raise InputError, which the player is told."""

    def scene(self) -> Scene: ...
