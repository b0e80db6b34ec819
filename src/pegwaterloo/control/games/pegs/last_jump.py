"""Choosing the last jump of an exercise that is planned from its finish."""

import re

from pegwaterloo.control.events import Click, Event, Paste, Press
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.exercise import Exercise
from pegwaterloo.control.games.pegs.mode import Holding, Idle, Mode
from pegwaterloo.engine.pegs.board import Jump


def named_by(game: Exercise, mode: Mode, event: Event) -> Jump | None:
    """The last jump that an event picks, by its peg or by its name, before the first is made."""
    if not game.may_choose:
        return None
    board = game.puzzle.board
    match event:
        case Paste(text):
            holes = re.findall(r"[a-z]\d+|[^\s-]", text.lower())
        case Press(keys.CHOOSE) if not isinstance(mode, Holding):
            holes = [board.name(game.cursor)]
        case Click(int(hole)):
            holes = [board.name(hole)]
        case _:
            return None
    for jump in game.task.last_jumps:
        source = board.name(jump.source)
        if holes in ([source], [source, board.name(jump.landing)]):
            return jump
    return None


def choose(game: Exercise, last: Jump) -> Mode:
    """Plan for this last jump, unless no packages lead to it."""
    board = game.puzzle.board
    name = board.jump_name(last)
    kept = f"{board.name(last.source)} and {board.name(last.over)}"
    game.cursor = last.source
    if last not in game.good_last_jumps:
        return Idle(f"{name} cannot be last: no packages clear all but {kept}.")
    game.chosen = last
    game.followed = None
    return Idle()
