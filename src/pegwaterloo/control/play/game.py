"""A game in progress. No other code changes a game's history, or marks it as assisted."""

from collections.abc import Hashable
from typing import Generic, NamedTuple

from pegwaterloo.control.archive import WON, SavedGame, Unsaved
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.play.answers import Wait
from pegwaterloo.control.play.opponents import Opponent
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.engine.errors import IllegalMoveError, InputError, NotationError


class _OldGame(NamedTuple):
    """The game that starting again put aside."""

    saved: SavedGame
    token: str | None


class Game(Generic[P, M]):
    since: int | None  # the place in the history that the latest changes began from

    def __init__(
        self,
        rules: Rules[P, M],
        opponent: Opponent[P, M],
        saved: SavedGame,
        token: str | None = None,
    ) -> None:
        """Replay a saved game, which may have no moves. One that is damaged raises InputError."""
        self.rules = rules
        self.opponent = opponent
        self._old_game: _OldGame | None = None
        self._load(saved, token)

    def _load(self, saved: SavedGame, token: str | None) -> None:
        self._blank = SavedGame(saved.game, saved.name, saved.start)
        self.token = token  # from the last save; it tells the store which game this is
        self._is_fresh = False  # it only takes the place of the token's game, which had no move
        self._assisted = bool(saved.assisted)
        start = self.rules.start(saved)
        history = History.replayed(start, saved.moves.split(), self.rules.read_move)
        self._history = history.seek(saved.played)
        self._kept: SavedGame | None = self.saved()  # a game only looked at needs no saving
        self.since = None
        self.let_opponent_move()

    # How it stands.

    @property
    def history(self) -> History[P, M]:
        return self._history

    @property
    def position(self) -> P:
        return self._history.now

    @property
    def assisted(self) -> bool:
        return self._assisted

    @property
    def is_over(self) -> bool:
        return bool(self.opponent.result) or self.rules.is_over(self.position)

    @property
    def is_won(self) -> bool:
        """Whether the one player has won. Between two people, nobody is that player."""
        result = self.opponent.result or self.rules.result(self.position)
        return result == WON and not self.opponent.shares_keyboard

    @property
    def is_opponents_turn(self) -> bool:
        return not self.opponent.result and self._is_opponents_turn(self.position)

    def _is_opponents_turn(self, position: P) -> bool:
        is_his = self.opponent.takes_turns and self.rules.is_opponents_turn(position)
        return is_his and not self.rules.is_over(position)

    @property
    def turns_taken(self) -> list[int]:
        """The places in the history from which a person has moved."""
        return [at for at in range(self._history.at) if self._is_persons_turn(at)]

    @property
    def is_begun(self) -> bool:
        """Whether a person has made a move, even one since undone."""
        return any(map(self._is_persons_turn, range(len(self._history.moves))))

    def _is_persons_turn(self, at: int) -> bool:
        return not self._is_opponents_turn(self._history.positions[at])

    @property
    def has_given_up(self) -> bool:
        """Whether starting again put an unfinished game aside."""
        return self._old_game is not None and not self._old_game.saved.result

    # Moving.

    def play(self, move: M, is_coached: bool = False) -> None:
        """Make a person's move, and any answer that comes at once."""
        self._arrive(self._with_move(self._history, move))
        self._assisted |= is_coached

    def play_written(self, text: str, is_coached: bool = False) -> None:
        """Play all the moves that were typed or, if one is wrong, none."""
        names = self.rules.split_moves(self.position, text)
        if not names:
            raise NotationError("there is no move in it")
        history = self._history
        for number, name in enumerate(names, 1):
            if number > 1 and self._is_opponents_turn(history.now):
                raise IllegalMoveError(
                    f"make one move at a time, as {self.opponent.name} must answer"
                )
            try:
                history = self._with_move(history, self.rules.read_move(history.now, name))
            except InputError as error:
                raise type(error)(f"move {number}: {error}") if names[1:] else error from None
        self._arrive(history)
        self._assisted |= is_coached

    def _with_move(self, history: History[P, M], move: M) -> History[P, M]:
        if self.rules.is_over(history.now):
            raise IllegalMoveError("the game is over")
        if self._is_opponents_turn(history.now):
            raise IllegalMoveError(f"it is {self.opponent.name}'s turn")
        return self._with_reply(history.play(move))

    def _with_reply(self, history: History[P, M]) -> History[P, M]:
        reply = self._reply_to(history)
        return history if reply is None or isinstance(reply, Wait) else history.play(reply)

    def _reply_to(self, history: History[P, M]) -> M | Wait | None:
        if not self._is_opponents_turn(history.now):
            return None
        return self.opponent.reply(self._blank.start, history)

    @property
    def opponents_question(self) -> Hashable | None:
        """What the opponent must have worked out before he can move."""
        reply = self._reply_to(self._history)
        return reply.question if isinstance(reply, Wait) else None

    def let_opponent_move(self) -> None:
        self._arrive(self._with_reply(self._history))

    def _arrive(self, history: History[P, M]) -> None:
        if self.since is None and history is not self._history:
            self.since = self._history.at
        self._history = history

    def follow(self, saved: SavedGame) -> None:
        """Come to where an opponent who is elsewhere says that the game now stands."""
        since = self._history.at if self.since is None else self.since
        self._load(saved, self.token)
        self.since = since

    def forget_changes(self) -> None:
        """The player has seen them."""
        self.since = None

    # Going back and forth.

    def go_to(self, at: int) -> None:
        self._arrive(self._with_reply(self._history.seek(at)))

    def take_back(self, at: int) -> None:
        """Go back as if the later moves had never been made."""
        self._history = self._history.cut(at)
        self.since = None

    def undo(self) -> bool:
        """Take back a person's last move, and its answer. False if there is none."""
        if not self.turns_taken:
            return False
        self.go_to(self.turns_taken[-1])
        self._assisted |= self.opponent.is_undo_help
        return True

    def redo(self) -> bool:
        history = self._history
        later = range(history.at + 1, len(history.positions))
        if later:
            self.go_to(next(filter(self._is_persons_turn, later), later[-1]))
        return bool(later)

    def restart(self) -> None:
        saved = self.saved()
        if self.is_begun:
            self._old_game = _OldGame(saved, self.token)
            self._load(self.rules.next_game(saved), None)
            self._kept = None  # it is saved at once, so that this is the game to resume
        else:
            kept = self._kept
            self._load(self.rules.next_game(saved), self.token)
            self._kept = kept
            self._is_fresh = self.saved() != kept

    def bring_back(self) -> bool:
        """Return to the game that starting again put aside, unless the new one has begun."""
        old_game = self._old_game
        if not old_game or self.is_begun:
            return False
        self._old_game = None
        self._load(old_game.saved, old_game.token)
        if not self.is_over:
            self._kept = None  # saving it again makes it the one to resume
        return True

    # Help.

    def note_help(self) -> None:
        """Mark a game in play as assisted. Help with one that is over is for the store to note."""
        self._assisted |= not self.is_over

    # Saving.

    def saved(self) -> SavedGame:
        saved = self._blank._replace(
            moves=" ".join(map(self.rules.write_move, self._history.moves)),
            played=self._history.at,
            assisted=self._assisted,
        )
        saved = self.rules.scored(saved, self._history)
        return saved._replace(result=self.opponent.result or saved.result)

    def unsaved(self) -> Unsaved | None:
        saved = self.saved()
        if saved == self._kept:
            return None
        old_game = self._old_game if self.has_given_up and self.token is None else None
        return Unsaved(self.token, saved, self._is_fresh, old_game.token if old_game else None)

    def note_save(self, token: str) -> None:
        self.token = token
        self._is_fresh = False
        self._kept = self.saved()

    def note_help_elsewhere(self) -> None:
        """The store has found that another copy of the program helped with this game."""
        self._assisted = True
        if self._kept:
            self._kept = self._kept._replace(assisted=True)
