"""How battles and campaigns are stored, named, counted and listed."""

from collections.abc import Collection

from pegwaterloo.control.archive import DRAWN, LOST, TWO_PLAYERS, WITH, WON, Archive, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.play.records import Records
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine import campaign
from pegwaterloo.engine.dice import SEED_DIGITS, next_seed
from pegwaterloo.engine.errors import NewerReleaseError, NotationError
from pegwaterloo.engine.waterloo import tactics
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER, SQUARE_NAMES, label
from pegwaterloo.engine.wording import quoted

_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}
_SIDES = {"you": PLAYER, "computer": COMPUTER}
_RESULTS = {PLAYER: WON, COMPUTER: LOST, EMPTY: DRAWN}


def new_game(
    context: Context, kind: str, opponent: str, first: str = "you", seed: int | None = None
) -> Play:
    seed = context.fresh_seed() if seed is None else seed
    return Play(Start(SavedGame(kind, opponent, f"{first} {seed}")))


def first_side(saved: SavedGame, levels: Collection[str]) -> int:
    """The army that begins. A start or an opponent that is unknown is refused."""
    first, _, seed = saved.start.partition(" ")
    if saved.friend and first in _SIDES:
        return _SIDES[first]
    is_seed = seed.removeprefix("-").isdecimal() and len(seed.lstrip("-")) <= SEED_DIGITS
    if first not in _SIDES or not is_seed:
        raise NotationError("its start is unknown")
    if saved.name not in (*levels, TWO_PLAYERS):
        raise NewerReleaseError(f"the opponent {quoted(saved.name)}")
    return _SIDES[first]


def result(is_over: bool, winner: int) -> str:
    return _RESULTS[winner] if is_over else ""


def rematch(saved: SavedGame, first: str | None = None) -> SavedGame:
    """The next game, with the next seed. After an ending the other side starts."""
    began, _, seed = saved.start.partition(" ")
    other = "you" if began == "computer" else "computer"
    first = first or (other if saved.result else began)
    return SavedGame(saved.game, saved.name, f"{first} {next_seed(int(seed))}")


def dice_seed(start: str, played: tuple[int, ...]) -> str:
    """What the computer's next choice follows from. Seeded replies in battles are frozen."""
    return f"{int(start.split()[-1])} {played}"


def army_names(opponent: str) -> dict[int, str]:
    if opponent == TWO_PLAYERS:
        return {PLAYER: "Wellington", COMPUTER: "Napoleon"}
    return {PLAYER: "You", COMPUTER: opponent_name(opponent)}


def opponent_name(opponent: str) -> str:
    """A friend's name stays in lower case, so that none can be taken for "You"."""
    return opponent.removeprefix(WITH) if opponent.startswith(WITH) else opponent.title()


class ArmyRecords(Records):
    move = "bomb"

    def __init__(
        self, kind: str, heading: str, command: str, levels: tuple[str, ...], own_list: str = ""
    ) -> None:
        super().__init__(kind, heading, levels)
        self.command = command  # that opens one
        self.own_list = own_list  # in `scores --json`, if it has one

    def outcome(self, saved: SavedGame) -> str:
        is_between_two = saved.result and saved.name == TWO_PLAYERS
        return _BETWEEN_TWO[saved.result] if is_between_two else super().outcome(saved)

    def move_name(self, stored: str) -> str:
        return stored if self is CAMPAIGNS else label(SQUARE_NAMES.index(stored))

    def has_move(self, saved: SavedGame) -> bool:
        has_computer_begun = saved.name != TWO_PLAYERS and not saved.do_you_start
        return saved.played > (1 if has_computer_begun else 0)

    def totals(self, archive: Archive) -> dict[str, str]:
        suffix = f", {self.kind}" if self.own_list else ""
        return {level + suffix: archive.tally(self.kind, level).in_words() for level in self.levels}

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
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
