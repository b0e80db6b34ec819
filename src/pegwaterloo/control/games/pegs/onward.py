"""Where a won game leads."""

from contextlib import suppress
from itertools import pairwise

from pegwaterloo.content.catalogue import FIGURES, PATTERNS, built_in
from pegwaterloo.content.daily import DAILY
from pegwaterloo.control.archive import WON, Archive
from pegwaterloo.control.destinations import Page, Practise, ProblemsOf
from pegwaterloo.control.games.pegs.rules import PegGame, play_puzzle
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


def sequel_to(context: Context, puzzle: Puzzle, game: PegGame, is_first_win: bool) -> Sequel | None:
    from pegwaterloo.content import ladder  # only a win needs it

    if rung := ladder.rung_above(puzzle):
        return _another("puzzle", "for the next puzzle", rung.puzzle)
    if puzzle.is_same(ladder.RUNGS[-1].puzzle):
        return Sequel("practice", "for new boards without end", lambda: Open(Practise()))
    for kind, names in (("figure", FIGURES), ("pattern", PATTERNS)):
        if following := dict(pairwise(names)).get(puzzle.name):
            return _another(kind, f"for the next {kind}", built_in(following))
    if game.assisted:
        return None
    if puzzle.name.startswith(DAILY):
        return Sequel("other days", "for the other days", lambda: Open(Page.CALENDAR))
    if not puzzle.clears_the_board:
        return None
    if puzzle.is_same(built_in("english")) and (lesson := _next_lesson(context)):
        return lesson
    board = board_name(puzzle.board) or ""
    if board == "english" and is_first_win:
        invitation = "for the table of all its vacancies and finishes"
        return Sequel("problems", invitation, lambda: Open(ProblemsOf(board)))
    is_on_the_table = board == "english" or (board and not puzzle.is_same(built_in(board)))
    if is_on_the_table and (problem := _next_problem(context, board, game)):
        return _another("problem", "for the next problem", problem)
    harder = dict(pairwise(_EASIEST_FIRST)).get(board, "english")
    return _another("board", f"for another board: {harder}", built_in(harder))


def _next_problem(context: Context, board: str, game: PegGame) -> Puzzle | None:
    from pegwaterloo.control.games.pegs.problems import Problems  # only an ending needs them
    from pegwaterloo.engine.pegs.problems import Problem

    won = Problem(game.history.positions[0].vacancy or 0, game.position.peg_holes[0])
    following = Problems(context.archive, board).next_after(won)
    return following.puzzle(game.position.board) if following else None


def _next_lesson(context: Context) -> Sequel | None:
    """For a player who has come to the central game by way of the course."""
    from pegwaterloo.control import course, progress  # an ordinary game should not wait for them

    lessons = progress.lessons(context.archive)
    if not lessons["names"].is_done or lessons["spot"].is_done:
        return None
    return Sequel("next lesson", "to go on with the course", lambda: course.begin(context, "spot"))


def _another(kind: str, invitation: str, puzzle: Puzzle) -> Sequel:
    return Sequel(f"next {kind}", invitation, lambda: play_puzzle(puzzle))


def has_cleared(archive: Archive, board: Board) -> bool:
    """Whether the player has won on this board from a full start, with no help."""
    for _, saved in archive.bests():
        if saved.game == "pegs" and saved.result == WON and not saved.assisted:
            with suppress(InputError):
                puzzle = sharecode.decode(saved.start)
                if puzzle.board == board and puzzle.clears_the_board:
                    return True
    return False
