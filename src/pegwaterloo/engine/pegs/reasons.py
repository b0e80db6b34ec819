"""Plain reasons for a loss: what each claims, the holes to mark, and the words for it."""

from typing import Literal, NamedTuple

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.wording import listed

_COLOURS = "ABC"
_MOST_NAMED = 5  # holes in one sentence


class Reason(NamedTuple):
    """Why a position is lost. Sets of holes are bits, as a position's pegs are."""

    kind: Literal["parity", "stranded", "count", "dilemma"]
    slant: int = 0  # of the colouring that shows parity
    stranded: int = 0
    plus: int = 0
    minus: int = 0
    holes: int = 0  # of a dilemma: no line leaves them all empty while the finish is full
    # For each of those holes in turn, a line that empties all the others with the finish full.
    near_misses: tuple[tuple[Jump, ...], ...] = ()

    def count(self, pegs: int) -> int:
        return (pegs & self.plus).bit_count() - (pegs & self.minus).bit_count()


def marks(reason: Reason, position: Position, goal: Goal) -> list[tuple[str, str, list[int]]]:
    """Each set of holes to draw, after its name in a legend and its sign."""
    if reason.kind == "parity":
        painted = zip(_COLOURS, colours(goal.board, reason.slant), strict=True)
        sets = [(f"colour {sign}", sign, holes) for sign, holes in painted]
    else:
        sets = [
            ("stranded", "!", reason.stranded),
            ("plus", "+", reason.plus),
            ("minus", "-", reason.minus),
        ]
    return [(name, sign, position.board.holes_in(holes)) for name, sign, holes in sets if holes]


def explain(reason: Reason, position: Position, goal: Goal) -> str:
    words = {"parity": _parity, "stranded": _stranded, "count": _count}
    return words[reason.kind](reason, position, goal)


def colours(board: Board, slant: int) -> list[int]:
    """The holes of each of the three colours, which take turns along the diagonals."""
    painted = [(row + slant * column) % 3 for row, column in board.cells]
    return [sum(1 << hole for hole in board.holes if painted[hole] == at) for at in range(3)]


def odd_one_out(board: Board, slant: int, pegs: int) -> int | None:
    """The colour with an odd count where the others are even, or the other way round."""
    odd = [(pegs & holes).bit_count() % 2 for holes in colours(board, slant)]
    return next((at for at in range(3) if odd.count(odd[at]) == 1), None)


def _parity(reason: Reason, position: Position, goal: Goal) -> str:
    def counts(pegs: int) -> str:
        return ", ".join(str((pegs & c).bit_count()) for c in colours(goal.board, reason.slant))

    rule = f"A, B, C hold {counts(position.pegs)} pegs. Each jump flips odd and even in all three"
    if goal.pegs:
        rule += f", so they never reach the goal's {counts(goal.pegs)}."
        if goal.is_figure:
            return rule
        others = [goal.board.name(hole) for hole in possible_finishes(position)]
        if not others:
            return f"{rule} One peg cannot be left anywhere."
        if len(others) > _MOST_NAMED:
            return f"{rule} One peg might end elsewhere, such as {listed(others[:2], 'or')}."
        return f"{rule} One peg could end only in {listed(others, 'or')}."
    last = odd_one_out(goal.board, reason.slant, position.pegs)
    if last is None:
        return f"{rule}, so they stay all odd or all even. One peg alone would be 1, 0, 0."
    if not colours(goal.board, reason.slant)[last]:
        return f"{rule}, so the last peg must be on {_COLOURS[last]}. No hole has that colour."
    return (
        f"{rule}, so the last peg must be on {_COLOURS[last]}. "
        "Colouring the other diagonals rules out each such hole."
    )


def _stranded(reason: Reason, position: Position, goal: Goal) -> str:
    names = list(map(goal.board.name, goal.board.holes_in(reason.stranded)))
    if len(names) == 1:
        pegs = f"The peg in {names[0]} is"
    elif len(names) <= _MOST_NAMED:
        pegs = f"The pegs in {listed(names)} are"
    else:
        pegs = f"The {len(names)} marked pegs are"
    if position.jumps():
        they = "it" if len(names) == 1 else "they"
        cause = f"however you play, {they} can never jump or be jumped"
    else:
        cause = "no jump is left"
    if not goal.pegs and len(names) == 1:
        return f"{pegs} stranded: {cause}. The last peg to jump will be left as well."
    if goal.is_figure:
        return f"{pegs} stranded outside the figure: {cause}."
    return f"{pegs} stranded: {cause}. The goal is {goal.words}."


def _count(reason: Reason, position: Position, goal: Goal) -> str:
    if not reason.plus:
        what = "Count minus one for each peg on -"
    elif reason.minus:
        what = "Count the pegs on +, less the pegs on -"
    else:
        what = "Count the pegs on +"
    needed = min(map(reason.count, goal.endings(position)))
    if not goal.pegs:
        end = f"one peg, in any hole where it could end, needs at least {needed}"
    else:
        end = f"{'the figure' if goal.is_figure else goal.words} needs {needed}"
    now = reason.count(position.pegs)
    return f"{what}. No jump can raise that count. It is {now} now, and {end}."
