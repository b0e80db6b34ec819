"""Rebuild the table of the English central game, checking it against the published counts."""

import sys
from pathlib import Path

import numpy as np

from pegwaterloo.content.catalogue import built_in
from pegwaterloo.engine.pegs.solver import central
from pegwaterloo.engine.pegs.solver.bitboards import Bitboards, Positions, contains, distinct
from pegwaterloo.shipped import DATA_FOLDER

# George Bell, arXiv 0903.3696.
PUBLISHED = {
    "reachable positions": 23_475_688,
    "winnable positions": 1_679_072,
    "solutions": 40_861_647_040_079_968,
}

GAME = built_in("english")
BITBOARDS = Bitboards(GAME.board)
IMAGES = BITBOARDS.image_sums(GAME.board.symmetries)


def least_images(positions: Positions) -> Positions:
    return BITBOARDS.summed(IMAGES, positions).min(axis=1)


def next_level(level: Positions) -> Positions:
    batches = BITBOARDS.batches(level)
    return distinct(np.concatenate([least_images(BITBOARDS.children(b)) for b in batches]))


def count_wins(level: Positions, winners: Positions, their_wins: Positions) -> Positions:
    """How many solutions start at each position, given the same for the level after it."""
    counts = []
    for batch in BITBOARDS.batches(level):
        children, parents, _ = BITBOARDS.jump(batch)
        children = least_images(children)
        winning = contains(winners, children)
        counts.append(np.zeros(len(batch), np.uint64))
        np.add.at(counts[-1], parents[winning], their_wins[winners.searchsorted(children[winning])])
    return np.concatenate(counts)


def main() -> None:
    reachable = [BITBOARDS.pack([GAME.start.pegs])]
    for _ in range(GAME.start.pegs_left - 1):
        reachable.append(next_level(reachable[-1]))

    winnable = [BITBOARDS.pack([GAME.goal.pegs])]
    wins = np.ones(1, np.uint64)
    for level in reversed(reachable[:-1]):
        counts = count_wins(level, winnable[0], wins)
        winnable.insert(0, level[counts > 0])
        wins = counts[counts > 0]

    found = {
        "reachable positions": sum(map(len, reachable)),
        "winnable positions": sum(map(len, winnable)),
        "solutions": int(wins[0]),
    }
    for name, count in found.items():
        print(f"{count:,} {name}")
    if found != PUBLISHED:
        sys.exit(f"These are not the published counts: {PUBLISHED}")

    stored = winnable[: GAME.start.pegs_left - central.FEWEST_PEGS + 1]
    size = Path(DATA_FOLDER, central.FILE_NAME).write_bytes(central.pack(np.concatenate(stored)))
    print(f"{size:,} bytes written")


if __name__ == "__main__":
    main()
