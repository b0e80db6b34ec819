"""What a screen is, what it is given, and what it can ask for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from pegwaterloo.control.archive import Archive, Settings, Unsaved
from pegwaterloo.control.events import Event, Resize
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Scene


@dataclass
class Context:
    """What all screens share, and what they cannot work out for themselves."""

    archive: Archive
    settings: Settings  # a screen may replace these; the app saves them
    read_data: Callable[[str], bytes]  # a shipped table, by the name of its file
    fresh_seed: Callable[[], int]
    today: Callable[[], str]
    local_time: Callable[[int], str]  # of a record
    size: Resize


class Open(NamedTuple):
    place: Any  # one of `places`


class Play(Open):
    """Open a game, and close any other. The menus behind it stay."""


class Share(NamedTuple):
    """Text to show, to let the mouse select, and to send to the clipboard."""

    text: str
    label: str = ""


class Leave(Enum):
    BACK = auto()


Go = Open | Share | Leave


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
