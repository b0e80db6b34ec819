"""The table of games, by the names that they have in the store."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import BATTLES, CAMPAIGNS, FUSE_BATTLES
from pegwaterloo.control.games.battle.kind import BattleKind
from pegwaterloo.control.games.campaign.kind import CampaignKind, CampaignLessonKind, FindTheWinKind
from pegwaterloo.control.games.pegs.kind import NewBoardKind, PegKind, PegLessonKind
from pegwaterloo.control.games.pegs.records import PEG_GAMES
from pegwaterloo.control.play.kind import GameKind, Kind, PracticeKind
from pegwaterloo.control.play.lesson_records import LessonRecords
from pegwaterloo.control.play.practice_records import PracticeRecords

_KINDS = (
    PegKind(PEG_GAMES),
    BattleKind(BATTLES),
    BattleKind(FUSE_BATTLES),
    CampaignKind(CAMPAIGNS),
    PegLessonKind(LessonRecords("lesson")),
    CampaignLessonKind(LessonRecords("drill", "bomb")),
    NewBoardKind(PracticeRecords(PEG_GAMES, "A new board", top_grade=5)),
    FindTheWinKind(PracticeRecords(CAMPAIGNS, "Find the win", top_grade=4)),
)
GAMES: dict[str, Kind] = {kind.records.kind: kind for kind in _KINDS}


def whole_games() -> dict[str, GameKind]:
    """The kinds that are neither puzzles for practice nor exercises."""
    return {name: kind for name, kind in GAMES.items() if isinstance(kind, GameKind)}


def for_two() -> dict[str, GameKind]:
    """The kinds that friends can play."""
    return {name: kind for name, kind in whole_games().items() if kind.is_for_two}


def for_practice() -> dict[str, PracticeKind]:
    """The kinds of puzzle, by the names of their games."""
    return {
        kind.records.game.kind: kind for kind in GAMES.values() if isinstance(kind, PracticeKind)
    }


def is_with_friend(saved: SavedGame) -> bool:
    return bool(saved.friend) and saved.game in for_two()  # a board file has any name


def title(saved: SavedGame) -> str:
    return GAMES[saved.game].records.title(saved)


def outcome(saved: SavedGame) -> str:
    return GAMES[saved.game].records.outcome(saved)
