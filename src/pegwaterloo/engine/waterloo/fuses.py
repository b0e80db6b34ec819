"""Best play with fuses, from a shipped table of the solved game.

A standing's length is how many more bombs are laid when the winner hurries and the loser stalls.
If that is odd the side to move wins, and if it is even it loses.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from pegwaterloo.engine.waterloo.field import SQUARES, Field
from pegwaterloo.engine.waterloo.standings import Standing, index_of, standing_after

FILE_NAME = "fuses.bin"
ENDLESS = 255  # the length of a draw


def following(standing: Standing) -> list[Standing]:
    _, burning = standing
    return [standing_after(standing, square) for square in SQUARES if square not in burning]


def solve(standings: Iterable[Standing], known: Callable[[Standing], int]) -> dict[Standing, int]:
    """The lengths of some standings, worked backwards from those of any others that they reach."""
    ahead = {standing: following(standing) for standing in standings}
    behind: dict[Standing, list[Standing]] = {}
    for standing, nexts in ahead.items():
        for after in nexts:
            behind.setdefault(after, []).append(standing)
    by_length: defaultdict[int, list[Standing]] = defaultdict(list)
    for standing in behind.keys() - ahead.keys():
        by_length[known(standing)].append(standing)
    lengths = dict.fromkeys(ahead, ENDLESS)
    for length in range(ENDLESS - 1):
        for after in by_length.get(length, ()):
            for standing in behind.get(after, ()):
                ahead[standing].remove(after)
                # One move that leaves the other side lost wins; it loses when no other is left.
                if lengths[standing] == ENDLESS and (length % 2 == 0 or not ahead[standing]):
                    lengths[standing] = length + 1
                    by_length[length + 1].append(standing)
    return lengths


@lru_cache(maxsize=256)
def lengths_after(field: Field, table: bytes) -> dict[int, int]:
    """By free square, the length of the standing that bombing it gives.

    The table knows nothing of the battle so far, in which a standing seen twice is a draw if it
    comes again. So those whose best play runs into one are solved afresh.
    """
    visits = field.visits
    assert visits, "only a battle with fuses has standings"

    @cache
    def known(standing: Standing) -> int:
        return ENDLESS if visits.to(standing) > 1 else table[index_of(standing)]

    @cache
    def holds(standing: Standing) -> bool:
        length = known(standing)
        if length in (0, ENDLESS) or not visits.has_repeats:
            return True
        if length % 2:
            return any(known(after) == length - 1 and holds(after) for after in following(standing))
        return all(known(after) != ENDLESS and holds(after) for after in following(standing))

    nexts = following(field.standing)
    doubtful: set[Standing] = set()
    fresh = set(nexts)
    while fresh := {standing for standing in fresh - doubtful if not holds(standing)}:
        doubtful |= fresh
        fresh = {after for standing in fresh for after in following(standing)}
    solved = solve(doubtful, known)
    lengths = {}
    for after in nexts:
        _, burning = after
        lengths[burning[-1]] = solved.get(after, known(after))
    return lengths
