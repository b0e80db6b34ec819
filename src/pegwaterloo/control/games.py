"""The table of games, by their names in the store."""

from collections.abc import Iterator

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.pegs.exercise import Exercise
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo.battle import Battle, FuseBattle
from pegwaterloo.engine.errors import InputError, NewerReleaseError

AnyGame = PegGame | Battle
GAMES: dict[str, type[AnyGame]] = {
    game.kind: game for game in (PegGame, Battle, FuseBattle, Exercise)
}


def restore(context: Context, saved: SavedGame, token: str | None = None) -> AnyGame:
    try:
        return GAMES[saved.game](context, saved, token)
    except NewerReleaseError:
        raise InputError("That game needs a newer release of pegwaterloo.") from None
    except InputError:
        raise InputError("That game is damaged and cannot be opened.") from None


def begun(context: Context) -> Iterator[tuple[str, SavedGame]]:
    """The unfinished games that have a move."""
    unfinished = context.archive.unfinished(GAMES)
    return ((token, saved) for token, saved in unfinished if GAMES[saved.game].has_move(saved))


def title(saved: SavedGame) -> str:
    return GAMES[saved.game].title(saved)


def outcome(saved: SavedGame) -> str:
    return GAMES[saved.game].outcome(saved)
