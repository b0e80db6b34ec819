"""How peg games are named and counted, and which of their endings are kept."""

from pegwaterloo.content.daily import DAILY
from pegwaterloo.control.archive import WON, Archive, SavedGame
from pegwaterloo.control.play.records import Records
from pegwaterloo.engine.wording import capitalised, counted


class PegRecords(Records):
    def title(self, saved: SavedGame) -> str:
        return capitalised(saved.name)

    def outcome(self, saved: SavedGame) -> str:
        if saved.result == WON:
            return f"won in {counted(saved.move_count, 'move')}"
        return f"{counted(saved.pegs_left, 'peg')} left"

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        """A win gives way only to a win, and an unaided win only to an unaided one."""
        if record is None:
            return True
        is_as_good = ending.result == WON and ending.assisted <= record.assisted
        return ending.moves_played != record.moves_played and (is_as_good or record.result != WON)

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return best is None or shortfall(ending) < shortfall(best)

    def is_among_bests(self, saved: SavedGame) -> bool:
        """Daily puzzles have their calendar."""
        return not (saved.assisted or saved.name.startswith(DAILY))

    def totals(self, archive: Archive) -> dict[str, str]:
        return {"peg games": archive.tally(self.kind).as_share()}

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "games", {
            "pegs_left": saved.pegs_left,
            "move_count": saved.move_count,
            "puzzle": saved.name,
            "code": saved.start,
        }


PEG_GAMES = PegRecords("pegs", "Peg solitaire")


def shortfall(ending: SavedGame) -> tuple[bool, int, int]:
    """A win beats a near miss, then fewer pegs, then fewer moves."""
    return ending.result != WON, ending.pegs_left, ending.move_count
