"""Campaign puzzles that are made for practice, from games that Sergeant plays against himself."""

from collections.abc import Callable

from pegwaterloo.content.find_the_win import FindTheWin
from pegwaterloo.engine.campaign.endgame import OutOfWorkError
from pegwaterloo.engine.campaign.forced import Forcing
from pegwaterloo.engine.campaign.levels import Request
from pegwaterloo.engine.campaign.opponents import advise
from pegwaterloo.engine.campaign.rules import Campaign, name

_LAST_POSITIONS = 14  # of a game; an earlier one seldom has so short a win
_MOST_WORK = 3000  # positions for one of them, as a key in play must wait for the same search


def try_for_win(
    bombs: int, seed: str, spend: Callable[[int], None], read_data: Callable[[str], bytes]
) -> str | None:
    """Play one game. Returns its moves up to a puzzle that takes so many bombs, if it has one."""
    campaign = Campaign()
    moves: list[str] = []
    while not campaign.is_over:
        square = advise(
            Request(campaign, "sergeant", f"{seed} {len(moves)}"), spend, read_data
        ).move
        moves.append(name(square))
        campaign = campaign.after(square)
    openings = (" ".join(moves[:-back]) for back in range(1, _LAST_POSITIONS + 1))
    return next((opening for opening in openings if _is_puzzle(opening, bombs, spend)), None)


def _is_puzzle(opening: str, bombs: int, spend: Callable[[int], None]) -> bool:
    work = 0

    def limit(positions: int) -> None:
        nonlocal work
        work += positions
        spend(positions)
        if work > _MOST_WORK:
            raise OutOfWorkError

    search = Forcing(limit)
    puzzle = FindTheWin(opening, bombs, search)
    start = puzzle.start
    try:
        if search.fewest(start, bombs) != bombs:
            return False
        return 3 * len(puzzle.ways(start, bombs)) <= len(start.legal)
    except OutOfWorkError:
        return False
