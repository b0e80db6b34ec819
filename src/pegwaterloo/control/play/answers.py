"""What a coach gives back when it is asked something."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from pegwaterloo.control.history import M
from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.screen import Go
from pegwaterloo.control.sentences import Words


class Wait(NamedTuple):
    """There is no answer yet. Ask again once this question has been worked out."""

    question: Hashable


class Help(Generic[M]):
    """What the screen is to do for a player who has asked for help."""

    def __init__(
        self,
        remark: Words = "",
        *,
        hint: M | None = None,
        go: Go | None = None,  # a picture to show, or another screen to open
        back_to: int | None = None,  # a place in the history
        is_telling: bool = True,  # it gives something away, so the game becomes assisted
    ) -> None:
        self.remark = remark
        self.hint = hint
        self.go = go
        self.back_to = back_to
        self.is_telling = is_telling


class Judged(NamedTuple):
    """What the judge makes of one move, for whoever made it."""

    is_slip: bool | None  # None if that is not known
    better: Any = None  # for a slip, a move that would have kept the result
    outlook: int | None = None  # WIN, DRAW or LOSS after it, if that is proved
    estimate: float | None = None


class Judgement(NamedTuple):
    """A game's moves from the first, as far as they are decided. No slip is ever taken back."""

    moves: Sequence[Judged]
    question: Hashable | None = None  # to work out next; None once all are decided
    trouble: str = ""  # why they cannot be

    def slips(self, places: Iterable[int]) -> list[int]:
        """Those of these places in the history from which a slip was made."""
        return [at for at in places if at < len(self.moves) and self.moves[at].is_slip]


class Ruling(NamedTuple):
    """The verdict on a move that was tried in place of a slip."""

    passes: bool
    words: Words
    pages: Sequence[Drawing] = ()  # that show what it wins, or why it fails


class Better(NamedTuple):
    """The review's answer to a slip."""

    move: Any
    habit: dict[str, object] | None = None  # that it follows, as `review --json` has it
