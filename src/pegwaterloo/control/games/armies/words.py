"""Words and colours for the two armies."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pegwaterloo.control.keys import HINT
from pegwaterloo.control.scene import Phrase
from pegwaterloo.control.sentences import Worded, Words, joined
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.engine.wording import counted

Armies = Mapping[int, str]  # their names, by side
ARMY_TONES: dict[int, Literal["player", "computer"]] = {PLAYER: "player", COMPUTER: "computer"}


class Fault(NamedTuple):
    """What a slip overlooked, where that is a plain fact."""

    kind: str  # follows "The slip"
    said: str  # a sentence about the board just after it
    rule: str  # follows "A rule of thumb:"


def owners(armies: Armies) -> dict[int, str]:
    """By side, the word for what belongs to it."""
    return {side: "yours" if name == "You" else f"{name}'s" for side, name in armies.items()}


def mid_sentence(army: str) -> str:
    """An army's name in the middle of a sentence."""
    return "you" if army == "You" else army


def whose(army: str) -> str:
    """An army's name at the start of a sentence about its turn or its bomb."""
    return "Your" if army == "You" else f"{army}'s"


def victory(armies: Armies, winner: int, what: str) -> Phrase:
    if armies[PLAYER] == "You" and winner != PLAYER:
        return f"You lost the {what}.", "bad"
    return f"{armies[winner]} won the {what}!", "good"


def news(bombs: Sequence[str], since: int | None) -> str:
    """What the last event did, given a sentence for each bomb on the board."""
    if since is None:
        return ""
    if since > len(bombs):
        return f"Took back {counted(since - len(bombs), 'bomb')}."
    return " ".join(bombs[since:])


def does(army: str, verb: str) -> str:
    """Such as "you win" or "Napoleon wins", for the middle of a sentence."""
    return f"you {verb}" if army == "You" else f"{mid_sentence(army)} {verb}s"


def hint_words(square: str, merit: str) -> Words:
    again = Worded("", f"Type {HINT.word} again to bomb it.")  # on screen, the footer says so
    return joined(f"Hint: {square}.", merit, again)
