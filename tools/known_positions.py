"""Positions to try the solver on: those in tests/data/truth, and those of random play."""

import json
import math
import time
from pathlib import Path
from random import Random
from typing import Any

from bootstrap import ROOT
from pegwaterloo.analysis import MEMORY_IN_SOLVE, analyse
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.notation.moves import read_moves
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from pegwaterloo.engine.pegs.variations import with_vacancy
from referee import Referee

SETS = ("central-game", "single-vacancy", "midgame", "midgame-hard")
_FOLDER = ROOT / "tests" / "data" / "truth"


def play_moves(position: Position, text: str) -> Position:
    return position.after_all(read_moves(position, text))


def cases(name: str, field: str = "") -> list[tuple[Question, Any]]:
    """Each question in a set, or in a file like one, with a field: its verdict, pegs or moves."""
    path = Path(name) if name.endswith(".jsonl") else _FOLDER / f"{name}.jsonl"
    rows = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    field = field or next(each for each in ("verdict", "pegs", "moves") if each in rows[0])
    return [(_question(row), row[field]) for row in rows if field in row]


def _question(case: dict) -> Question:
    if "picture" in case:
        start = Position.from_picture(case["picture"], GRIDS[case.get("grid", "square")])
        puzzle = Puzzle("", start, Goal(start.board))
    else:
        puzzle = built_in(case["board"])
    if "vacancy" in case:
        puzzle = with_vacancy(puzzle, puzzle.board.hole(case["vacancy"]))
    goal = Goal.named(puzzle.board, case["finish"])
    played = moves if isinstance(moves := case.get("moves"), str) else ""
    return Question(puzzle._replace(goal=goal), play_moves(puzzle.start, played))


def play_at_random(position: Position, dice: Random, down_to: int = 1) -> Position:
    """Jump at random until so many pegs are left, or no jump is."""
    while position.pegs_left > down_to and (jumps := position.jumps()):
        position = position.after(dice.choice(jumps))
    return position


def best_of(question: Question, aim: Aim, seconds: float = math.inf) -> Answer:
    """The time for the fewest moves, or a plan, includes that of finding a first win."""
    started, needs_win = time.monotonic(), aim in (Aim.FEWEST_MOVES, Aim.PLAN)
    win = analyse(question, seconds, MEMORY_IN_SOLVE).jumps if needs_win else ()
    seconds -= time.monotonic() - started
    return analyse(question._replace(aim=aim, win=win), seconds, MEMORY_IN_SOLVE)


def referee_for(question: Question) -> Referee:
    puzzle, position, *_ = question
    return Referee(position.picture(), puzzle.goal.name, puzzle.board.grid.name)


def replays(question: Question, answer: Answer) -> bool:
    return referee_for(question).accepts(map(question.puzzle.board.jump_name, answer.jumps))
