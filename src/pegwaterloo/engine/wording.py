"""Small helpers for text that a player reads."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[str], joint: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    *others, last = items
    return f"{', '.join(others)} {joint} {last}"


def shortened(items: list[str], most: int) -> list[str]:
    """The first few, and then how many more there are."""
    return [*items[:most], f"{len(items) - most} more"] if len(items) > most else items


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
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
    if len(text) > 80:
        text = f"{text[:28]}...{text[-49:]}"
    return f"'{printable(text)}'"
