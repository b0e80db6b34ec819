"""Going through the moves of a finished game. Both reviews do it in the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwaterloo.control import keys
from pegwaterloo.control.events import Click, Event, Press, Stop, Tick
from pegwaterloo.control.lists import selection

WAYS_OFF = keys.START, keys.END, keys.BROWSE  # these work while a better move is being tried too
KEYS = keys.STEP, keys.STEP_BACK, keys.SELECT, keys.PAUSE, keys.START, keys.END, keys.PLAY_ON


class Browsing(NamedTuple):
    is_playing: bool = False

    @property
    def pause(self) -> float | None:
        return keys.STEP_SECONDS if self.is_playing else None


def browse(
    is_playing: bool, at: int, stops: Sequence[int], event: Event
) -> tuple[Browsing, int] | None:
    """The mode and the place after an event, if it is one for browsing.

    `stops` are the start, and the places where each move ends.
    """
    match event:
        case Press(keys.PAUSE):
            return Browsing(not is_playing), 0 if at == stops[-1] else at  # at the end, play again
        case Tick() if is_playing:
            return Browsing(at + 1 < stops[-1]), at + 1
        case Press(keys.STEP | keys.STEP_BACK as binding):
            at += 1 if binding == keys.STEP else -1
        case Press(keys.SELECT):
            move = sum(stop < at for stop in stops)
            at = stops[selection(move, range(len(stops)), event)]
        case Press(keys.START | keys.END as binding):
            at = stops[0 if binding == keys.START else -1]
        case Click(Stop() as stop):
            at = stop.at
        case Press(keys.BROWSE):
            pass
        case _:
            return None
    return Browsing(), at
