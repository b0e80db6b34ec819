"""What the peg game says: how it stands, what just happened, and where it went wrong."""

from typing import TYPE_CHECKING

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.controller import Held
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory
from pegwaterloo.control.scene import Phrase
from pegwaterloo.control.screen import Share
from pegwaterloo.control.sentences import Words, joined, press
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.wording import counted

if TYPE_CHECKING:  # a lesson starts without the solver
    from pegwaterloo.control.games.pegs.opinion import Opinion

_LANDING_NOTES = {
    "winnable": "keeps the win",
    "lost": "loses",
    "unknown": "not sure",
}


def news(game: PegGame) -> str:
    """What the last event did to the board."""
    board = game.position.board
    since = game.since
    now = game.history.at
    if since is None or since == now:
        return ""
    jumps = game.history.moves[min(since, now) : max(since, now)]
    moves = write_moves(board, jumps)
    what = moves[0] if len(moves) == 1 else counted(len(moves), "move")
    if now < since:
        change = f"Took back {what}."
    elif len(jumps) == 1:
        change = jumped(board, jumps[0])
    else:
        change = f"Played {what}."
    return change if game.is_over else f"{change} {counted(game.position.pegs_left, 'peg')} left."


def jumped(board: Board, jump: Jump) -> str:
    source, over, landing = map(board.name, jump)
    return f"{source} jumped over {over} to {landing}."


def place(history: PegHistory, at: int) -> str:
    """A place in the history, as it ends a sentence that starts with "Back to"."""
    if not at:
        return "the start"
    jump = history.now.board.jump_name(history.moves[at - 1])
    return f"after {jump}, in move {count_moves(history.moves[:at])}"


def hint(board: Board, jump: Jump, how_to_play: Words = "") -> Phrase:
    how_to_play = how_to_play or press(common.HINT, "again to play it.")
    return joined(f"Hint: {board.jump_name(jump)}.", how_to_play), "hint"


def aiming(board: Board, held: Held, opinion: "Opinion | None" = None) -> str:
    landings = []
    for jump in held.jumps:
        notes = []
        key = keys.slant_key(board, jump)
        if key and not held.is_fork:
            notes.append(f"key {key}")
        if opinion and (known := opinion.verdict_after(jump)):
            notes.append(_LANDING_NOTES[known])
        name = board.name(jump.landing)
        landings.append(f"{name} ({', '.join(notes)})" if notes else name)
    if held.is_fork:
        return f"Left lands in {landings[0]}, Right in {landings[1]}."
    return f"{board.name(held.peg)} can land in {' or '.join(landings)}."


def ending(goal: Goal, game: PegGame) -> str:
    position = game.position
    last = "".join(map(position.board.name, position.peg_holes[:1]))
    if game.is_won:
        feat = "The figure is made" if goal.is_figure else f"One peg in {last}"
        return f"You won! {feat}, in {counted(count_moves(game.history.played), 'move')}."
    if position.pegs_left == goal.size == 1:
        return f"No jumps left. A near miss: one peg in {last}, not {goal.name}."
    return goal.dead_end(position)


def wrong_hole(end: Position) -> str:
    """The words for a line that does not win and leaves one peg. For others there are none."""
    if end.pegs_left != 1:
        return ""
    return f"1 peg, in the wrong hole, {end.board.name(end.peg_holes[0])}"


def share_code(puzzle: Puzzle) -> Share:
    return Share(sharecode.encode(puzzle), "Share code: ")
