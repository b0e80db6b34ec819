"""Moves as text: d2-d4, d2d4, D2 -> D4, runs such as d7-d5-f5, 46*44, 4 over 2 and d2 down."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation.naming import FileNames, Naming, agreed
from pegwaterloo.engine.pegs.notation.runs import WAYS, Part, Role, step_between, stops_of, written
from pegwaterloo.engine.pegs.notation.text import MAX_BYTES, plain
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import quoted

_LINK = r"(?:-{1,9}>?|=?>|→|⇒|x|(?<=\d)\*|(?:in|on)?to|over|:(?=[a-z]\d))"
_WAY = rf"(?:{'|'.join(WAYS)})\b"
_TAKING = r"(?:tak|remov|captur)(?:es?|ing)\b|jumping\b(?! +over)|(?<=[(\[])x"
_CELL = r"(?:[a-wyz][0-9]{1,2}(?![0-9])|(?<![a-z0-9])[0-9]{1,2}[a-o](?![a-z0-9]))"
# Not any word: "undo" or "back" changes what the holes beside it mean.
_IDLE_WORD = (
    r"(?:from|the|a|peg|marble|tee|hole|position|in|at|on|and|then|next|first|finally|i|play(?:ed)?"
    r"|go(?:es)?|land(?:s|ing)?|move[sd]|jump(?:ed|ing)|(?:move|jumps?)(?! *\d))\b"
)
_TOKEN = (
    rf"(?P<taking>{_TAKING})"
    r"|(?P<gap>(?:^|\n)[ \t]*[-*•](?=\s)|(?<!\S)[*•]"
    rf"|{_IDLE_WORD}|[\s,;|.:()\[\]\"']|>>+|jumps\b)"
    rf"|(?P<way>{_WAY})|(?P<link>{_LINK})|(?P<cell>{_CELL})"
    r"|(?P<word>move\s*|jump\s*|#)?(?P<number>[0-9]{1,4})(?![0-9])"
    r"|(?P<other>[^\s,;]+)"
)
_LETTER = r"\b[a-z]\b"
_GOES_ON = (
    rf"[ )\]]*(?:{_IDLE_WORD} *){{0,3}}(?:{_LINK}|{_WAY})"  # after the hole that starts a move
)
_COORDINATES = rf"[(\[]\d+, ?\d+[)\]]\s*{_LINK}"
_DIGITS_IN_PAIRS = r"\W*\d[ ,]+\d\W+\d[ ,]+\d(?:\W+\d)*\W*"
_UNKNOWN_AXES = "the axes of these pairs are unknown; "
_REACH = 40  # how far past a token to look


def read_any(position: Position, text: str) -> list[Jump]:
    """The jumps in some moves, under the one meaning of bare numbers that makes them legal."""
    choices = FileNames(position.board).choices()
    _, jumps = agreed(choices, lambda choice: read_named(position, text, choice.naming))
    return jumps


def read_named(position: Position, text: str, naming: Naming) -> list[Jump]:
    """The jumps in moves that use this naming. A bad one is reported with its number."""
    if len(text) > MAX_BYTES:
        raise NotationError(f"the moves are longer than {MAX_BYTES // 1024} KiB")
    board = position.board
    text = plain(text).lower()
    if coordinates := re.search(_COORDINATES, text):
        raise _not_a_move(board, 1, coordinates[0], _UNKNOWN_AXES)
    try:
        return list(_jumps(position, text, naming))
    except InputError:
        if not board.is_numbered and "-" not in text and re.fullmatch(_DIGITS_IN_PAIRS, text):
            raise _not_a_move(board, 1, text, _UNKNOWN_AXES) from None
        raise


def _jumps(position: Position, text: str, naming: Naming) -> Iterator[Jump]:
    for number, parts in enumerate(_moves(text, naming), 1):
        move = f"move {number}, {quoted(written(parts))}"
        try:
            for part in parts:
                if part.role is not Role.WAY:
                    naming.hole(part.text)  # this error quotes the writer, so is not translated
        except NotationError as error:
            raise NotationError(f"{move}: {error}") from None
        try:
            for source, landing in pairwise(stops_of(parts, naming)):
                jump = position.jump_between(source, landing)
                position = position.after(jump)
                yield jump
        except InputError as error:
            cause = _as_used(naming, parts[0].text).translated(str(error))
            raise type(error)(f"{move}: {cause}") from None


def _as_used(naming: Naming, example: str) -> Naming:
    """The naming, writing numbers if the example is one, so that a reply is in the same terms."""
    numbers = {hole: name for name, hole in naming.holes.items() if name.isdigit()}
    if example.isdigit() and not naming.names[0].isdigit():
        return naming._replace(names=tuple(numbers[hole] for hole in naming.board.holes))
    return naming


def _moves(text: str, naming: Naming) -> Iterator[list[Part]]:
    """The parts of each move, as written. Two holes with only a space between are a move too."""
    board = naming.board
    number = 1
    move: list[Part] = []
    link: Role | None = None  # what a word or a sign has made of the next hole
    end_of_hole = -1
    has_numbers = board.is_numbered or not re.search(_CELL, text)
    # Where the first thing stands in brackets, they hold a move's number or its start.
    brackets_take = not re.match(r"\s*[(\[]\w+[)\]]", text)
    letter = _LETTER if any(name.isalpha() for name in naming.holes) else "(?!)"
    for token in re.finditer(f"(?P<letter>{letter})|{_TOKEN}", text):
        if token["gap"]:
            continue
        if move and (token["link"] or token["taking"]):
            link = _role_after(token)
            continue
        if move and token["way"]:
            move.append(Part(Role.WAY, token[0]))
            link = None
            continue
        name = token["number"] or token[0]
        rest = text[token.end() : token.end() + _REACH]
        if move and not link and brackets_take and _is_in_brackets(token, rest):
            link = Role.TAKEN
        is_open = bool(move) and bool(link or _awaits(move, name, rest, naming))
        counts = number + 1 if move else number
        if token["number"] and not is_open and _is_numbering(token, rest, counts, has_numbers):
            continue
        if move and not is_open and token.start() != end_of_hole:
            yield move
            number += 1
            move = []
        if not (token["cell"] or token["number"] or token["letter"]):
            raise _not_a_move(board, number, f"{written(move)} {name}" if move else name)
        move.append(Part(link or Role.STOP, name))
        link = None
        end_of_hole = token.end()
        if len(move) > 3 * len(board.holes):  # too long to be legal, so no more need be read
            yield move
            raise _not_a_move(board, number, written(move))
    if len(move) == 1 or link:
        raise _not_a_move(board, number, written(move) + ("-" if link else ""))
    if move:
        yield move


def _role_after(link: re.Match[str]) -> Role:
    if link["taking"]:
        return Role.TAKEN
    return Role.OVER if link[0] == "over" else Role.STOP


def _is_in_brackets(token: re.Match[str], rest: str) -> bool:
    """Whether a hole stands alone in brackets, and starts no move."""
    is_opened = token.string.endswith(("(", "["), 0, token.start())
    return is_opened and rest.startswith((")", "]")) and not re.match(rf". *{_LINK}", rest)


def _awaits(move: list[Part], name: str, rest: str, naming: Naming) -> bool:
    """Whether a hole that nothing links to a move is its landing all the same."""
    try:
        stops = stops_of(move, naming)
    except InputError:
        return len(move) == 1
    if move[-1].role is Role.STOP:
        return len(stops) == 1 or step_between(naming.board, *stops[-2:]) is not None
    was_named = any(naming.holes.get(part.text) == stops[-1] for part in move[-2:])
    is_the_landing = naming.holes.get(name) == stops[-1]
    return is_the_landing and not was_named and not re.match(_GOES_ON, rest)


def _is_numbering(token: re.Match[str], rest: str, expected: int, has_numbers: bool) -> bool:
    """Whether a number only counts the move that follows it."""
    is_expected = int(token["number"]) == expected
    if token["word"] and has_numbers and not re.match(rf"[.):]|\W*{_CELL}", rest):
        # "move 2 6-4" counts, and "move 2 to 7" names a hole.
        return is_expected and bool(re.match(r"\s+(- )?(from|\d+\D+\d|\d+ [udlr]|[a-z]\b)", rest))
    starts_a_move = rf"[.):]\s*(from|\d|{_CELL})|[.):,;\t ]*(from )?{_CELL}"
    if token["word"] or re.match(starts_a_move, rest):
        return bool(re.match(r"\W*\w", rest)) and not re.match(r"\.\d", rest)
    after_a_count = rf"\.\s*$|[.):]\s+(?!{_GOES_ON})[a-z]|\s+(\d+ *({_LINK}|{_WAY})|{_CELL})"
    return is_expected and bool(re.match(after_a_count, rest))


def _not_a_move(board: Board, number: int, text: str, why: str = "") -> NotationError:
    like = "a3-a1 or 4-1" if board.is_numbered else "d2-d4, with a1 at the top left"
    return NotationError(
        f"move {number}, {quoted(text)}: {why}write a jump as two holes, like {like}"
    )
