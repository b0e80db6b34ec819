"""The table of games, by the names that they have in the store."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import BATTLES, CAMPAIGNS, FUSE_BATTLES
from pegwaterloo.control.games.battle.kind import BattleKind
from pegwaterloo.control.games.campaign.kind import CampaignKind, CampaignLessonKind
from pegwaterloo.control.games.pegs.kind import PegKind, PegLessonKind
from pegwaterloo.control.games.pegs.records import PEG_GAMES
from pegwaterloo.control.play.kind import GameKind, Kind
from pegwaterloo.control.play.lesson_records import LessonRecords

_KINDS = (
    PegKind(PEG_GAMES),
    BattleKind(BATTLES),
    BattleKind(FUSE_BATTLES),
    CampaignKind(CAMPAIGNS),
    PegLessonKind(LessonRecords("lesson")),
    CampaignLessonKind(LessonRecords("drill", "bomb")),
)
GAMES: dict[str, Kind] = {kind.records.kind: kind for kind in _KINDS}


def whole_games() -> dict[str, GameKind]:
    """The kinds that are no exercises."""
    return {name: kind for name, kind in GAMES.items() if isinstance(kind, GameKind)}


def for_two() -> dict[str, GameKind]:
    """The kinds that friends can play."""
    return {name: kind for name, kind in whole_games().items() if kind.is_for_two}


def is_with_friend(saved: SavedGame) -> bool:
    return bool(saved.friend) and saved.game in for_two()  # a board file has any name


def title(saved: SavedGame) -> str:
    return GAMES[saved.game].records.title(saved)


def outcome(saved: SavedGame) -> str:
    return GAMES[saved.game].records.outcome(saved)
