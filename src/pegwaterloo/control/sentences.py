"""What screens say. A sentence may name a binding, and each front end spells that its own way."""

from typing import NamedTuple

from pegwaterloo.control.keys import NEXT, Binding


class Worded(NamedTuple):
    """A sentence that differs between the full screen and plain mode. Either may be empty."""

    shown: str
    spoken: str = ""


Words = str | Worded


def shown(words: Words) -> str:
    return words.shown if isinstance(words, Worded) else words


def spoken(words: Words) -> str:
    return words.spoken if isinstance(words, Worded) else words


def joined(*parts: Words) -> Words:
    """Join sentences with spaces, leaving out the empty ones."""
    on_screen = " ".join(filter(None, map(shown, parts)))
    aloud = " ".join(filter(None, map(spoken, parts)))
    return on_screen if on_screen == aloud else Worded(on_screen, aloud)


def name_of(binding: Binding) -> Worded:
    return Worded(binding.cap, binding.word)


def press(binding: Binding, rest: str) -> Words:
    """Such as "Press w to see why.", which is spoken as "Type why to see why."."""
    return joined(Worded("Press", "Type"), name_of(binding), rest)


SEE_WHAT_WENT_WRONG = press(NEXT, "to see what went wrong.")
