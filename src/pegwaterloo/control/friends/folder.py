"""The friends' folder, as screens see it: they only read."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pegwaterloo.control.archive import SavedGame

if TYPE_CHECKING:  # every start loads this module, and few need JSON
    from pegwaterloo.control.friends.letters import Letter

Seal = Callable[[str], str]


class Watch(NamedTuple):
    """The game with a friend that a screen shows."""

    friend: str
    kind: str


EVERYONE = Watch("", "")  # for a screen that lists them all


class Folder(Protocol):
    @property
    def me(self) -> str: ...

    @property
    def store(self) -> str:
        """The id of this player's store."""

    @property
    def owner(self) -> int | None:
        """The account that the player's own file belongs to."""

    @property
    def refusal(self) -> str:
        """Why this name cannot be played under, if it cannot."""

    @property
    def trouble(self) -> str:
        """That, or else why nothing can be sent just now. It is one sentence."""

    def seal(self, text: str) -> str:
        """A checksum of some text, which only this player's store can make."""

    def sent(self) -> Sequence[SavedGame]:
        """The games in the player's own file, if that proves who wrote it."""

    def letter(self, friend: str) -> "Letter | None": ...

    def letters(self) -> "dict[str, Letter]":
        """Every friend's, by name and in order."""

    def passed_over(self) -> dict[str, str]:
        """The files that are no letter, each with the cause."""
