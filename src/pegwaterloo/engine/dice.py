"""Seeded choices that come out the same on every machine and in every Python version."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SEED_DIGITS = 4300  # Python refuses to write out a longer number


def next_seed(seed: int) -> int:
    return seed + 1 if seed + 1 < 10**SEED_DIGITS else 0


class Dice:
    def __init__(self, seed: str) -> None:
        from random import Random  # most starts throw no dice

        # Python promises a stable sequence for random() alone, not for choice() or shuffle().
        self._random = Random(seed).random

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]
