"""The grade that follows the player. It is worked out from their latest puzzles."""

from itertools import groupby

from pegwaterloo.control.archive import Archive
from pegwaterloo.control.play.practice_records import PracticeRecords

_LOOKED_AT = 50


def next_grade(archive: Archive, records: PracticeRecords) -> int:
    """Up after two clean wins in a row at one grade, and down after two failures.

    A puzzle that was skipped with no help counts as neither, and so does playing one again.
    """
    attempts = archive.attempts(records.kind, _LOOKED_AT)
    firsts = [[*same][-1] for _, same in groupby(attempts, lambda each: each.saved.start)]
    if not firsts:
        return records.grades[0]
    latest, *earlier = firsts
    grade = records.grade_of(latest.saved)
    before = next((each for each in earlier if each.is_clean is not None), None)
    if before and (before.is_clean, before.saved.name) == (latest.is_clean, latest.saved.name):
        changed = grade + (1 if latest.is_clean else -1)
        return changed if changed in records.grades else grade
    return grade
