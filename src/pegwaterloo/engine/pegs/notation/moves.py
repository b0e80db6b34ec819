"""Moves as text: d2-d4, d2d4, D2 -> D4, runs such as d7-d5-f5, and on a triangle 4-1."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation.text import MAX_BYTES, plain
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import quoted

_LINK = r"(?:-{1,9}>?|=?>|→|⇒|x|(?:in|on)?to|over|:(?=[a-z]\d))"
_CELL = r"[a-wyz][0-9]{1,2}(?![0-9])"
# Not any word: "undo" or "left" changes what the holes beside it mean.
_IDLE_WORD = (
    r"(?:from|the|a|peg|marble|tee|hole|position|in|at|on|and|then|next|first|finally|i|play(?:ed)?"
    r"|go(?:es)?|land(?:s|ing)?|move[sd]|jumped|(?:move|jumps?)(?! *\d))\b"
)
# Left for `re` to compile when first used, since every game loads this module at start-up.
_TOKEN = (
    r"(?P<gap>(?:^|\n)[ \t]*[-*•](?=\s)|(?<!\S)[*•](?=\s)"
    rf"|{_IDLE_WORD}|[\s,;|.:()\[\]\"']|>>+|jumps\b)"
    rf"|(?P<link>{_LINK})|(?P<cell>{_CELL})"
    r"|(?P<word>move\s*|jump\s*|#)?(?P<number>[0-9]{1,4})(?![0-9])"
    r"|(?P<other>[^\s,;]+)"
)
_COORDINATES = rf"[(\[]\d+, ?\d+[)\]]\s*{_LINK}"


def read_moves(position: Position, text: str) -> list[Jump]:
    """The jumps in some written moves. A bad one is reported with its number."""
    if len(text) > MAX_BYTES:
        raise NotationError(f"the moves are longer than {MAX_BYTES // 1024} KiB")
    board, jumps = position.board, []
    for number, names in enumerate(_moves(board, plain(text).lower()), 1):
        try:
            for source, landing in pairwise(_stops(board, names)):
                jumps.append(position.jump_between(source, landing))
                position = position.after(jumps[-1])
        except InputError as error:
            raise type(error)(f"move {number}, {quoted('-'.join(names))}: {error}") from None
    return jumps


def _moves(board: Board, text: str) -> Iterator[list[str]]:
    """The holes of each move, as written. Two with only a space between them are a move too."""
    number, move, is_linked, end_of_cell = 1, list[str](), False, -1
    if coordinates := re.search(_COORDINATES, text):
        raise _not_a_move(board, 1, coordinates[0], "the axes of these pairs are unknown; ")
    for token in re.finditer(_TOKEN, text):
        is_open = bool(move) and (is_linked or _lacks_a_landing(board, move))
        if token["gap"] or (
            token["number"] and not is_open and _is_numbering(board, token, number + bool(move))
        ):
            continue
        if token["link"] and move:
            is_linked = True
            continue
        is_hole = token["cell"] or (token["number"] and board.is_numbered)
        if move and not is_open and token.start() != end_of_cell:
            yield move
            number, move = number + 1, []
        if not is_hole:
            why = "bare numbers do not name holes on this board; " if token["number"] else ""
            raise _not_a_move(board, number, " ".join([*move, token[0]]), why)
        move.append(token["number"] or token[0])
        is_linked, end_of_cell = False, token.end()
    if len(move) == 1 or is_linked:
        raise _not_a_move(board, number, "-".join(move) + "-" * is_linked)
    if move:
        yield move


def _is_numbering(board: Board, token: re.Match[str], expected: int) -> bool:
    """Whether a number only counts the move that follows it."""
    rest = token.string[token.end() : token.end() + 40]
    if token["word"] and board.is_numbered and not re.match(rf"[.):]|\W*{_CELL}", rest):
        # "move 2 6-4" counts, and "move 2 to 7" names a hole.
        return int(token["number"]) == expected and bool(re.match(r" +(- )?(from|\d+\D+\d)", rest))
    if token["word"] or re.match(rf"[.):]\s*(from|\d)|[.):,;\t ]*(from )?{_CELL}", rest):
        return bool(re.match(r"\W*\w", rest)) and not re.match(r"\.\d", rest)
    return int(token["number"]) == expected and bool(re.match(rf"\.\s*$| +\d+ *{_LINK}", rest))


def _stops(board: Board, names: list[str]) -> list[int]:
    """The holes that the peg stands in. People also name the one that it jumps over."""
    stops: list[int] = []
    for name in names:
        stops.append(board.hole(name))
        if len(stops) > 2 and tuple(stops[-3:]) in board.jumps:
            del stops[-2]
    return stops


def _lacks_a_landing(board: Board, names: list[str]) -> bool:
    try:
        stops = _stops(board, names)
    except NotationError:
        return len(names) == 1
    return len(stops) == 1 or any(jump[:2] == tuple(stops[-2:]) for jump in board.jumps)


def _not_a_move(board: Board, number: int, text: str, why: str = "") -> NotationError:
    like = "a3-a1 or 4-1" if board.is_numbered else "d2-d4, with a1 at the top left"
    return NotationError(
        f"move {number}, {quoted(text)}: {why}write a jump as two holes, like {like}"
    )


def write_moves(board: Board, jumps: Sequence[Jump]) -> list[str]:
    """One string for each move, with a peg's run of jumps joined up."""
    moves: list[str] = []
    for at, jump in enumerate(jumps):
        if at and jumps[at - 1].landing == jump.source:
            moves[-1] += f"-{board.name(jump.landing)}"
        else:
            moves.append(board.jump_name(jump))
    return moves
