"""The middle end: what every game shares.

A game supplies its rules, keys, help, summary and saved form. Undo and redo, starting again,
animation, saving and the assisted mark are here.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from pegwaterloo.control.archive import Archive, SavedGame, Tally, Unsaved
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keymap import bind
from pegwaterloo.control.screen import Context, Screen
from pegwaterloo.engine.errors import InputError

_FRAME_SECONDS = 0.07


class LastSave:
    """What the store last took of a game, and the token that lets us save over it."""

    def __init__(self, token: str | None = None, saved: SavedGame | None = None) -> None:
        self.token = token
        self.saved = saved


class _OldGame:
    def __init__(self, saved: SavedGame, token: str | None, cursor: int) -> None:
        self.saved = saved
        self.token = token
        self.cursor = cursor


class Game(Screen, ABC, Generic[P, M]):
    is_game = True
    kind: ClassVar[str]  # its name in the store

    history: History[P, M]
    cursor: int
    assisted: bool
    last_save: LastSave
    message = ""  # about the last key
    frames = 0  # of an animation, still to show; it only lags behind a move already made
    _old_game: _OldGame | None = None

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        """Replay a saved game, which may have no moves. One that is damaged raises InputError."""
        super().__init__(context)
        self._load(saved, token)

    # What a game supplies.

    @abstractmethod
    def set_up(self, saved: SavedGame) -> P:
        """The first position. It also puts the cursor where a new game has it."""

    @abstractmethod
    def read_move(self, position: P, name: str) -> M: ...

    @abstractmethod
    def cursor_on(self, move: M, is_made: bool) -> int: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def saved(self) -> SavedGame: ...

    @abstractmethod
    def next_game(self) -> SavedGame:
        """What starting again gives."""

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
        """Its list in `scores --json`, and the fields that only this game has."""

    @classmethod
    def tallies(cls, archive: Archive) -> dict[str, Tally]:
        """Its rows on the scoreboard."""
        return {}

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

    @property
    def turns(self) -> Sequence[int]:
        """The places in the history where a person is to move."""
        return range(len(self.history.positions))

    def on_new_position(self) -> None:
        """Drop whatever was about the last position, and let the computer move."""

    def read_scores(self) -> None:
        """Fetch the figures that stand beside the board."""

    # The history.

    @property
    def is_begun(self) -> bool:
        """Whether a person has made a move, even one since undone."""
        return self.turns[0] < len(self.history.moves)

    @property
    def turns_taken(self) -> list[int]:
        return [at for at in self.turns if at < self.history.at]

    def play(self, move: M) -> None:
        history = self.history.play(move)
        self.wake_coach()
        self._arrive(history, self.cursor_on(move, True))

    def go_to(self, at: int) -> None:
        """To another place in the history, with the cursor on the first move that differs."""
        history = self.history
        move = history.moves[min(at, history.at)]
        self._arrive(history.seek(at), self.cursor_on(move, at > history.at))

    def show(self, at: int) -> None:
        """Only look at a place in the history, as a replay does."""
        self.history = self.history.seek(at)

    def _arrive(self, history: History[P, M], cursor: int) -> None:
        self.history, self.cursor, self.message = history, cursor, ""
        self.on_new_position()

    def take_back(self) -> None:
        self.go_to(self.turns_taken[-1])

    @bind("u", "u", "undo", "Undo, without limit.")
    def undo(self, key: str) -> None:
        if self.turns_taken:
            self.take_back()
        elif self._old_game and not self.is_begun:
            self._bring_back(self._old_game)
        else:
            self.message = "Nothing to undo."

    @bind("r", "r", "redo", "Redo.")
    def redo(self, key: str) -> None:
        history = self.history
        if history.can_redo:
            self.go_to(next((at for at in self.turns if at > history.at), len(history.moves)))
        else:
            self.message = "Nothing to redo."

    @bind("n", "n", "new", "Start again. u straight afterwards brings the old game back.")
    def restart(self, key: str) -> None:
        last_save, is_given_up = self.last_save, self.is_begun and not self.is_over
        if self.is_begun:
            self._old_game = _OldGame(self.saved(), last_save.token, self.cursor)
            last_save = LastSave()  # saved at once, so that this is the game to resume
        self._load(self.next_game(), None)
        self.last_save = last_save
        if is_given_up:
            self.message = self.message or "A new game. u brings the old one back."

    def _bring_back(self, old: _OldGame) -> None:
        self._load(old.saved, old.token)
        if not self.is_over:
            self.last_save = LastSave(old.token)  # saving it again makes it the one to resume
        self.cursor, self.message, self._old_game = old.cursor, "The old game is back.", None

    # Saving.

    def _load(self, saved: SavedGame, token: str | None) -> None:
        self.message = ""
        history: History[P, M] = History((self.set_up(saved),))
        for name in saved.moves.split():
            history = history.play(self.read_move(history.now, name))
        self.history, self.assisted = history.seek(saved.played), bool(saved.assisted)
        if self.history.last_move is not None:
            self.cursor = self.cursor_on(self.history.last_move, True)
        self.last_save = LastSave(token, self.saved())  # a game only looked at needs no saving
        self.on_new_position()
        self.frames = 0

    def unsaved(self) -> Unsaved | None:
        saved = self.saved()
        return None if saved == self.last_save.saved else Unsaved(self.last_save.token, saved, self)

    def on_saved(self, token: str) -> None:
        self.last_save = LastSave(token, self.saved())
        if self.is_over:
            self.read_scores()

    def on_front(self) -> None:
        self.read_scores()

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

    @property
    def is_worth_coaching(self) -> bool:
        """Whether the coach would say more now than that the start can be won."""
        return True

    @bind("c", "c", "coach", "Turn the coach on or off.")
    def switch_coach(self, key: str) -> None:
        self.context.settings = self.context.settings._replace(coach=not self.has_coach)
        if self.is_worth_coaching:
            self.wake_coach()

    # Animation.

    def animate(self, frames: int) -> None:
        self.frames = frames if self.context.settings.animation else 0

    def pause(self) -> float | None:
        return _FRAME_SECONDS if self.frames else super().pause()

    def on_tick(self) -> None:
        if self.frames:
            self.frames -= 1
        else:
            super().on_tick()

    def before_input(self) -> None:
        self.frames = 0


G = TypeVar("G", bound=Game[Any, Any])


def resumable(context: Context, games: Iterable[type[G]], start: str | None = None) -> Iterator[G]:
    """The unfinished games of some kinds, the last played first. A damaged one hides no other."""
    by_kind = {game.kind: game for game in games}
    for token, saved in context.archive.unfinished(by_kind, start):
        with suppress(InputError):
            yield by_kind[saved.game](context, saved, token)
