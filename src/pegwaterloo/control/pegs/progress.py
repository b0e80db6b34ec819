"""How far the player has come, worked out from their best results."""

from collections.abc import Collection

from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.course import ALONE, COURSE, exercise_names


def wins(archive: Archive, starts: Collection[str]) -> dict[str, SavedGame]:
    """By start, the best win alone, or failing that with help."""
    bests = sorted((saved for _, saved in archive.bests(starts)), key=lambda best: -best.assisted)
    return {best.start: best for best in bests if best.result == WON}


def exercises_done(archive: Archive) -> set[str]:
    """The last of them is ALONE, once the central game is won with no help."""
    central = sharecode.encode(built_in("english"))
    won = wins(archive, [central, *(each for name in COURSE for each in exercise_names(name))])
    return {ALONE if start == central else start for start in won if not won[start].assisted}


def lessons_done(archive: Archive) -> dict[str, tuple[int, int]]:
    """For each lesson, how many of its exercises are done, and how many it has."""
    done = exercises_done(archive)
    exercises = {name: exercise_names(name) or [name] for name in COURSE}
    return {name: (len(done.intersection(each)), len(each)) for name, each in exercises.items()}
