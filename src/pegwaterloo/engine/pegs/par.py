"""Par: the fewest moves known to win a puzzle."""

from typing import NamedTuple

from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.par_lines import LINES
from pegwaterloo.engine.pegs.puzzle import Puzzle


class Par(NamedTuple):
    moves: int
    is_proved: bool  # else it is only the best known

    def __str__(self) -> str:
        return f"{self.moves}" if self.is_proved else f"{self.moves} (best known)"


# By share code, for the built-in games and the ladder.
PARS = {code: Par(line.count(" ") + 1, is_proved) for code, (is_proved, line) in LINES.items()}


def shipped_line(puzzle: Puzzle) -> tuple[Jump, ...]:
    """A win at par, or no jumps if none is shipped."""
    _, line = LINES.get(sharecode.encode(puzzle), (False, ""))
    return puzzle.board.jumps_named(line)
