"""How far the player has come, worked out from their best results."""

from collections.abc import Collection
from typing import NamedTuple

from pegwaterloo.content.course import ALONE_GAME, COURSE, exercise_names
from pegwaterloo.control.archive import WON, Archive, SavedGame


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
    *_, central = ALONE_GAME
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
