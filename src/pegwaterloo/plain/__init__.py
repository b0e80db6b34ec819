"""Plain mode: the same screens, a line at a time. It only ever appends."""

from pegwaterloo.plain.dialogue import Dialogue
from pegwaterloo.plain.loop import play

__all__ = ["Dialogue", "play"]
