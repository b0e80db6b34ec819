"""Share codes: a puzzle as a short string that is safe to read aloud.

A code is one number in Crockford's base 32. From the left: the version (5 bits), the shape (4),
for a custom shape its height and width (4 each) and a bit for every cell, then a bit for every
hole, the finish, zeros up to a whole digit, and five check digits. In version 1 the finish is
a hole's number, and in version 2 a bit for every hole. Only a figure or diagonal jumps get version
2. Saved games hold codes, so these layouts are frozen.
"""

from pegwaterloo.engine.errors import NewerReleaseError, NotationError
from pegwaterloo.engine.pegs.board import Board, Cell, board_of
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import DIAGONAL, SQUARE, TRIANGULAR
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.engine.wording import quoted

_NEWEST = 2
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", "- \t\r\n")
_AS_PYTHON = str.maketrans(_DIGITS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
_LONGEST = 150
_SHAPES = ("english", "wiegleb", "european", "asymmetric", "diamond", "triangle", "diagonal")
_CUSTOM_SHAPES = {13: DIAGONAL, 14: SQUARE, 15: TRIANGULAR}
_CHECK_BITS = 25
# Every code leaves 1 when divided by this prime. A wrong digit, or a swap of two, changes the
# number by small factors alone, so never by a multiple of it.
_PRIME = 33_554_393


def encode(puzzle: Puzzle) -> str:
    board, pegs = puzzle.start
    goal = puzzle.goal
    if goal.is_figure or board.grid == DIAGONAL:
        version = 2
        finish = f"{goal.pegs:0{len(board.holes)}b}"
    else:
        version = 1
        finish = f"{goal.pegs.bit_length():0{_finish_width(board)}b}"
    bits = f"{version:05b}{_shape_bits(board)}{pegs:0{len(board.holes)}b}{finish}"
    bits += "0" * (-len(bits) % 5)
    bits += f"{(1 - (int(bits, 2) << _CHECK_BITS)) % _PRIME:0{_CHECK_BITS}b}"
    digits = "".join(_DIGITS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    return "-".join(digits[at : at + 5] for at in range(0, len(digits), 5))


def decode(code: str, name: str = "shared") -> Puzzle:
    mistyped = NotationError(f"the share code {quoted(code)} is mistyped or incomplete")
    digits = _digits(code)
    if not resembles_code(code) or not _is_sound(digits):
        raise mistyped
    bits = "".join(f"{_DIGITS.index(digit):05b}" for digit in digits)
    version = int(bits[:5], 2)
    shape = int(bits[5:9], 2)
    if version > _NEWEST or len(_SHAPES) <= shape < min(_CUSTOM_SHAPES):
        raise NewerReleaseError(f"the share code {quoted(code)}")
    try:
        puzzle = _read_puzzle(_BitReader(bits), name)
    except (IndexError, ValueError):
        raise mistyped from None
    # A puzzle has one spelling, which rules out a wrong length and stray padding.
    if _digits(encode(puzzle)) != digits:
        raise mistyped
    return puzzle


def find(text: str) -> Puzzle | None:
    """The puzzle whose code stands anywhere in the text. The check digits tell it from words."""
    words = "".join(c if c.isascii() and c.isalnum() else " " for c in text).split()
    codes = {"".join(words)[: _LONGEST + 1]}
    for start, code in enumerate(words):
        if code[0] in "12IiLl":  # the version
            for word in words[start + 1 : start + _LONGEST // 5]:
                codes.add(code)
                if len(code) % 5:  # only the last group is short
                    break
                code += word
            codes.add(code)
    sound = {digits for digits in map(_digits, codes) if _is_sound(digits)}
    if len(sound) > 1:
        raise NotationError("there is more than one share code here; keep one")
    return decode(sound.pop()) if sound else None


def _is_sound(digits: str) -> bool:
    is_code = 9 <= len(digits) <= _LONGEST and "U" not in digits
    return is_code and int(digits.translate(_AS_PYTHON), 32) % _PRIME == 1


def resembles_code(text: str) -> bool:
    digits = _digits(text)
    return len(digits) >= 9 and digits.isalnum() and digits.isascii() and not text.isalpha()


def _digits(code: str) -> str:
    return code.strip().upper().translate(_AS_TYPED)


def _finish_width(board: Board) -> int:
    return len(board.holes).bit_length()


def _box(height: int, width: int) -> list[Cell]:
    return [Cell(row, column) for row in range(height) for column in range(width)]


def _shape_bits(board: Board) -> str:
    for shape, name in enumerate(_SHAPES):
        if standard_game(name).board == board:
            return f"{shape:04b}"
    shape = next(shape for shape, grid in _CUSTOM_SHAPES.items() if grid == board.grid)
    box = _box(board.height, board.width)
    cells = "".join("1" if cell in board.hole_at else "0" for cell in box)
    return f"{shape:04b}{board.height:04b}{board.width:04b}{cells}"


class _BitReader:
    def __init__(self, bits: str) -> None:
        self._bits = bits

    def take(self, count: int) -> int:
        taken = self._bits[:count]
        self._bits = self._bits[count:]
        return int(taken, 2)


def _read_puzzle(bits: _BitReader, name: str) -> Puzzle:
    version = bits.take(5)
    shape = bits.take(4)
    if shape in _CUSTOM_SHAPES:
        box = _box(bits.take(4), bits.take(4))
        board = board_of([cell for cell in box if bits.take(1)], _CUSTOM_SHAPES[shape])
    else:
        board = standard_game(_SHAPES[shape]).board
    start = Position(board, bits.take(len(board.holes)))
    if version == 2:
        return Puzzle(name, start, Goal(board, bits.take(len(board.holes))))
    number = bits.take(_finish_width(board))  # holes count from 1, and 0 is anywhere
    finish = board.holes[number - 1] if number else None
    return Puzzle(name, start, Goal.at(board, finish))
