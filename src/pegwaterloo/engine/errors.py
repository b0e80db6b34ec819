"""What goes wrong with a player's input. Each message is one line, fit to show as it is."""

from pegwaterloo.engine.wording import printable


class InputError(ValueError):
    """Something typed, read or stored cannot be used."""


class NotationError(InputError):
    """Text that does not spell a board, a cell, a move or a code."""


class NewerReleaseError(NotationError):
    """Something sound that only a later release knows."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} needs a newer pegwaterloo")


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid."""


def cause_of(error: Exception) -> str:
    """Say in a few words what failed. A long message ends with the part that matters."""
    if isinstance(error, MemoryError):
        return "memory ran out"
    lines = str(error).strip().splitlines()
    cause = lines[-1] if lines else type(error).__name__
    if len(cause) >= 100:
        cause = f"...{cause[-97:]}"
    return printable(cause).rstrip(".")
