"""Where a won game leads."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import FIGURES, built_in
from pegwaterloo.control.pegs import exercise
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.engine.pegs.standard import board_name

# From the easiest.
_BOARDS: tuple[str, ...] = "triangle", "triangle21", "english", "diagonal", "hexagon"
_BOARDS += "european", "asymmetric", "wiegleb", "diamond"


class Sequel(NamedTuple):
    label: str
    invitation: str  # follows "Press Enter"
    game: Callable[[], PegGame]


def sequel_to(game: PegGame) -> Sequel | None:
    context, name = game.context, board_name(game.puzzle.board)
    if rung := ladder.rung_above(game.puzzle):
        return Sequel(
            "next puzzle", "for the next puzzle", lambda: PegGame.of(context, rung.puzzle)
        )
    if figure := dict(pairwise(FIGURES)).get(game.puzzle.name):
        return Sequel(
            "next figure", "for the next figure", lambda: PegGame.of(context, built_in(figure))
        )
    if game.assisted or not game.puzzle.clears_the_board:
        return None
    if name == "english" and game.is_first_win:
        return Sequel(
            "next", "to learn to win from any start", lambda: exercise.begin(context, "spot")
        )
    after = dict(pairwise(_BOARDS)).get(name or "", "english")
    return Sequel(
        "next board", f"for another board: {after}", lambda: PegGame.of(context, built_in(after))
    )
