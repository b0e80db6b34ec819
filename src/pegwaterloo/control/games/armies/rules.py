"""How a game between two armies is stored: its opponent, who began, its seed and its result."""

from collections.abc import Collection

from pegwaterloo.control.archive import DRAWN, LOST, WITH, WON, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.screen import Context, Play
from pegwaterloo.engine.dice import SEED_DIGITS, next_seed
from pegwaterloo.engine.errors import NewerReleaseError, NotationError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER
from pegwaterloo.engine.wording import quoted

TWO_PLAYERS = "two players"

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
    if saved.is_with_friend and first in _SIDES:
        return _SIDES[first]
    is_seed = seed.removeprefix("-").isdecimal() and len(seed.lstrip("-")) <= SEED_DIGITS
    if first not in _SIDES or not is_seed:
        raise NotationError("its start is unknown")
    if saved.name not in (*levels, TWO_PLAYERS):
        raise NewerReleaseError(f"the opponent {quoted(saved.name)}")
    return _SIDES[first]


def scored(saved: SavedGame, is_over: bool, winner: int) -> SavedGame:
    return saved._replace(result=_RESULTS[winner] if is_over else "", move_count=saved.played)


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
