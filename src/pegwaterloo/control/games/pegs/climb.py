"""How far the player has come up the ladder."""

from collections import Counter

from pegwaterloo.content.ladder import RUNGS, Rung
from pegwaterloo.control.archive import Archive
from pegwaterloo.control.progress import wins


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
