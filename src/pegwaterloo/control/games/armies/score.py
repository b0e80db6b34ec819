"""The score that stands beside a battle or a campaign, and the result that `x` shares."""

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame, Tally
from pegwaterloo.control.games.armies.records import ArmyRecords
from pegwaterloo.control.games.armies.rules import TWO_PLAYERS
from pegwaterloo.control.screen import Share
from pegwaterloo.engine.wording import counted

_BETWEEN_TWO = {WON: "Wellington", LOST: "Napoleon", DRAWN: "Drawn"}


class Score:
    """The record against one opponent, or the score of two players since they sat down."""

    def __init__(self, archive: Archive, opponent: str) -> None:
        self._archive = archive
        self._opponent = opponent
        self._tally = Tally()
        self._results: dict[str, str] = {}  # by start, of this game and its rematches

    def read(self, saved: SavedGame) -> None:
        self._tally = self._archive.tally(saved.game, self._opponent)
        if saved.result:
            self._results.setdefault(saved.start, saved.result)

    def facts(self) -> list[tuple[str, str]]:
        if self._opponent == TWO_PLAYERS:
            results = list(self._results.values())
            return [(name, str(results.count(result))) for result, name in _BETWEEN_TWO.items()]
        tally = [(name.title(), str(count)) for name, count in self._tally._asdict().items()]
        return tally if self._tally.assisted else tally[:-1]


def shared_result(records: ArmyRecords, saved: SavedGame) -> Share:
    outcome = f"{records.outcome(saved)} in {counted(saved.played, 'bomb')}"
    if saved.assisted:
        outcome += ", assisted"
    if saved.is_with_friend:
        return Share(f"{records.title(saved)}: {outcome}.")
    who = "--two-players" if saved.name == TWO_PLAYERS else f"--level {saved.name}"
    return Share(f"{records.title(saved)}: {outcome}. Try it: pegwaterloo {records.command} {who}")
