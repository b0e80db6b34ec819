"""What the store keeps of a lesson's exercises: only that each has been done."""

from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.engine.wording import counted


class LessonRecords:
    def title(self, saved: SavedGame) -> str:
        return f"Lesson, {saved.name}"

    def outcome(self, saved: SavedGame) -> str:
        if saved.pegs_left:
            return f"{counted(saved.pegs_left, 'peg')} left"
        return counted(saved.played, "bomb")

    def has_move(self, saved: SavedGame) -> bool:
        return saved.played > 0

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return False

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None and ending.result == WON  # which is how progress is remembered

    def is_among_bests(self, saved: SavedGame) -> bool:
        return False

    def totals(self, archive: Archive) -> dict[str, str]:
        return {}

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "lessons", {}
