"""Puts a peg game together."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.pegs.coach import PegCoach
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.rules import PegRules
from pegwaterloo.control.games.pegs.view import PegView
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position


def peg_parts(context: Context, saved: SavedGame) -> Parts[Position, Jump]:
    puzzle = sharecode.decode(saved.start, saved.name)
    controller = PegController(puzzle.start)
    coach = PegCoach(puzzle)
    return Parts(PegRules(puzzle), controller, PegView(context, controller, coach), coach)
