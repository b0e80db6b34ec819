"""Code that loads when it is first needed, so that one game does not pay for another's start."""

from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """Such as "games.pegs.play.PegScreen", within `control/`."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"pegwaterloo.control.{module}"), attribute)
