"""Which daily puzzles the player has won."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache

from pegwaterloo.content.daily import DAILY, daily_puzzle
from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.control.progress import wins
from pegwaterloo.engine.pegs import sharecode


def days_won(archive: Archive, days: Sequence[date]) -> dict[date, SavedGame]:
    """Found by the puzzle itself, so a daily counts however it was opened."""
    won = wins(archive, [_code_of(day) for day in days])
    return {day: won[_code_of(day)] for day in days if _code_of(day) in won}


def run_of_days(archive: Archive, today: date) -> int:
    """Days in a row won with no help. Today's puzzle is not late until tomorrow."""
    won = [best for _, best in archive.bests() if best.result == WON and not best.assisted]
    if not won:
        return 0
    names = {best.name for best in won}
    starts = {best.start for best in won}

    def is_won(days_ago: int) -> bool:
        """Making a day's puzzle takes a millisecond, so a win is looked for by its name first."""
        day = today - timedelta(days_ago)
        return DAILY + day.isoformat() in names or _code_of(day) in starts

    first = run = 0 if is_won(0) else 1
    while is_won(run):
        run += 1
    return run - first


@lru_cache(maxsize=4096)
def _code_of(day: date) -> str:
    return sharecode.encode(daily_puzzle(day.isoformat()))
