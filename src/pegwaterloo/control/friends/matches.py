"""One game with one friend: how it is stored, how it ends, and how two states of it merge."""

from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from pegwaterloo.control import games
from pegwaterloo.control.archive import DRAWN, LOST, WITH, WON, SavedGame
from pegwaterloo.control.friends.folder import Seal
from pegwaterloo.control.friends.letters import GIVEN_UP, RESIGNED, Entry
from pegwaterloo.engine.errors import IllegalMoveError, NotationError

# What can end a game off the board, as its stored start spells it.
YOU_RESIGNED, THEY_RESIGNED = "you-resigned", "they-resigned"
YOU_GAVE_UP = "given-up"  # because it was in trouble
YOU_CALLED_OFF, THEY_CALLED_OFF = "you-called-off", "they-called-off"
OUT_OF_STEP = "out-of-step"  # as the two sides do not make one line
YOU_FORGOT = "forgotten"  # a move that your friend has, so your board proves nothing
RESIGNATIONS = frozenset({YOU_RESIGNED, THEY_RESIGNED})
_RECEIPT = "receipt:"


class Match(NamedTuple):
    me: str
    friend: str
    kind: str
    store: str  # the friend's, when it began
    number: int  # from 1, for each pair and kind
    owner: int  # of the friend's file, when it began or was last trusted
    moves: tuple[str, ...] = ()
    endings: frozenset[str] = frozenset()
    board_result: str = ""
    receipt: str = ""  # the friend's seal on their side of it

    @classmethod
    def of(cls, saved: SavedGame) -> "Match":
        """Read a stored game. One that is spoilt is an InputError."""
        if not games.is_with_friend(saved):
            raise NotationError("friends do not play it")
        start, _, receipt = saved.start.partition(_RECEIPT)
        try:
            _, number, me, store, owner, *endings = start.split()
            match = cls(me, saved.friend, saved.game, store, int(number), int(owner))
        except ValueError:
            raise NotationError("its start is unknown") from None
        moves = tuple(saved.moves_played)
        match = match._replace(moves=moves, endings=frozenset(endings), receipt=receipt)
        return match.with_moves(moves) if endings else match._replace(board_result=saved.result)

    @classmethod
    def of_own(cls, entry: Entry) -> "Match":
        """Read back what `entry` wrote."""
        match = cls.of(SavedGame(entry.kind, WITH + entry.friend, entry.start))
        sides = entry.moves.split(), entry.heard.split()
        turns = zip_longest(*(sides if match.do_you_start else sides[::-1]))
        return match.with_moves(tuple(filter(None, chain.from_iterable(turns))))

    def saved(self) -> SavedGame:
        first = "you" if self.do_you_start else "computer"
        start = [first, self.number, self.me, self.store, self.owner, *sorted(self.endings)]
        if self.receipt:
            start.append(_RECEIPT + self.receipt)
        played = len(self.moves)
        saved = SavedGame(self.kind, WITH + self.friend, " ".join(map(str, start)))
        moves = " ".join(self.moves)
        return saved._replace(moves=moves, played=played, result=self.result, move_count=played)

    @property
    def key(self) -> str:
        """A name that is the same for every state of one game."""
        return f"{self.me} {self.friend} {self.kind} {self.store} {self.number}"

    @property
    def do_you_start(self) -> bool:
        """The name that sorts first starts the odd games."""
        return (self.me < self.friend) == (self.number % 2 == 1)

    @property
    def _score(self) -> str:
        """The result that counts. A resignation beats a finished board, and that a call-off."""
        if self.endings >= RESIGNATIONS:
            return DRAWN
        if self.endings & RESIGNATIONS:
            return LOST if YOU_RESIGNED in self.endings else WON
        return "" if YOU_FORGOT in self.endings else self.board_result

    @property
    def is_scored(self) -> bool:
        return bool(self._score)

    @property
    def is_void(self) -> bool:
        """Whether it has ended with no score."""
        return bool(self.endings) and not self.is_scored

    @property
    def has_lost_a_move(self) -> bool:
        return self.is_void and bool(self.endings & {OUT_OF_STEP, YOU_FORGOT})

    @property
    def result(self) -> str:
        """How it has ended, if it has. A void game is filed as a draw, but gets no record."""
        return DRAWN if self.is_void else self._score

    @property
    def is_your_move_next(self) -> bool:
        return (len(self.moves) % 2 == 0) == self.do_you_start

    @property
    def your_moves(self) -> tuple[str, ...]:
        return self.moves[0 if self.do_you_start else 1 :: 2]

    @property
    def their_moves(self) -> tuple[str, ...]:
        return self.moves[1 if self.do_you_start else 0 :: 2]

    def with_moves(self, moves: tuple[str, ...]) -> "Match":
        """The game with these moves from the start. An illegal one is an InputError."""
        blank = Match(*self[:6]).saved()
        return self._replace(moves=moves, board_result=_result_of(blank, moves))

    def ended(self, ending: str) -> "Match":
        return self._replace(endings=self.endings | {ending})

    def entry(self, seal: Seal) -> Entry:
        """What your letter says of it."""
        has_resigned = YOU_RESIGNED in self.endings
        moves = " ".join(self.your_moves)
        return Entry(
            self.friend,
            self.store,
            self.kind,
            self.number,
            moves,
            RESIGNED if has_resigned else GIVEN_UP if self.is_void else "",
            heard=" ".join(self.their_moves),
            is_over=self.is_scored or bool(self.endings - {YOU_GAVE_UP}),
            seal=self.sealed(RESIGNED if has_resigned else moves, seal),
            receipt=self.receipt,
            start=self.saved().start,
        )

    def sealed(self, said: str, seal: Seal) -> str:
        """Your seal on your moves in this game, or on your resignation."""
        return seal(f"{self.key}: {said}")


@lru_cache(maxsize=4096)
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


def merged(first: Match, other: Match) -> Match:
    """One game from two states of it. Where they differ, the first stands.

    The other is taken whole if it knows all that the first does. If not, it can still end the game.
    """
    if other.moves[: len(first.moves)] == first.moves and other.endings >= first.endings:
        return other
    endings = other.endings & {THEY_RESIGNED} if first.result else other.endings
    return first._replace(endings=first.endings | endings)
