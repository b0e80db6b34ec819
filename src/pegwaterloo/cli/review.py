"""`pegwaterloo review`: where it opens, and what it prints with --json."""

import json
import os
import sys
from collections.abc import Callable, Hashable
from contextlib import suppress

from pegwaterloo import analysis
from pegwaterloo.cli.options import Options
from pegwaterloo.cli.sources import contents
from pegwaterloo.control import game_lines, saved_games
from pegwaterloo.control.destinations import Review
from pegwaterloo.control.play.answers import Better, Wait
from pegwaterloo.control.play.kind import Written
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.notation.text import decoded
from pegwaterloo.engine.waterloo.tactics import OUTLOOK_NAMES
from pegwaterloo.session import Session
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store


def review_screen(options: Options) -> Callable[[Context], Open]:
    line = _line(options)
    if options.line == ["-"]:
        _take_keys_from_the_terminal()
    return lambda context: Open(Review(line.saved, []), line.remark)


def print_review(options: Options) -> None:
    saved, spelling, _ = _line(options)
    game, parts = saved_games.opened(
        Session(Store(store_path(), is_in_play=False)).app.context, saved
    )
    assert isinstance(parts, Parts), "a lesson has no line"
    coach = parts.coach

    def work_out(question: Hashable) -> None:
        coach.learn(question, analysis.answer(question, lambda examined: True))

    def answer_to(slip: int) -> Better:
        while isinstance(better := coach.better(game, slip), Wait):
            work_out(better.question)
        return better

    while question := (judgement := coach.judgement(game)).question:
        work_out(question)
    if judgement.trouble:
        raise InputError(judgement.trouble)
    answers = {at: answer_to(at) for at in judgement.slips(range(saved.played))}
    moves = [
        {
            "move": move,
            "slip": judged.is_slip,
            "better": parts.rules.write_move(answers[at].move) if at in answers else None,
            "outlook": OUTLOOK_NAMES[judged.outlook],
            "estimate": judged.estimate,
            "habit": answers[at].habit if at in answers else None,
        }
        for at, (move, judged) in enumerate(zip(saved.moves_played, judgement.moves, strict=True))
    ]
    read_as = {"spelling": spelling} if spelling else {}
    print(json.dumps({"game": saved.game, "moves": moves, **read_as}))


def _line(options: Options) -> Written:
    if options.line == ["-"]:
        return game_lines.read(decoded(contents("-", "standard input")))
    return game_lines.read(" ".join(options.line))


def _take_keys_from_the_terminal() -> None:
    """The line has used up standard input."""
    if os.isatty(1):
        with suppress(OSError), open("CONIN$" if sys.platform == "win32" else "/dev/tty") as keys:
            os.dup2(keys.fileno(), 0)
