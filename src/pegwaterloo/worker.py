"""One cancellable background job: the solver, working on the question that the app now asks."""

import sys

from pegwaterloo.analysis import MEMORY_IN_PLAY, SECONDS_IN_PLAY, analyse, failure
from pegwaterloo.control.events import Solved
from pegwaterloo.engine.pegs.solver.verdicts import Question


class Job:
    def __init__(self, question: Question, after: "Job | None") -> None:
        from threading import Thread  # no first frame needs it

        self.question = question
        self.result: Solved | None = None
        self.is_cancelled = False
        # A key press takes the interpreter's lock many times, and should not wait 5 ms for each.
        sys.setswitchinterval(0.0002)
        # A daemon, so that quitting never waits for it.
        self._thread: Thread = Thread(target=self._run, daemon=True)
        self._after = after
        try:
            self._thread.start()
        except (RuntimeError, MemoryError) as error:
            self.result = Solved(question, failure(question, error))

    def _run(self) -> None:
        predecessor, self._after = self._after, None
        if predecessor and predecessor._thread.is_alive():
            predecessor._thread.join()  # two searches at once could take twice the memory
        if not self.is_cancelled:
            seconds = SECONDS_IN_PLAY[self.question.aim]
            answer = analyse(self.question, seconds, MEMORY_IN_PLAY, self._carry_on)
            self.result = None if self.is_cancelled else Solved(self.question, answer)

    def _carry_on(self, examined: int) -> bool:
        return not self.is_cancelled
