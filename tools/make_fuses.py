"""Solve Waterloo with fuses, and write the table of its standings."""

from pathlib import Path

from pegwaterloo.engine.waterloo import fuses
from pegwaterloo.engine.waterloo.field import LINES, PLAYER
from pegwaterloo.engine.waterloo.standings import INDEXES, Standing, index_of
from pegwaterloo.shipped import DATA_FOLDER


def is_lost(standing: Standing) -> bool:
    """Whether the army that moved last has a line."""
    return tuple(sorted(standing[1][::-2])) in LINES


def table() -> bytes:
    in_play, fresh = set(), {(PLAYER, ())}
    while fresh:
        in_play |= fresh
        reached = {after for standing in fresh for after in fuses.following(standing)}
        fresh = {standing for standing in reached - in_play if not is_lost(standing)}
    lengths = bytearray(INDEXES)
    for standing, length in fuses.solve(in_play, known=lambda lost: 0).items():
        lengths[index_of(standing)] = length
    return bytes(lengths)


if __name__ == "__main__":
    print(Path(DATA_FOLDER, fuses.FILE_NAME).write_bytes(table()), "bytes")
