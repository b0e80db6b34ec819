"""What the last event did to a battle or a campaign."""

from collections.abc import Callable
from typing import Any, TypeVar

from pegwaterloo.control.games.battle.contest import Contest
from pegwaterloo.engine.wording import counted

C = TypeVar("C", bound=Contest[Any])


def news_of(game: C, bombs: Callable[[C], list[str]]) -> str:
    """`bombs` says what each bomb so far did."""
    if game.since is None:
        return ""
    if game.since > game.history.at:
        return f"Took back {counted(game.since - game.history.at, 'bomb')}."
    return " ".join(bombs(game)[game.since :])
