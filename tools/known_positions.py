"""Positions to try the solver on: those in tests/data/truth, and those of random play."""

import json
from random import Random

from bootstrap import ROOT
from pegwaterloo.engine.pegs.catalogue import built_in, with_vacancy
from pegwaterloo.engine.pegs.notation.moves import read_moves
from pegwaterloo.engine.pegs.position import Position, Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question
from referee import Referee

SETS = ("central-game", "single-vacancy", "midgame", "midgame-hard")
_FOLDER = ROOT / "tests" / "data" / "truth"


def play_moves(position: Position, text: str) -> Position:
    return position.after_all(read_moves(position, text))


def cases(name: str) -> list[tuple[Question, str]]:
    lines = (_FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [(_question(case), case["verdict"]) for case in map(json.loads, lines)]


def _question(case: dict) -> Question:
    if "picture" in case:
        puzzle = Puzzle("", Position.from_picture(case["picture"]), None)
    else:
        puzzle = built_in(case["board"])
    if "vacancy" in case:
        puzzle = with_vacancy(puzzle, puzzle.board.hole(case["vacancy"]))
    finish = None if case["finish"] == "any" else puzzle.board.hole(case["finish"])
    return Question(puzzle._replace(finish=finish), play_moves(puzzle.start, case.get("moves", "")))


def play_at_random(position: Position, dice: Random, down_to: int = 1) -> Position:
    """Jump at random until so many pegs are left, or no jump is."""
    while position.pegs_left > down_to and (jumps := position.jumps()):
        position = position.after(dice.choice(jumps))
    return position


def referee_for(question: Question) -> Referee:
    puzzle, position = question
    return Referee(position.picture(), puzzle.finish_name, puzzle.board.triangular)


def replays(question: Question, answer: Answer) -> bool:
    return referee_for(question).accepts(map(question.puzzle.board.jump_name, answer.jumps))
