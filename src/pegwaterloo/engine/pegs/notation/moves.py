"""Moves as text: d2-d4, d2d4, D2 -> D4, runs such as d7-d5-f5, numbered or not."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation.text import MAX_BYTES, plain
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import quoted

_LINK = r"(?:-+>?|=?>|→|⇒|x|to)"
_CELL = r"[a-wyz][0-9]{1,2}(?![0-9])"
_TOKEN = re.compile(
    rf"(?P<cells>{_CELL}(?:(?:\s*{_LINK}\s*|:)?{_CELL})*)"
    r"|(?:move\s*|jump\s*|#)?[0-9]+[.):]?(?=[\s,;a-z]|$)"  # numbering
    r"|[\s,;|.()\[\]\"']+|(?<!\S)[-*•](?=\s)"
    r"|(?P<other>[^\s,;]+)"
)


def play_moves(position: Position, text: str) -> Position:
    """The position after some written moves. A bad one is reported with its number."""
    if len(text) > MAX_BYTES:
        raise NotationError(f"the moves are longer than {MAX_BYTES // 1024} KiB")
    for number, cells in enumerate(_moves(plain(text).lower()), 1):
        try:
            for source, landing in pairwise(map(position.board.hole, cells)):
                position = position.after(position.jump_between(source, landing))
        except InputError as error:
            raise type(error)(f"move {number}, {quoted('-'.join(cells))}: {error}") from None
    return position


def _moves(text: str) -> Iterator[list[str]]:
    """The cells of each move. Two cells with only a space between them are a move too."""
    number, lone = 1, list[str]()
    for token in _TOKEN.finditer(text):
        if token["other"]:
            raise _not_a_move(number, " ".join([*lone, token["other"]]))
        cells = re.findall(_CELL, re.sub("to", "-", token["cells"] or ""))
        if lone and len(cells) > 1:
            break
        lone += cells
        if len(lone) > 1:
            yield lone
            number, lone = number + 1, []
    if lone:
        raise _not_a_move(number, lone[0])


def _not_a_move(number: int, text: str) -> NotationError:
    return NotationError(f"move {number}, {quoted(text)}: write a jump as two holes, like d2-d4")


def write_moves(board: Board, jumps: Sequence[Jump]) -> list[str]:
    """One string for each move, with a peg's run of jumps joined up."""
    moves: list[str] = []
    for at, jump in enumerate(jumps):
        if at and jumps[at - 1].landing == jump.source:
            moves[-1] += f"-{board.name(jump.landing)}"
        else:
            moves.append(board.jump_name(jump))
    return moves
