"""Where a save goes when one game is open in several copies of the program.

Each row of `games` is one branch of a game, and its token reads GAME.SAVE.SHARED. GAME is the same
in all the branches of one game. SAVE changes with every save, so a copy knows whether the row is
still as it left it. SHARED counts the first moves that another copy has played too, which no undo
in this one may take from it. The last two parts may be missing.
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


class Branch(NamedTuple):
    id: int | None  # None for one that is not yet stored
    token: Token
    saved: SavedGame


def next_token(token: str | None) -> str:
    """The token for another save of this game, or for the first save of a new one."""
    game = Token.read(token).game if token else os.urandom(8).hex()
    return str(Token(game, os.urandom(8).hex(), 0))


def branch_for(saved: SavedGame, old: Token, new: Token, branches: list[Branch]) -> Branch:
    """The row to write for a save, given the stored branches of the game that `old` is from."""
    if new.game != old.game:  # a new game, which may take the place of one that nobody has touched
        return Branch(
            next((branch.id for branch in branches if branch.token == old), None), new, saved
        )
    own = next((branch for branch in branches if branch.token.save == old.save), None)
    if own:
        saved = _with_help_of(own, saved)
        if own.token == old:
            return Branch(own.id, new, saved)
        if _in_common(own, saved) >= own.token.shared:
            return Branch(own.id, new._replace(shared=own.token.shared), saved)
    nearest = sorted(
        branches, key=lambda branch: (-_in_common(branch, saved), -branch.saved.assisted)
    )
    for branch in nearest:
        if merged := _merged(branch, _with_help_of(branch, saved), new):
            return merged
    return Branch(None, new, _with_help_of(nearest[0], saved) if nearest else saved)


def _merged(branch: Branch, saved: SavedGame, new: Token) -> Branch | None:
    """Another copy's branch with this save in it, or None if their moves differ."""
    common = _in_common(branch, saved)
    shared = max(branch.token.shared, min(saved.played, branch.saved.played))
    is_on_the_branch = common >= saved.played
    if is_on_the_branch and saved.played <= branch.saved.played:  # it stays the other's
        kept = branch.saved._replace(assisted=saved.assisted)
        return Branch(branch.id, branch.token._replace(shared=shared), kept)
    if is_on_the_branch and not saved.result:  # the other has undone more, and may redo it
        saved = saved._replace(moves=branch.saved.moves)
    elif common < shared:
        return None
    return Branch(branch.id, new._replace(shared=shared), saved)


def _in_common(branch: Branch, saved: SavedGame) -> int:
    """How many moves the two begin with alike."""
    pairs = list(zip(branch.saved.moves.split(), saved.moves.split(), strict=False))
    return next((at for at, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _with_help_of(branch: Branch, saved: SavedGame) -> SavedGame:
    return saved._replace(assisted=bool(saved.assisted or branch.saved.assisted))
