"""How practice puzzles are named and kept. They end as their game does, but set no bests."""

from pegwaterloo.control.archive import Archive, SavedGame
from pegwaterloo.control.play.records import Records


def grade_name(grade: int) -> str:
    """A puzzle's name in the store."""
    return f"grade {grade}"


class PracticeRecords(Records):
    def __init__(self, game: Records, heading: str, top_grade: int) -> None:
        super().__init__(f"{game.kind} practice", heading)
        self.game = game
        self.grades = range(1, top_grade + 1)

    def grade_of(self, saved: SavedGame) -> int:
        """One that this release does not have counts as its highest."""
        named = (grade for grade in self.grades if grade_name(grade) == saved.name)
        return next(named, self.grades[-1])

    def outcome(self, saved: SavedGame) -> str:
        return self.game.outcome(saved)

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return self.game.is_new_record(ending, record)

    def totals(self, archive: Archive) -> dict[str, str]:
        return {}  # all of practice shares one row
