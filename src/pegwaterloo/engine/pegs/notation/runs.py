"""From the parts of one written move to the holes that its peg stands in."""

from enum import Enum, auto
from typing import NamedTuple

from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.grid import DIAGONAL, DOWN, LEFT, RIGHT, TRIANGULAR, UP, Step
from pegwaterloo.engine.pegs.notation.naming import Naming

WAYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


class Role(Enum):
    STOP = auto()  # a hole with no more said of it
    OVER = auto()  # a hole after "over"
    TAKEN = auto()  # a hole in brackets, or after a word such as "taking"
    WAY = auto()  # one of WAYS


class Part(NamedTuple):
    role: Role
    text: str


def written(parts: list[Part]) -> str:
    """A move, for a message."""
    joints = {Role.STOP: "-", Role.OVER: " over ", Role.TAKEN: " taking ", Role.WAY: " "}
    return parts[0].text + "".join(joints[part.role] + part.text for part in parts[1:])


def stops_of(parts: list[Part], naming: Naming) -> list[int]:
    """The holes that the peg stands in. Whatever else is said of a jump must agree with it."""
    board = naming.board
    stops = [naming.hole(parts[0].text)]
    is_implied = False  # the last stop was worked out, so that it may yet be named
    is_by_over = False  # the last jump was written with "over", so that the next may be
    for at, part in enumerate(parts[1:], 1):
        if part.role is Role.WAY:
            if len(stops) > 1 and (not is_implied or board.grid == DIAGONAL):
                raise NotationError(f"'{part.text}' may or may not be one more jump; name its hole")
            stops.append(_landing(board, stops[-1], _step_of(part.text, board)))
            is_implied = True
            continue
        hole = naming.hole(part.text)
        if part.role is Role.STOP:
            if not is_implied:
                stops.append(hole)
                # The middle one of three in a line is the hole jumped over.
                is_by_over = len(stops) > 2 and _is_between(board, *stops[-3:])
                if is_by_over:
                    del stops[-2]
            elif hole != stops[-1]:
                raise _wrong_landing(naming, stops, hole, parts[at - 1])
            is_implied = False
            continue
        if len(stops) > 1:
            if _is_between(board, stops[-2], hole, stops[-1]):
                continue
            goes_on = at + 1 < len(parts) and parts[at + 1].role is Role.STOP
            if part.role is Role.TAKEN or not (is_by_over or goes_on):
                raise _not_between(board, stops[-2], hole, stops[-1])
        step = step_between(board, stops[-1], hole)
        stops.append(_landing(board, stops[-1], step) if step else hole)
        is_implied = step is not None
        is_by_over = True
    return stops


def step_between(board: Board, hole: int, other: int) -> Step | None:
    """The step to a neighbour along a line of play."""
    return next((step for step in board.grid.steps if board.neighbour(hole, step) == other), None)


def _is_between(board: Board, source: int, over: int, landing: int) -> bool:
    step = step_between(board, source, over)
    return step is not None and board.neighbour(over, step) == landing


def _step_of(way: str, board: Board) -> Step:
    if board.grid == TRIANGULAR and WAYS[way] in (UP, DOWN):
        raise NotationError(f"two ways lead {way} on this grid; name the hole")
    return WAYS[way]


def _landing(board: Board, source: int, step: Step) -> int:
    landing = board.neighbour(source, step, 2)
    if landing is None:
        raise IllegalMoveError(f"{board.name(source)} would jump off the board")
    return landing


def _wrong_landing(naming: Naming, stops: list[int], said: int, before: Part) -> NotationError:
    board = naming.board
    source, landing = stops[-2:]
    if before.role is Role.WAY:
        return NotationError(f"that way leads to {board.name(landing)}, not {board.name(said)}")
    over = naming.hole(before.text)
    return _not_between(board, source, over, said)


def _not_between(board: Board, source: int, over: int, landing: int) -> NotationError:
    return NotationError(
        f"{board.name(over)}, said to be jumped over, "
        f"is not between {board.name(source)} and {board.name(landing)}"
    )
