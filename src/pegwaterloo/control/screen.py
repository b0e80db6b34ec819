"""What a screen is, what it is given, and what it can ask for."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from pegwaterloo.control.archive import Archive, SavedGame, Unsaved
from pegwaterloo.control.destinations import Destination
from pegwaterloo.control.events import Event, Resize
from pegwaterloo.control.friends.folder import Folder, Watch
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.scene import Drawing, Scene


class Context:
    """What all screens share, and what they cannot work out for themselves."""

    size = Resize(80, 24)

    def __init__(
        self,
        archive: Archive,
        read_data: Callable[[str], bytes],  # a shipped table, by the name of its file
        fresh_seed: Callable[[], int],
        today: Callable[[], str],
        now: Callable[[], float],  # seconds since the epoch
        local_time: Callable[[int], str],  # of a record
        open_folder: Callable[[], Folder | None],
    ) -> None:
        self.archive = archive
        self.read_data = read_data
        self.fresh_seed = fresh_seed
        self.today = today
        self.now = now
        self.local_time = local_time
        self.settings = archive.settings()  # a screen may replace these; the app saves them
        self._open_folder = open_folder

    @property
    def friends(self) -> Folder | None:
        """None if no folder is named. It opens late, as the first frame must not wait."""
        return self._open_folder()


class Open(NamedTuple):
    destination: Destination
    remark: str = ""  # shown on arrival, until the first key


class Play(Open):
    """Open a game, and close any other, with its review. The menus behind it stay."""


class Share(NamedTuple):
    """Text to show, to let the mouse select, and to send to the clipboard."""

    text: str
    label: str = ""


class Ask(NamedTuple):
    """Open a line to type on. Enter gives the screen its text, as a paste."""

    prompt: str
    verb: str  # for what Enter does


class Picture(NamedTuple):
    """Drawings that stand in for the board. Arrows turn the pages; other keys put it away."""

    pages: Sequence[Drawing]
    key: Binding  # that asked for it
    chapters: Sequence[int] = ()  # later pages, which that key goes on to before it closes
    onward: str = ""  # the key's label while it does


class Leave(Enum):
    BACK = auto()


Go = Open | Share | Ask | Picture | Leave


class Effect(NamedTuple):
    """All that a screen wants now. A pause or a job that it no longer names is dropped."""

    go: Go | None = None
    save: Unsaved | None = None
    pause: float | None = None  # the seconds until it wants a tick
    job: Hashable | None = None  # a question to answer in the background
    idle_job: Hashable | None = None  # one that nobody waits for, if there is no other
    is_animation: bool = False  # the pause is only for a frame, so it may be skipped
    news: str = ""  # what the event did that the scene cannot tell
    explains: SavedGame | None = None  # a game that the player has just been told about
    notes: Mapping[str, str] = {}  # to store, by name
    watches: Watch | None = None  # if any, a change in the friends' folder is a Refresh
    is_waiting: bool = False  # for a friend, so plain mode reads no piped line meanwhile


class Screen(Protocol):
    def keymap(self) -> Keymap: ...

    def update(self, event: Event) -> Effect:
        """Handle an event. A refusal is an InputError, which the player is told."""

    def scene(self) -> Scene: ...
