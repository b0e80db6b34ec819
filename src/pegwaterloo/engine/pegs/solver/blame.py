"""Where a game was lost, from the verdicts on the positions that it went through."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver.verdicts import Verdict


class Blame(NamedTuple):
    """Where a game was lost, as places in its history."""

    last_winnable: int | None
    first_lost: int
    untried: int | None  # a place between the two that the solver should look at next

    @property
    def is_exact(self) -> bool:
        return self.last_winnable == self.first_lost - 1


def blame(verdicts: Sequence[Verdict | None]) -> Blame:
    """Find where a game was lost. None stands for a position not yet asked about."""
    lost = verdicts.index("lost") if "lost" in verdicts else len(verdicts)
    winnable = max((at for at in range(lost) if verdicts[at] == "winnable"), default=None)
    between = range(0 if winnable is None else winnable + 1, lost)
    # Fewer pegs make a quicker proof, so walk back. Past a position that was too hard, more
    # proofs of loss are unlikely, and halving finds the last winnable one in few tries.
    too_hard = [at for at in between if verdicts[at] == "unknown"]
    if not too_hard:
        return Blame(winnable, lost, between[-1] if between else None)
    earlier = range(between.start, too_hard[0])
    return Blame(winnable, lost, earlier[len(earlier) // 2] if earlier else None)


def post_mortem(blame: Blame, board: Board, played: Sequence[Jump], better: Jump | None) -> str:
    """Say how a game was lost. `better` is a jump that wins from its last winnable position."""
    kept, last = blame.last_winnable, count_moves(played[: blame.first_lost])
    if blame.first_lost == 0:
        return "This puzzle could not be won from the start."
    if kept is None or better is None:
        return f"It was lost by move {last}; the solver is not sure before that."
    first, slip, cure = (
        count_moves(played[: kept + 1]),
        *map(board.jump_name, (played[kept], better)),
    )
    if blame.is_exact:
        return f"In move {first}, {slip} threw it away; {cure} would have kept it."
    span = f"move {first}" if first == last else f"one of moves {first} to {last}"
    return f"It was thrown away in {span}; {cure} in place of {slip} would have kept it."
