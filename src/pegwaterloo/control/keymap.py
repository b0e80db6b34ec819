"""Keys. A binding is a screen's method, and dispatch, the footer and help are all drawn from it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pegwaterloo.control.requests import Request
from pegwaterloo.engine.steps import DOWN, LEFT, RIGHT, UP

ARROWS = "up down left right k j h l"
SHIFTED = "shift+up shift+down shift+left shift+right K J H L"
SIDEWAYS = "left right h l"
ENTER = "enter space"

STEPS = dict(zip(f"{ARROWS} {SHIFTED}".split(), (UP, DOWN, LEFT, RIGHT) * 4, strict=True))

Action = Callable[[Any, str], Request | None]  # takes the screen, and the key that was pressed


class Binding(NamedTuple):
    keys: tuple[str, ...]
    cap: str  # how the keys are written on screen
    label: str  # a word or two for the footer
    help: str
    action: Action


class Keymap(NamedTuple):
    """The keys that act on a screen now. Where two bindings share a key, the first has it."""

    shown: tuple[Binding, ...]  # in the footer, those that matter most first
    hidden: tuple[Binding, ...] = ()

    def find(self, key: str) -> Binding | None:
        return next((binding for binding in self.shown + self.hidden if key in binding.keys), None)


def bind(keys: str, cap: str, label: str, help: str) -> Callable[[Action], Binding]:
    """Make a method the binding of these keys, which are parted by spaces."""
    return lambda action: Binding(tuple(keys.split()), cap, label, help, action)


def bindings_of(screen: type) -> list[Binding]:
    """Every binding of a kind of screen, its own after those that it inherits."""
    members = {name: value for base in screen.__mro__[::-1] for name, value in vars(base).items()}
    return [value for value in members.values() if isinstance(value, Binding)]
