"""How battles and campaigns are named, counted and listed."""

from typing import NamedTuple

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame
from pegwaterloo.control.games.armies.rules import TWO_PLAYERS, opponent_name
from pegwaterloo.engine import campaign
from pegwaterloo.engine.waterloo import tactics
from pegwaterloo.engine.wording import counted

_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}


class ArmyRecords(NamedTuple):
    kind: str
    heading: str
    command: str  # that opens one
    levels: tuple[str, ...]
    own_list: str = ""  # in `scores --json`, if it has one

    def title(self, saved: SavedGame) -> str:
        return f"{self.heading}, {saved.name}"

    def outcome(self, saved: SavedGame) -> str:
        if not saved.result:
            return counted(saved.played, "bomb")
        return _BETWEEN_TWO[saved.result] if saved.name == TWO_PLAYERS else saved.result

    def has_move(self, saved: SavedGame) -> bool:
        has_computer_begun = saved.name != TWO_PLAYERS and saved.start.startswith("computer")
        return saved.played > (1 if has_computer_begun else 0)

    def is_new_record(self, ending: SavedGame, record: SavedGame | None) -> bool:
        return record is None  # the first ending stands

    def is_new_best(self, ending: SavedGame, best: SavedGame | None) -> bool:
        return False

    def is_among_bests(self, saved: SavedGame) -> bool:
        return False

    def totals(self, archive: Archive) -> dict[str, str]:
        suffix = f", {self.kind}" if self.own_list else ""
        return {level + suffix: archive.tally(self.kind, level).in_words() for level in self.levels}

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
        if saved.is_with_friend:
            first = "you" if saved.start.startswith("you") else "friend"
            return "friend_games", {"with": opponent_name(saved.name), "first": first}
        level = None if saved.name == TWO_PLAYERS else saved.name
        fields: dict[str, object] = {
            "game": self.command.split()[0],
            "first": saved.start.partition(" ")[0],
            "level": level,
        }
        return self.own_list or ("games" if level else "two_player_games"), fields

    def levels_beaten(self, archive: Archive) -> list[str]:
        """Only a win with no help counts."""
        return [level for level in self.levels if archive.tally(self.kind, level).won]

    def level_to_beat(self, archive: Archive) -> str:
        beaten = self.levels_beaten(archive)
        return next((level for level in self.levels if level not in beaten), self.levels[-1])


BATTLES = ArmyRecords("waterloo", "Waterloo", "waterloo", tactics.LEVELS)
FUSE_BATTLES = ArmyRecords("fuses", "Fuses", "waterloo --fuses", tactics.LEVELS, "fuse_games")
CAMPAIGNS = ArmyRecords("campaign", "Campaign", "campaign", campaign.LEVELS, "campaigns")
