"""One game with one friend: how it is stored, and what their letter or another copy adds to it."""

from functools import lru_cache
from typing import NamedTuple

from pegwaterloo.control import games
from pegwaterloo.control.archive import DRAWN, LOST, WITH, WON, SavedGame
from pegwaterloo.control.friends.letters import GIVEN_UP, RESIGNED, Entry, Letter
from pegwaterloo.engine.errors import IllegalMoveError, InputError, NotationError
from pegwaterloo.engine.wording import quoted

# What can end a game off the board, as its stored start spells it.
YOU_RESIGNED, THEY_RESIGNED, YOU_GAVE_UP = "you-resigned", "they-resigned", "given-up"


class Match(NamedTuple):
    me: str
    friend: str
    kind: str
    store: str  # the friend's, when it began
    number: int  # from 1, for each pair and kind
    owner: int  # of the friend's file, when it began
    moves: tuple[str, ...] = ()
    endings: frozenset[str] = frozenset()
    board_result: str = ""

    @classmethod
    def of(cls, saved: SavedGame) -> "Match":
        if not games.is_with_friend(saved):
            raise NotationError("friends do not play it")
        try:
            _, number, me, store, owner, *endings = saved.start.split()
            match = cls(me, saved.friend, saved.game, store, int(number), int(owner))
        except ValueError:
            raise NotationError("its start is unknown") from None
        match = match._replace(moves=tuple(saved.moves_played), endings=frozenset(endings))
        return (
            match.with_moves(match.moves) if endings else match._replace(board_result=saved.result)
        )

    def saved(self) -> SavedGame:
        first = "you" if self.do_you_start else "computer"
        start = first, self.number, self.me, self.store, self.owner, *sorted(self.endings)
        played = len(self.moves)
        saved = SavedGame(self.kind, WITH + self.friend, " ".join(map(str, start)))
        moves = " ".join(self.moves)
        return saved._replace(moves=moves, played=played, result=self.result, move_count=played)

    @property
    def key(self) -> str:
        """It is the same for every state of one game."""
        return f"{self.me} {self.friend} {self.kind} {self.store} {self.number}"

    @property
    def do_you_start(self) -> bool:
        """The name that sorts first starts the odd games."""
        return (self.me < self.friend) == (self.number % 2 == 1)

    @property
    def is_given_up(self) -> bool:
        return YOU_GAVE_UP in self.endings

    @property
    def result(self) -> str:
        """A resignation beats a bomb that crossed it. A game given up is filed as a draw."""
        if self.is_given_up or self.endings >= {YOU_RESIGNED, THEY_RESIGNED}:
            return DRAWN
        if YOU_RESIGNED in self.endings:
            return LOST
        return WON if THEY_RESIGNED in self.endings else self.board_result

    @property
    def is_your_bomb_next(self) -> bool:
        return (len(self.moves) % 2 == 0) == self.do_you_start

    @property
    def their_moves(self) -> tuple[str, ...]:
        return self.moves[1 if self.do_you_start else 0 :: 2]

    @property
    def has_their_part(self) -> bool:
        return bool(self.their_moves) or THEY_RESIGNED in self.endings

    def with_moves(self, moves: tuple[str, ...]) -> "Match":
        """An illegal one is an InputError."""
        blank = Match(*self[:6]).saved()
        return self._replace(moves=moves, board_result=_result_of(blank, moves))

    def ended(self, ending: str) -> "Match":
        return self._replace(endings=self.endings | {ending})

    def entry(self) -> Entry:
        """What your letter says of it."""
        ending = GIVEN_UP if self.is_given_up else RESIGNED if YOU_RESIGNED in self.endings else ""
        moves = self.moves[0 if self.do_you_start else 1 :: 2]
        return Entry(self.friend, self.store, self.kind, self.number, " ".join(moves), ending)


@lru_cache(maxsize=1024)
def _result_of(blank: SavedGame, moves: tuple[str, ...]) -> str:
    """Replay a game from its start. Each move must be legal, and spelt as it is stored."""
    rules = games.for_two()[blank.game].rules(blank)
    position = rules.start(blank)
    for name in moves:
        move = rules.read_move(position, name)
        if rules.write_move(move) != name:
            raise NotationError("it is not spelt as a move")
        if rules.is_over(position):
            raise IllegalMoveError("the game is over")
        position = position.after(move)
    return rules.result(position)


def their_entry(match: Match, letter: Letter, my_store: str) -> Entry | None:
    wanted = match.me, my_store, match.kind, match.number
    return next((entry for entry in letter.entries if entry[:4] == wanted), None)


def caught_up(match: Match, letter: Letter, my_store: str) -> Match:
    """The game with what the friend has done since. If that cannot be so, InputError says why."""
    friend = match.friend
    if letter.store != match.store:
        raise InputError(f"{friend}'s file now comes from another store")
    if letter.owner != match.owner:
        raise InputError(f"{friend}'s file has a new owner")
    entry = their_entry(match, letter, my_store)
    if not entry or match.is_given_up:
        return match
    known = match.their_moves
    theirs = tuple(entry.moves.split())
    if theirs[: len(known)] != known[: len(theirs)]:
        raise InputError(f"an earlier bomb of {friend}'s has changed")
    new = theirs[len(known) :]
    if len(new) > (0 if match.is_your_bomb_next else 1):
        raise InputError(f"{friend} has bombed out of turn")
    if entry.ending == GIVEN_UP:
        raise InputError(f"{friend} has given this game up")
    try:
        match = match.with_moves(match.moves + new) if new else match
    except InputError as error:
        raise InputError(f"{friend}'s bomb {quoted(new[0][:9])} is illegal: {error}") from None
    return match.ended(THEY_RESIGNED) if entry.ending == RESIGNED else match


def merged(stored: Match, other: Match) -> Match:
    """What a save makes of the stored game. Of two copies, the first to save its move stands."""
    is_longer = other.moves[: len(stored.moves)] == stored.moves
    has_seen_the_end = stored.endings <= other.endings
    endings = stored.endings | (other.endings & {THEY_RESIGNED} if stored.result else other.endings)
    return (other if is_longer and has_seen_the_end else stored)._replace(endings=endings)
