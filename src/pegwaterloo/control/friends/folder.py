"""The friends' folder, as screens see it: they only read."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # every start loads this module, and few need JSON
    from pegwaterloo.control.friends.letters import Letter

EVERYONE = "*"  # to watch, in place of one friend's name


class Folder(Protocol):
    @property
    def me(self) -> str: ...

    @property
    def store(self) -> str:
        """The id of this player's store."""

    @property
    def refusal(self) -> str:
        """Why this name cannot be played under, if it cannot."""

    @property
    def trouble(self) -> str:
        """That, or else why nothing can be sent just now. It is one sentence."""

    @property
    def news(self) -> str:
        """What the player must be told, whatever screen they are on."""

    def letter(self, friend: str) -> "Letter | None": ...

    def letters(self) -> "dict[str, Letter]":
        """Every friend's, by name and in order."""

    def passed_over(self) -> dict[str, str]:
        """The files that are no letter, each with the cause."""

    def poll(self, watched: str | None) -> bool:
        """Send what is unsent. Returns whether what is watched has changed since the last poll."""

    def send(self) -> None:
        """Send what is unsent, unless that has just failed."""

    def send_at_last(self) -> str:
        """Try once more to send what is unsent. Returns why a game's news is still held back."""
