"""What a screen can ask of the app."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pegwaterloo.control.screens import AnyScreen


class Open(NamedTuple):
    screen: "AnyScreen"


class Go(Enum):
    BACK = auto()
    HELP = auto()
    QUIT = auto()


Request = Open | Go
