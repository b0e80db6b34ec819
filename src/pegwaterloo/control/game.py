"""A game in progress: its history, its last save and the assisted mark. A screen holds one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pegwaterloo.control.archive import Archive, SavedGame, Scoring, Unsaved
from pegwaterloo.control.events import Click, Event, Paste, Press, Refresh, Saved, Tick
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Block
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.errors import IllegalMoveError, InputError, NotationError


class OldGame(NamedTuple):
    """The game that starting again put aside."""

    saved: SavedGame
    token: str | None
    cursor: int


class Game(ABC, Generic[P, M]):
    kind: ClassVar[str]  # its name in the store
    rules: ClassVar[tuple[Block, ...]]

    history: History[P, M]
    assisted: bool
    token: str | None  # from the last save; it says which game this is
    _kept: SavedGame | None  # what that save held
    _is_fresh: bool  # that save was of a game given up before its first move
    cursor: int
    since: int | None  # the place in the history that the last event left, if it left one
    frames: int  # of an animation, still to show; it only lags behind a move already made

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        """Replay a saved game, which may have no moves. One that is damaged raises InputError."""
        self.context = context
        self.old_game: OldGame | None = None
        self._load(saved, token)

    # The rules, which each kind of game supplies.

    @abstractmethod
    def set_up(self, saved: SavedGame) -> P:
        """The first position. It also puts the cursor where a new game has it."""

    @abstractmethod
    def read_move(self, position: P, name: str) -> M: ...

    @abstractmethod
    def cursor_on(self, move: M, is_made: bool) -> int: ...

    @abstractmethod
    def read_moves(self, text: str) -> Sequence[M]:
        """Read moves as a person writes them. Unless all can be played, it raises InputError."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def saved(self) -> SavedGame: ...

    @abstractmethod
    def next_game(self) -> SavedGame:
        """What starting again gives."""

    @property
    def turns(self) -> Sequence[int]:
        """The places in the history where a person is to move."""
        return range(len(self.history.positions))

    def reply(self) -> None:
        """Let the computer move, if it is to."""

    # The scoring.

    @classmethod
    @abstractmethod
    def title(cls, saved: SavedGame) -> str: ...

    @staticmethod
    @abstractmethod
    def outcome(saved: SavedGame) -> str:
        """How it ended or how far it has come, in a few words."""

    @staticmethod
    @abstractmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        """The name of a game's list in `scores --json`, and the fields that only it has."""

    @classmethod
    @abstractmethod
    def totals(cls, archive: Archive) -> dict[str, str]:
        """The game's rows on the scoreboard. A row with nothing to say is empty."""

    @abstractmethod
    def read_scores(self) -> None:
        """Fetch the figures that stand beside the board."""

    @classmethod
    def scoring(cls) -> Scoring:
        """The two rules below. They judge saved games alone, so no game is set up for them."""
        return cls.__new__(cls)

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return record is None  # the first ending stands

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return False

    @staticmethod
    def has_move(saved: SavedGame) -> bool:
        """Whether a person's move stands on the board."""
        return saved.played > 0

    @staticmethod
    def is_among_bests(saved: SavedGame) -> bool:
        """Whether the scoreboard lists this best result."""
        return False

    # The history.

    @property
    def is_begun(self) -> bool:
        """Whether a person has made a move, even one since undone."""
        return any(at < len(self.history.moves) for at in self.turns)

    @property
    def turns_taken(self) -> list[int]:
        return [at for at in self.turns if at < self.history.at]

    def play(self, move: M) -> None:
        if self.is_over:
            raise IllegalMoveError("the game is over")
        history = self.history.play(move)
        self.wake_coach()
        self._arrive(history, self.cursor_on(move, True))

    def play_written(self, text: str) -> None:
        moves = self.read_moves(text)
        if not moves:
            raise NotationError("there is no move in it")
        for move in moves:
            self.play(move)

    def go_to(self, at: int) -> None:
        """Go to another place in the history, with the cursor on the first move that differs."""
        history = self.history
        move = history.moves[min(at, history.at)]
        self._arrive(history.seek(at), self.cursor_on(move, at > history.at))

    def _arrive(self, history: History[P, M], cursor: int) -> None:
        if self.since is None:
            self.since = self.history.at
        self.history = history
        self.cursor = cursor
        self.reply()

    def undo(self) -> None:
        self.go_to(self.turns_taken[-1])

    def redo(self) -> None:
        later = (at for at in self.turns if at > self.history.at)
        self.go_to(next(later, len(self.history.moves)))

    def restart(self) -> None:
        if self.is_begun:
            self.old_game = OldGame(self.saved(), self.token, self.cursor)
            self._load(self.next_game(), None)
            self._kept = None  # it is saved at once, so that this is the game to resume
        else:
            kept = self._kept
            self._load(self.next_game(), self.token)
            self._kept = kept
            self._is_fresh = self.saved() != kept

    def bring_back(self, old_game: OldGame) -> None:
        self.old_game = None
        self._load(old_game.saved, old_game.token)
        self.cursor = old_game.cursor
        if not self.is_over:
            self._kept = None  # saving it again makes it the one to resume

    def _load(self, saved: SavedGame, token: str | None) -> None:
        self.token = token
        self._is_fresh = False
        self.frames = 0
        self.assisted = bool(saved.assisted)
        history: History[P, M] = History((self.set_up(saved),))
        for name in saved.moves.split():
            history = history.play(self.read_move(history.now, name))
        self.history = history.seek(saved.played)
        if self.history.last_move is not None:
            self.cursor = self.cursor_on(self.history.last_move, True)
        self._kept = self.saved()  # a game only looked at needs no saving
        self.reply()
        self.since = saved.played if self.history.at > saved.played else None

    def branch(self) -> SavedGame:
        """A new game that has come as far as this one, with help."""
        saved = self.saved()
        if self.is_over:
            raise InputError("The game is over here. Go back a step first.")
        return saved._replace(moves=" ".join(saved.moves_played), assisted=True)

    def unsaved(self) -> Unsaved | None:
        saved = self.saved()
        return None if saved == self._kept else Unsaved(self.token, saved, self._is_fresh)

    def absorbs(self, event: Event) -> bool:
        """Keep up with the store and the animation. True if the event was only a frame of that."""
        match event:
            case Saved(token):
                self.token = token
                self._is_fresh = False
                if self.is_over:
                    self.read_scores()
                self.assisted |= self.context.archive.has_help(token)
                self._kept = self.saved()
            case Refresh():
                self.read_scores()
                self.assisted |= self.context.archive.has_help(self.token)
            case Press() | Click() | Paste():
                self.frames = 0
                self.since = None
            case Tick() if self.frames:
                self.frames -= 1
                return True
            case Tick():
                self.since = None
        return False

    def animate(self, frames: int) -> None:
        self.frames = frames if self.context.settings.animation else 0

    # Help.

    @property
    def has_coach(self) -> bool:
        return self.context.settings.coach

    @property
    def is_coached(self) -> bool:
        """A coach left on from another game says nothing of this one until the player acts."""
        return self.has_coach and self.assisted

    def note_help(self) -> None:
        """Mark the game as assisted. Nothing that is said after the end can help."""
        self.assisted = self.assisted or not self.is_over

    def wake_coach(self) -> None:
        if self.has_coach:
            self.note_help()

    def switch_coach(self) -> None:
        self.context.settings = self.context.settings._replace(coach=not self.has_coach)


AnyGame = Game[Any, Any]
G = TypeVar("G", bound=AnyGame)


def resumable(context: Context, games: Iterable[type[G]], start: str | None = None) -> Iterator[G]:
    """The unfinished games of some kinds, the last played first. A damaged one hides no other."""
    by_kind = {game.kind: game for game in games}
    for token, saved in context.archive.unfinished(by_kind, start):
        with suppress(InputError):
            yield by_kind[saved.game](context, saved, token)
