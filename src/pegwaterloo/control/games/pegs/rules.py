"""A peg game's start, moves and result."""

from pegwaterloo.control.archive import LOST, WON, SavedGame
from pegwaterloo.control.destinations import Edit, Start
from pegwaterloo.control.history import History
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.screen import Open, Play
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import read_moves
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle

PegGame = Game[Position, Jump]
PegHistory = History[Position, Jump]


def play_puzzle(puzzle: Puzzle, remark: str = "", resumes: bool = True) -> Play:
    """Open the unfinished game of this puzzle, or else a new one."""
    saved = SavedGame("pegs", puzzle.name, sharecode.encode(puzzle))
    return Play(Start(saved, resumes=resumes), remark)


class PegRules(Rules[Position, Jump]):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def start(self, saved: SavedGame) -> Position:
        return self._puzzle.start

    def is_won(self, position: Position) -> bool:
        return self._puzzle.goal.is_met(position)

    def result(self, position: Position) -> str:
        if self.is_won(position):
            return WON
        return LOST if self._puzzle.goal.ends_play(position) else ""

    def read_move(self, position: Position, name: str) -> Jump:
        source, _, landing = name.partition("-")
        return position.jump_between(position.board.hole(source), position.board.hole(landing))

    def write_move(self, move: Jump) -> str:
        return self._puzzle.board.jump_name(move)

    def split_moves(self, position: Position, text: str) -> list[str]:
        jumps = read_moves(position, text)
        for jump in jumps:
            if self.is_over(position):  # a figure or a lesson ends while jumps are left
                raise IllegalMoveError(f"the game would be over before {self.write_move(jump)}")
            position = position.after(jump)
        return [self.write_move(jump) for jump in jumps]

    def scored(self, saved: SavedGame, history: PegHistory) -> SavedGame:
        return saved._replace(
            result=self.result(history.now),
            pegs_left=history.now.pegs_left,
            move_count=count_moves(history.played),
        )


def in_editor(puzzle: Puzzle, history: PegHistory) -> Open:
    return Open(Edit(Puzzle(OWN if history.at else puzzle.name, history.now, puzzle.goal)))
