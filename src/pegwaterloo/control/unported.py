"""The games that still have screens of their own."""

from typing import Any

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.screen import Context


def classes(kind: str) -> Any:
    """Its game, its screen and its judge; or None."""
    if kind == "pegs":
        from pegwaterloo.control.games.pegs.game import PegGame
        from pegwaterloo.control.games.pegs.judge import PegJudge
        from pegwaterloo.control.games.pegs.play import PegScreen

        return PegGame, PegScreen, PegJudge
    if kind == "lesson":
        from pegwaterloo.control.games.pegs.exercise import Exercise
        from pegwaterloo.control.games.pegs.lesson import Lesson

        return Exercise, Lesson, None
    return None


def opened(context: Context, saved: SavedGame, token: str | None) -> Any:
    return classes(saved.game)[0](context, saved, token), None
