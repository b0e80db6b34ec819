"""`pegwaterloo solve`."""

import json
import os
import sys
import time

from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse
from pegwaterloo.cli.options import Options
from pegwaterloo.cli.puzzles import puzzle_from
from pegwaterloo.engine.pegs.notation import diagram
from pegwaterloo.engine.pegs.notation.moves import read_moves, write_moves
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question
from pegwaterloo.engine.wording import capitalised

_EXIT_STATUS = {"winnable": 0, "lost": 1, "unknown": 3}


def solve(options: Options) -> int:
    puzzle, legend = puzzle_from(options)
    question = Question(puzzle, puzzle.start.after_all(read_moves(puzzle.start, options.moves)))
    progress = _Progress()
    try:
        answer = analyse(question, options.seconds, MEMORY_IN_SOLVE, progress.show)
    finally:
        progress.erase()
    print(as_json(question, answer) if options.json else as_text(question, answer, legend))
    return _EXIT_STATUS[answer.verdict]


class _Progress:
    """A line on the terminal that counts positions, once a search has taken a while."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._next = self._started + 0.5 if os.isatty(2) else float("inf")
        self._line = ""

    def show(self, examined: int) -> bool:
        now = time.monotonic()
        if now >= self._next:
            self._next = now + 0.2
            self._line = f"Searching: {examined:,} positions in {now - self._started:.1f} s"
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)
        return True

    def erase(self) -> None:
        if self._line:
            print(f"\r{' ' * (len(self._line) + 2)}\r", end="", file=sys.stderr, flush=True)


def as_json(question: Question, answer: Answer) -> str:
    puzzle, position = question
    return json.dumps(
        {
            "verdict": answer.verdict,
            "jumps": [puzzle.board.jump_name(jump) for jump in answer.jumps],
            "reason": answer.reason,
            "picture": position.picture(),
            "finish": puzzle.finish_name,
            "grid": puzzle.board.grid,
        }
    )


def as_text(question: Question, answer: Answer, legend: str) -> str:
    puzzle, position = question
    lines = [
        *diagram.draw(puzzle, position),
        "",
        *([f"Read {legend}."] if legend else []),
        f"{capitalised(answer.verdict)}. {answer.reason}",
    ]
    moves = write_moves(puzzle.board, answer.jumps)
    lines += [""] * bool(moves) + [f"{number:3}. {move}" for number, move in enumerate(moves, 1)]
    return "\n".join(lines)
