"""What a battle's and a campaign's reviews say alike about their slips."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from pegwaterloo.control.games.armies.words import ARMY_TONES, Armies
from pegwaterloo.control.history import History
from pegwaterloo.control.play.answers import Judgement
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.scene import ListedMove
from pegwaterloo.engine.wording import counted


def count(game: Game[Any, int], judgement: Judgement, if_none: str) -> str:
    """How many slips people made, or how far the judge has come."""
    slips = len(judgement.slips(game.turns_taken))
    if judgement.question:
        done = f"Checked {len(judgement.moves)} of {counted(game.history.at, 'bomb')}"
        return f"{done}: {counted(slips, 'slip')} so far."
    if judgement.trouble or not slips:
        return judgement.trouble or if_none
    return "There was 1 slip." if slips == 1 else f"There were {slips} slips."


def listed(
    game: Game[Any, int],
    line: History[Any, int],
    judgement: Judgement,
    armies: Armies,
    name: Callable[[int], str],
) -> dict[int, ListedMove]:
    """A line's bombs, each by the place after it. Only those of the game itself can be slips."""
    shared = line.shares_with(game.history)
    slips = {at for at in judgement.slips(game.turns_taken) if at < shared}
    bombs = {}
    for at, square in enumerate(line.moves):
        side = line.positions[at].turn
        flag = "slip" if at in slips else ""
        bombs[at + 1] = ListedMove(at + 1, name(square), ARMY_TONES[side], flag, who=armies[side])
    return bombs


def commonest(habits: Iterable[str]) -> str:
    """The habit that would have saved most slips; of several, the first."""
    return next((habit for habit, _ in Counter(habits).most_common(1)), "")
