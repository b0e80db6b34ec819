"""What the store keeps of a lesson's exercises: only that each has been done."""

from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.control.play.records import Records
from pegwaterloo.engine.wording import counted


class LessonRecords(Records):
    def __init__(self, kind: str, move: str = "move") -> None:
        super().__init__(kind, "Lesson")
        self.move = move

    def outcome(self, saved: SavedGame) -> str:
        if saved.pegs_left:
            return f"{counted(saved.pegs_left, 'peg')} left"
        return counted(saved.played, self.move)

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return False

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None and ending.result == WON  # which is how progress is remembered

    def totals(self, archive: Archive) -> dict[str, str]:
        return {}
