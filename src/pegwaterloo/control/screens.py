"""Builds the screen for a place."""

from typing import Any

from pegwaterloo.control.game import AnyGame, Game
from pegwaterloo.control.games import GAMES, restore
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.late import load
from pegwaterloo.control.places import Edit, Page, Review
from pegwaterloo.control.screen import Context, Screen


def build(context: Context, place: Page | AnyGame | Edit | Review | Manual) -> Screen:
    screen_class, *parts = _recipe(context, place)
    screen: Screen = load(screen_class)(*parts)
    return screen


def _recipe(context: Context, place: Page | AnyGame | Edit | Review | Manual) -> tuple[Any, ...]:
    """The name of the screen's class, and then what it is made with."""
    match place:
        case Page():
            return place.value, context
        case Game():
            return GAMES[place.kind].screen, place
        case Review(saved, known, column):
            game = restore(context, saved._replace(moves=" ".join(saved.moves_played)))
            return "review.ReviewScreen", load(GAMES[saved.game].judge)(game, known), column
        case Edit(puzzle):
            return "pages.editor.Editor", context, puzzle
        case Manual():
            return "pages.help.Help", context, place
