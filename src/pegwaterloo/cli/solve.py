"""`pegwaterloo solve`."""

import json
import os
import sys
import time

from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse
from pegwaterloo.cli.options import Options
from pegwaterloo.cli.puzzles import puzzle_from
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS
from pegwaterloo.engine.pegs.catalogue import board_name
from pegwaterloo.engine.pegs.notation.moves import play_moves, write_moves
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question
from pegwaterloo.engine.wording import capitalised, counted

_EXIT_STATUS = {"winnable": 0, "lost": 1, "unknown": 3}


def solve(options: Options) -> int:
    puzzle = puzzle_from(options)
    question = Question(puzzle, play_moves(puzzle.start, options.moves))
    progress = _Progress()
    try:
        answer = analyse(question, options.seconds, MEMORY_IN_SOLVE, progress.show)
    finally:
        progress.erase()
    print(_as_json(question, answer) if options.json else _as_text(question, answer))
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


def _as_json(question: Question, answer: Answer) -> str:
    puzzle, position = question
    return json.dumps(
        {
            "verdict": answer.verdict,
            "jumps": [puzzle.board.jump_name(jump) for jump in answer.jumps],
            "reason": answer.reason,
            "picture": position.picture(),
            "finish": puzzle.finish_name,
        }
    )


def _as_text(question: Question, answer: Answer) -> str:
    puzzle, position = question
    shape = capitalised(board_name(puzzle.board) or "custom")
    lines = [
        f"{shape} board, {counted(position.pegs_left, 'peg')}, finish {puzzle.goal}",
        "",
        *_diagram(position),
        "",
        f"{capitalised(answer.verdict)}. {answer.reason}",
    ]
    moves = write_moves(puzzle.board, answer.jumps)
    lines += [""] * bool(moves) + [f"{number:3}. {move}" for number, move in enumerate(moves, 1)]
    return "\n".join(lines)


def _diagram(position: Position) -> list[str]:
    rows = [f"{number:2}  {' '.join(row)}" for number, row in enumerate(position.picture(), 1)]
    return [f"    {' '.join(COLUMN_LETTERS[: position.board.width])}", *rows]
