"""Where a save goes when one game is open in several copies of the program.

Each row of `games` is one line of play, and its token reads GAME.SAVE.SHARED. GAME is the same in
all the lines that have forked from one game. SAVE changes with every save, so a copy knows whether
the row is still as it left it. SHARED counts the first moves that another copy has played too,
which no undo in this one may take from it. The last two parts may be missing.
"""

import os
from typing import NamedTuple

from pegwaterloo.control.archive import SavedGame


class Token(NamedTuple):
    game: str
    save: str
    shared: int

    @classmethod
    def read(cls, text: str) -> "Token":
        game, save, shared, *_ = *text.split("."), "", ""
        return cls(game, save, int(shared[:9]) if shared.isdecimal() else 0)

    def __str__(self) -> str:
        return f"{self.game}.{self.save}" + (f".{self.shared}" if self.shared else "")


class Line(NamedTuple):
    id: int | None  # None for one that is not yet stored
    token: Token
    saved: SavedGame


def next_token(token: str | None) -> str:
    """The token for another save of this game, or for the first save of a new one."""
    game = Token.read(token).game if token else os.urandom(8).hex()
    return str(Token(game, os.urandom(8).hex(), 0))


def place(saved: SavedGame, old: Token, new: Token, lines: list[Line]) -> Line:
    """The row to write for a save, given the stored lines of the game that `old` is from."""
    if new.game != old.game:  # a new game, which may take the place of one that nobody has touched
        return Line(next((line.id for line in lines if line.token == old), None), new, saved)
    own = next((line for line in lines if line.token.save == old.save), None)
    if own:
        saved = _with_help_of(own, saved)
        if own.token == old:
            return Line(own.id, new, saved)
        if _in_common(own, saved) >= own.token.shared:
            return Line(own.id, new._replace(shared=own.token.shared), saved)
    nearest = sorted(lines, key=lambda line: (-_in_common(line, saved), -line.saved.assisted))
    for line in nearest:
        if joined := _joined(line, _with_help_of(line, saved), new):
            return joined
    return Line(None, new, _with_help_of(nearest[0], saved) if nearest else saved)


def _joined(line: Line, saved: SavedGame, new: Token) -> Line | None:
    """Another copy's line with this save in it, or None if their moves differ."""
    common = _in_common(line, saved)
    shared = max(line.token.shared, min(saved.played, line.saved.played))
    is_on_the_line = common >= saved.played
    if is_on_the_line and saved.played <= line.saved.played:  # behind: the line stays the other's
        kept = line.saved._replace(assisted=saved.assisted)
        return Line(line.id, line.token._replace(shared=shared), kept)
    if is_on_the_line and not saved.result:  # the other has undone more, and may redo it
        saved = saved._replace(moves=line.saved.moves)
    elif common < shared:
        return None
    return Line(line.id, new._replace(shared=shared), saved)


def _in_common(line: Line, saved: SavedGame) -> int:
    """How many moves the two begin with alike."""
    pairs = list(zip(line.saved.moves.split(), saved.moves.split(), strict=False))
    return next((at for at, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _with_help_of(line: Line, saved: SavedGame) -> SavedGame:
    return saved._replace(assisted=bool(saved.assisted or line.saved.assisted))
