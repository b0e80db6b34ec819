"""Reasons for a loss: what each claims, the holes to mark, and the words for it."""

from typing import Literal, NamedTuple

from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.wording import counted, listed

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
            ("never all empty", "!", reason.holes),
            ("plus", "+", reason.plus),
            ("minus", "-", reason.minus),
        ]
    return [(name, sign, position.board.holes_in(holes)) for name, sign, holes in sets if holes]


def legend(reason: Reason, position: Position, goal: Goal) -> dict[str, str]:
    """By sign, what a legend says in place of its name. For a count, what its pegs are for."""
    if reason.kind != "count":
        return {"!": "never cleared"} if reason.holes.bit_count() == 1 else {}
    plus, minus = ((position.pegs & holes).bit_count() for holes in (reason.plus, reason.minus))
    if not _count(reason, position, goal):
        return {"+": f"{plus} counted for", "-": f"{minus} counted against"}
    use = "can fetch" if minus else "can reach the finish"
    return {"+": f"{plus} {use}", "-": f"{minus} to be fetched"}


def explain(reason: Reason, position: Position, goal: Goal) -> str:
    """What a reason means on this board, and for a count the sum that proves it."""
    return f"{meaning(reason, position, goal)} {proof(reason, position, goal)}".strip()


def meaning(reason: Reason, position: Position, goal: Goal) -> str:
    words = {"parity": _parity, "stranded": _stranded, "count": _count, "dilemma": _dilemma}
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
        return f"{pegs} stranded: {cause}. So two pegs at least will be left."
    if goal.is_figure:
        return f"{pegs} stranded outside the figure: {cause}."
    return f"{pegs} stranded: {cause}. The goal is {goal.words}."


def _count(reason: Reason, position: Position, goal: Goal) -> str:
    """Put a count in a player's words. Both follow from no jump raising it.

    If no hole on minus can be jumped over, then no jump adds to the pegs on plus, and a peg leaves
    minus for good only by taking one of them.
    """
    if any(reason.minus >> jump.over & 1 for jump in goal.board.jumps):
        return ""
    ending = min(goal.endings(position), key=reason.count)
    helpers = (position.pegs & reason.plus).bit_count()
    to_keep = (ending & reason.plus).bit_count()
    to_fetch = (position.pegs & reason.minus).bit_count() - (ending & reason.minus).bit_count()
    if helpers < to_keep and goal.is_figure:
        needs = f"The figure needs {counted(to_keep, 'peg')} on +"
        return f"{needs}, and no jump adds to the {helpers} there."
    if helpers < to_keep:
        where = goal.name if goal.pegs else "a hole where the last could end"
        return f"Jumps go two holes at a time, so only a peg on + can get to {where}. None is left."
    if not reason.plus:
        return "A peg on - can never be taken, and can only jump to another -."
    needs = "Fetching a peg on - uses up a peg on +"
    if to_keep:
        needs += f", and the finish needs {to_keep} more"
    return f"{needs}. That takes {to_fetch + to_keep}, and + has {helpers}."


def proof(reason: Reason, position: Position, goal: Goal) -> str:
    """The sum behind a count, for those who want to check it. Other reasons have none."""
    if reason.kind != "count":
        return ""
    if not reason.plus:
        what = "count minus one for each peg on -"
    elif reason.minus:
        what = "count the pegs on +, less the pegs on -"
    else:
        what = "count the pegs on +"
    needed = min(map(reason.count, goal.endings(position)))
    if not goal.pegs:
        end = f"one peg, in any hole where it could end, needs at least {needed}"
    else:
        end = f"{'the figure' if goal.is_figure else goal.words} needs {needed}"
    now = reason.count(position.pegs)
    return f"To check, {what}. No jump can raise that count. It is {now} now, and {end}."


def finish_full(position: Position, goal: Goal) -> str:
    """What a dilemma's holes cannot be emptied with, as it follows "have"."""
    if goal.is_figure:
        return "a peg in each hole of the figure"
    ends = [goal.board.name(ending.bit_length() - 1) for ending in goal.endings(position)]
    if len(ends) > _MOST_NAMED:
        return "a peg where the last could end"
    return f"a peg in {listed(ends, 'or')}{'' if goal.pegs else ', where the last must end'}"


def _dilemma(reason: Reason, position: Position, goal: Goal) -> str:
    names = [goal.board.name(hole) for hole in goal.board.holes_in(reason.holes)]
    finish = finish_full(position, goal)
    if not names:
        return f"However you play, you can never have {finish}."
    if len(names) == 1:
        return f"You can never clear {names[0]} and still have {finish}."
    if len(names) == 2:
        return f"You can clear {listed(names, 'or')}, but never both and still have {finish}."
    some = f"any {len(names) - 1} of {listed(names)}"
    return f"You can clear {some}, but never all {len(names)} and still have {finish}."
