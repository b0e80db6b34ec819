"""Where the next puzzle or slip comes from. It is worked out in the background, in short jobs."""

from collections.abc import Hashable
from typing import Any, Protocol

from pegwaterloo.control.screen import Play


class Supply(Protocol):
    @property
    def question(self) -> Hashable | None:
        """What is to be worked out next, if anything."""

    def learn(self, question: Any, answer: Any) -> None:
        """Take the answer to that question. Any other is passed over."""

    def ready(self, after: str = "") -> Play | None:
        """What to open, if there is something other than what has just been left."""

    @property
    def progress(self) -> str:
        """How far it has come or, once there is no question, why nothing is ready."""
