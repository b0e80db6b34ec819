"""A peg game's line, after its first word: a puzzle's name or a share code, and then the moves."""

from pegwaterloo.content import ladder
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.notation.moves import read_moves, write_moves
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.transcripts import first_word
from pegwaterloo.engine.wording import quoted


def written(saved: SavedGame) -> list[str]:
    puzzle = ladder.by_its_name(sharecode.decode(saved.start, ""))
    moves = write_moves(puzzle.board, puzzle.board.jumps_named(" ".join(saved.moves_played)))
    return [puzzle.name or saved.start, *moves]


def read(text: str) -> SavedGame:
    board, moves = first_word(text)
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
