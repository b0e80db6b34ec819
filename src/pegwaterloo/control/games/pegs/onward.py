"""Where a won game leads."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import FIGURES, built_in
from pegwaterloo.control import course
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.screen import Play
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name

_EASIEST_FIRST = (
    "triangle", "triangle21", "english", "diagonal", "hexagon",
    "european", "asymmetric", "wiegleb", "diamond",
)  # fmt: skip


class Sequel(NamedTuple):
    label: str
    invitation: str  # follows "Press Enter"
    open: Callable[[], Play]


def sequel_to(game: PegGame) -> Sequel | None:
    context = game.context

    def opener(puzzle: Puzzle) -> Callable[[], Play]:
        return lambda: play_puzzle(puzzle)

    if rung := ladder.rung_above(game.puzzle):
        return Sequel("next puzzle", "for the next puzzle", opener(rung.puzzle))
    if figure := dict(pairwise(FIGURES)).get(game.puzzle.name):
        return Sequel("next figure", "for the next figure", opener(built_in(figure)))
    if game.assisted or not game.puzzle.clears_the_board:
        return None
    board = board_name(game.puzzle.board) or ""
    if board == "english" and game.is_first_win:
        invitation = "to learn to win from any start"
        return Sequel("next", invitation, lambda: course.begin(context, "spot"))
    harder = dict(pairwise(_EASIEST_FIRST)).get(board, "english")
    return Sequel("next board", f"for another board: {harder}", opener(built_in(harder)))
