"""Small helpers for text that a player reads."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if items[1:] else "".join(items)


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < number % 100 < 14 else number % 10, "th")
    return f"{number}{ending}"


def capitalised(text: str) -> str:
    """A capital first letter, unless the text starts with a cell's name."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text.removesuffix(".")) + "."


def printable(text: str) -> str:
    """Make text from outside harmless to a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def quoted(text: str) -> str:
    """Cite the player's own text in a message, briefly."""
    return f"'{printable(text if len(text) <= 80 else text[:28] + '...' + text[-49:])}'"
