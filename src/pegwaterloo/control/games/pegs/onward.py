"""Where a won game leads."""

from contextlib import suppress
from itertools import pairwise

from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import FIGURES, built_in
from pegwaterloo.control.archive import WON, Archive
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.play.parts import Sequel
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import board_name

_EASIEST_FIRST = (
    "triangle", "triangle21", "english", "diagonal", "hexagon",
    "european", "asymmetric", "wiegleb", "diamond",
)  # fmt: skip


def sequel_to(
    context: Context, puzzle: Puzzle, assisted: bool, is_first_win: bool
) -> Sequel | None:
    if rung := ladder.rung_above(puzzle):
        return _another("puzzle", "for the next puzzle", rung.puzzle)
    if figure := dict(pairwise(FIGURES)).get(puzzle.name):
        return _another("figure", "for the next figure", built_in(figure))
    if assisted or not puzzle.clears_the_board:
        return None
    board = board_name(puzzle.board) or ""
    if board == "english" and is_first_win:
        return Sequel("next", "to learn to win from any start", lambda: _lesson(context))
    harder = dict(pairwise(_EASIEST_FIRST)).get(board, "english")
    return _another("board", f"for another board: {harder}", built_in(harder))


def _another(kind: str, invitation: str, puzzle: Puzzle) -> Sequel:
    return Sequel(f"next {kind}", invitation, lambda: play_puzzle(puzzle))


def _lesson(context: Context) -> Open:
    from pegwaterloo.control import course  # an ordinary game should not wait for it

    return course.begin(context, "spot")


def has_cleared(archive: Archive, board: Board) -> bool:
    """Whether the player has won on this board from a full start, with no help."""
    for _, saved in archive.bests():
        if saved.game == "pegs" and saved.result == WON and not saved.assisted:
            with suppress(InputError):
                puzzle = sharecode.decode(saved.start)
                if puzzle.board == board and puzzle.clears_the_board:
                    return True
    return False
