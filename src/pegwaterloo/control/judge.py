"""What a review needs to know of a game. Each game has its own judge."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from pegwaterloo.control.events import Event
from pegwaterloo.control.game import G
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Drawing, ListedMove
from pegwaterloo.control.sentences import Words

AnyHistory = History[Any, Any]


class Matter(Enum):
    """What a judge can be asked to decide."""

    SLIP = auto()  # where the game was thrown away
    TRY = auto()  # whether the move just tried keeps the result
    WHY = auto()  # why this position is lost


class Ruling(NamedTuple):
    keeps: bool  # whether a try keeps the result
    words: Words
    why_not: Sequence[Drawing] = ()


class Judge(ABC, Generic[G]):
    """The review moves `game` about. It is a copy, and is never saved."""

    asks_for: str  # what a try is, for plain mode
    typing_prompt: str
    is_won: bool  # by the player; then the review opens at the start
    can_explain = True

    def __init__(self, game: G, known: Any = None) -> None:
        """`known` is what the coach learnt during the game, if that has just ended."""
        self.game = game
        self.played: AnyHistory = game.history

    # A judge that must search asks the solver, through the review.

    def question(self, matter: Matter) -> Hashable | None:
        """What must be answered before the matter can be decided."""
        return None

    def next_question(self) -> Hashable | None:
        """What is worth finding out while the player browses."""
        return None

    def learn(self, question: Any, answer: Any) -> None:
        """File an answer."""

    # Its decisions.

    @property
    @abstractmethod
    def slip(self) -> int | None:
        """The place in the history just before the slip, if that is known."""

    def without_slip(self) -> Words:
        """What there is to say when no slip was found."""
        return ""

    @abstractmethod
    def better(self) -> Any:
        """A move that keeps the result, in place of the slip."""

    @abstractmethod
    def ruling(self) -> Ruling:
        """Judge the moves made since the place of the slip."""

    @abstractmethod
    def why(self) -> list[Drawing] | Words:
        """Draw why this position is lost, or say why there is nothing to draw."""

    # Trying a better move.

    @abstractmethod
    def begin_try(self) -> None:
        """Put the cursor where a try starts."""

    @abstractmethod
    def handle(self, event: Event) -> None:
        """Move the cursor, or make a move."""

    @abstractmethod
    def trying_keys(self) -> Keymap: ...

    @abstractmethod
    def trying(self, hint: Any) -> Drawing: ...

    # Browsing.

    def lines(self) -> dict[str, AnyHistory]:
        """The lines of play to browse, by their headings. The game itself is first."""
        return {"Played": self.played}

    def stops(self, line: AnyHistory) -> Sequence[int]:
        """The start, and the places where each move ends."""
        return range(len(line.positions))

    @abstractmethod
    def listed(self, line: AnyHistory) -> list[ListedMove]: ...

    @abstractmethod
    def browsing(self, heading: str) -> Drawing:
        """Draw the present place in the line with this heading."""

    @abstractmethod
    def reason_here(self) -> Drawing | None:
        """The reason for the loss, if this is the first place where it shows."""
