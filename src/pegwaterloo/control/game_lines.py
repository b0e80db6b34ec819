"""A whole game as a line of text, such as "waterloo b2 a1 c3" or "pegs english d2-d4"."""

import re
from typing import NamedTuple

from pegwaterloo.content import ladder
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import TWO_PLAYERS
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.engine.campaign.spellings import read_opening, remark_on
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.notation.moves import read_moves, write_moves
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.transcripts import Transcript, transcript_of
from pegwaterloo.engine.waterloo.field import PLAYER, SQUARE_NAMES, Field, read_squares
from pegwaterloo.engine.wording import listed, quoted

KINDS = ("pegs", "waterloo", "fuses", "campaign")
LONGEST = 2**16
_FENCE = r"```\w*\n|`"  # as in a chat
_QUOTES = r"[\"']"  # as in a shell
_COMMAND = r"\s*(pegwaterloo\s+)?(review\s+)?"  # which may be copied with the line


class Line(NamedTuple):
    saved: SavedGame
    spelling: str = ""  # of a campaign's bombs, if it is not our own

    @property
    def remark(self) -> str:
        return remark_on(self.spelling)


def written(saved: SavedGame) -> str:
    if saved.game != "pegs":
        return " ".join([saved.game, *saved.moves_played])
    puzzle = ladder.by_its_name(sharecode.decode(saved.start, ""))
    moves = write_moves(puzzle.board, puzzle.board.jumps_named(" ".join(saved.moves_played)))
    return " ".join([saved.game, puzzle.name or saved.start, *moves])


def is_line(text: str) -> bool:
    """Whether it begins as a line does. A board's title or key may begin with "pegs" too."""
    kind, (rest, _) = _kind_and_rest(text)
    if kind != "pegs":
        return kind in KINDS
    board, moves = _first_word(rest)
    is_drawn = "\n" in text.strip() and not re.search(r"\d", moves.partition("\n")[0])
    return bool(board) and not is_drawn


def read(text: str) -> Line:
    if len(text) > LONGEST:
        raise NotationError("the line is longer than 64 KiB")
    kind, (rest, result) = _kind_and_rest(text)
    match kind:
        case "pegs":
            return Line(_peg_game(rest))
        case "waterloo" | "fuses":
            return Line(_between_two(kind, _battle_moves(kind, rest)))
        case "campaign":
            opening = read_opening(f"{rest} {result}")  # which may be a bomb there
            return Line(_between_two(kind, list(map(name, opening.squares))), opening.spelling)
    found = f", not {quoted(kind)}" if kind else ""
    raise NotationError(f"a game's line begins with {listed(KINDS, 'or')}{found}")


def _kind_and_rest(text: str) -> tuple[str, Transcript]:
    moves, result = transcript_of(re.sub(_FENCE, " ", text))
    kind, rest = _first_word(re.sub(f"(?i)^{_COMMAND}", "", re.sub(_QUOTES, " ", moves)))
    return kind.lower(), Transcript(rest, result)


def _first_word(text: str) -> tuple[str, str]:
    first, rest, *_ = *text.split(maxsplit=1), "", ""
    return first.rstrip(":,"), rest


def _between_two(kind: str, moves: list[str]) -> SavedGame:
    """A line does not say who played, so both armies are taken for people."""
    return SavedGame(kind, TWO_PLAYERS, "you 0", " ".join(moves), len(moves))


def _battle_moves(kind: str, text: str) -> list[str]:
    field = Field.with_fuses(PLAYER) if kind == "fuses" else Field(PLAYER)
    squares = read_squares(text)
    for number, square in enumerate(squares, 1):
        try:
            field = field.after(square)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}, {SQUARE_NAMES[square]}: {error}") from None
    return [SQUARE_NAMES[square] for square in squares]


def _peg_game(text: str) -> SavedGame:
    board, moves = _first_word(text)
    puzzle = ladder.puzzle_named(board.lower())
    if not puzzle and not sharecode.resembles_code(board):
        found = f", not {quoted(board)}" if board else ""
        raise NotationError(f"pegs must be followed by a puzzle's name or a share code{found}")
    puzzle = puzzle or ladder.by_its_name(sharecode.decode(board))
    position = puzzle.start
    jumps = read_moves(position, moves)
    for at, jump in enumerate(jumps):
        if puzzle.goal.ends_play(position):  # a figure ends while jumps are left
            raise IllegalMoveError(f"move {count_moves(jumps[: at + 1])}: the game is over")
        position = position.after(jump)
    names = " ".join(map(puzzle.board.jump_name, jumps))
    return SavedGame("pegs", puzzle.name, sharecode.encode(puzzle), names, len(jumps))
