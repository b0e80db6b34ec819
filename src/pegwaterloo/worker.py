"""One cancellable background job: working on the question that the app now asks."""

import sys
from typing import Any, Protocol

from pegwaterloo.control.events import Solved


class Work(Protocol):
    def answer(self, question: Any, carry_on: Any, /) -> object:
        """Work on a question, asking `carry_on` often whether to go on."""

    def failure(self, question: Any, error: Exception, /) -> object: ...


class Job:
    def __init__(self, work: Work, question: object, after: "Job | None") -> None:
        from threading import Thread  # most games start with nothing to work out

        self.question = question
        self._work = work
        self._after = after
        self.result: Solved | None = None
        self.is_cancelled = False
        # A key press takes the interpreter's lock many times, and should not wait 5 ms for each.
        sys.setswitchinterval(0.0002)
        self._thread: Thread = Thread(target=self._run, daemon=True)  # quitting never waits for it
        try:
            self._thread.start()
        except (RuntimeError, MemoryError) as error:
            self.result = Solved(question, work.failure(question, error))

    def _run(self) -> None:
        predecessor = self._after
        self._after = None
        if predecessor and predecessor._thread.is_alive():
            predecessor._thread.join()  # two searches at once could take twice the memory
        if not self.is_cancelled:
            answer = self._work.answer(self.question, lambda examined: not self.is_cancelled)
            self.result = None if self.is_cancelled else Solved(self.question, answer)
