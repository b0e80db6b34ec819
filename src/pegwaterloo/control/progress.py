"""How far the player has come, worked out from their best results."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.content.course import COURSE, exercise_names
from pegwaterloo.content.daily import DAILY, daily_puzzle
from pegwaterloo.content.ladder import RUNGS, Rung
from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.engine.pegs import sharecode


def wins(archive: Archive, starts: Collection[str]) -> dict[str, SavedGame]:
    """By start, the best win alone, or failing that with help."""
    bests = sorted((saved for _, saved in archive.bests(starts)), key=lambda best: -best.assisted)
    return {best.start: best for best in bests if best.result == WON}


class Done(NamedTuple):
    """A lesson's exercises, by their names."""

    exercises: list[str]
    alone: list[str]
    helped: list[str]  # done, but only with hints

    @property
    def is_done(self) -> bool:
        return len(self.alone) + len(self.helped) == len(self.exercises)

    @property
    def next(self) -> str:
        """The first that is not done; failing that, the first that was helped."""
        undone = [name for name in self.exercises if name not in self.alone + self.helped]
        return (undone or self.helped or self.exercises)[0]


def lessons(archive: Archive) -> dict[str, Done]:
    """ALONE has one exercise, which is done once the central game is won unaided."""
    central = sharecode.encode(built_in("english"))
    exercises = {name: exercise_names(name) or [central] for name in COURSE}
    won = wins(archive, [each for names in exercises.values() for each in names])
    return {
        lesson: Done(
            names,
            [name for name in names if name in won and not won[name].assisted],
            [name for name in names if name in won and won[name].assisted and name != central],
        )
        for lesson, names in exercises.items()
    }


class Climb:
    """The ladder. Only a win with no help counts towards "12 of 120"."""

    def __init__(self, archive: Archive) -> None:
        self.wins = wins(archive, [rung.code for rung in RUNGS])
        self._rungs = Counter(rung.grade for rung in RUNGS)
        self._solved = Counter(rung.grade for rung in RUNGS if self.is_alone(rung))

    def is_alone(self, rung: Rung) -> bool:
        return rung.code in self.wins and not self.wins[rung.code].assisted

    def is_at_par(self, rung: Rung) -> bool:
        return self.is_alone(rung) and self.wins[rung.code].move_count <= rung.par.moves

    def count(self, grade: int | None = None) -> tuple[int, int]:
        if grade is None:
            return self._solved.total(), len(RUNGS)
        return self._solved[grade], self._rungs[grade]

    def in_short(self, grade: int | None = None) -> str:
        return "{} of {}".format(*self.count(grade))

    def in_full(self) -> str:
        helped = len(self.wins) - self.count()[0]
        more = f", and {helped} more with help" if helped else ""
        return f"{self.in_short()} solved, {sum(map(self.is_at_par, RUNGS))} at par{more}"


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
