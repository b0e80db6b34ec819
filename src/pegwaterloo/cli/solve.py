"""`pegwaterloo solve`."""

import os
import sys
import time
from itertools import accumulate

from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse
from pegwaterloo.cli.names import setting_from
from pegwaterloo.cli.options import Options
from pegwaterloo.cli.puzzles import named_puzzle
from pegwaterloo.cli.report import Report
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.blame import blame, post_mortem
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question, Verdict

_EXIT_STATUS = {"winnable": 0, "lost": 1, "unknown": 3}
_MOMENT = 0.25  # seconds, for the fewest pegs when they were not asked for


def solve(options: Options) -> int:
    setting = setting_from(options, named_puzzle(options))
    clock = _Clock(options.seconds)
    try:
        report = _look_into(setting.puzzle, setting.played, options, clock)
    finally:
        clock.erase()
    report = report._replace(legend=setting.legend, own_naming=setting.naming, note=setting.note)
    print(report.as_json() if options.json else report.as_text())
    return _EXIT_STATUS[report.answer.verdict]


def _look_into(puzzle: Puzzle, played: list[Jump], options: Options, clock: "_Clock") -> Report:
    question = Question(puzzle, puzzle.start.after_all(played))
    answer = _verdict(question, options, clock)
    report = Report(puzzle, question.position, answer, options.best, options.why, options.plan)
    if answer.verdict == "winnable":
        return _bettered(report, question._replace(win=answer.jumps), options, clock)
    is_last = options.json and not options.best
    if options.why and not answer.reason:
        answer = _with_dilemma(answer, question, clock.left if is_last else clock.left / 2, clock)
        report = report._replace(answer=answer)
    if is_last:
        return report
    wants_blame = played and answer.verdict == "lost" and not options.json
    if puzzle.goal.is_figure:  # fewer pegs are no nearer to it
        return report._replace(blame=_find_blame(puzzle, played, clock) if wants_blame else "")
    seconds = _MOMENT
    if options.best:
        seconds = clock.left / 2 if wants_blame else clock.left
    best = clock.ask(question._replace(aim=Aim.FEWEST_PEGS), seconds)
    if best.verdict == "winnable":  # by luck, where the search for a win ran out of time
        return _bettered(
            report._replace(answer=best), question._replace(win=best.jumps), options, clock
        )
    # One peg in the wrong hole is the best only if the game is known to be lost.
    is_settled = answer.verdict == "lost" or len(best.jumps) < question.position.pegs_left - 1
    report = report._replace(best=best._replace(is_proved=best.is_proved and is_settled))
    return report._replace(blame=_find_blame(puzzle, played, clock)) if wants_blame else report


def _bettered(report: Report, question: Question, options: Options, clock: "_Clock") -> Report:
    if options.plan:
        seconds = clock.left / 2 if options.best else clock.left
        answer = clock.ask(question._replace(aim=Aim.PLAN), seconds)
        report = report._replace(answer=answer)
    if options.best:
        report = report._replace(best=clock.ask(question._replace(aim=Aim.FEWEST_MOVES)))
    return report


def _verdict(question: Question, options: Options, clock: "_Clock") -> Answer:
    if options.why:
        # A reason comes first: it is quick, and may settle what the search could not.
        reasoned = clock.ask(question._replace(aim=Aim.REASON), clock.left / 2)
        if reasoned.reason:
            return reasoned
    # A little time is kept back where a line must be shown whatever happens.
    wants_line = options.best or options.why
    return clock.ask(question, max(0.95 * clock.left, clock.left - 0.3) if wants_line else None)


def _with_dilemma(answer: Answer, question: Question, seconds: float, clock: "_Clock") -> Answer:
    """The answer with a dilemma for its reason, if one is found. That also proves a loss."""
    found = clock.ask(question._replace(aim=Aim.DILEMMA), seconds)
    return found if found.reason else answer


def _find_blame(puzzle: Puzzle, played: list[Jump], clock: "_Clock") -> str:
    positions = list(accumulate(played, Position.after, initial=puzzle.start))
    verdicts: list[Verdict | None] = [*(None for _ in played), "lost"]
    better = None
    while (at := blame(verdicts).untried) is not None:
        answer = clock.ask(Question(puzzle, positions[at]), clock.left / 2)
        verdicts[at] = answer.verdict
        better = answer.jumps[0] if answer.jumps else better
    return post_mortem(blame(verdicts), puzzle.board, played, better)


class _Clock:
    """Shares out the time, and counts positions on the terminal once a search has taken a while."""

    def __init__(self, seconds: float) -> None:
        self.left = seconds
        self._started = time.monotonic()
        self._next = self._started + 0.5 if os.isatty(2) else float("inf")
        self._line = ""
        self._searching_since: float | None = None  # loading the solver does not count

    def ask(self, question: Question, seconds: float | None = None) -> Answer:
        self._searching_since = None
        limit = self.left if seconds is None else min(seconds, self.left)
        answer = analyse(question, limit, MEMORY_IN_SOLVE, self._show)
        if self._searching_since:
            self.left = max(0, self.left - (time.monotonic() - self._searching_since))
        return answer

    def _show(self, examined: int) -> bool:
        now = time.monotonic()
        self._searching_since = self._searching_since or now
        if now >= self._next:
            self._next = now + 0.2
            line = f"Searching: {examined:,} positions, {now - self._started:.1f} s"
            self._line = line.ljust(len(self._line))
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)
        return True

    def erase(self) -> None:
        if self._line:
            print(f"\r{' ' * (len(self._line) + 2)}\r", end="", file=sys.stderr, flush=True)
