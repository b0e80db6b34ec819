"""What the screen of every game does alike: undo, redo, a new game and typed moves."""

from collections.abc import Hashable

from pegwaterloo.control import keys
from pegwaterloo.control.events import Event, Paste, Press
from pegwaterloo.control.game import AnyGame
from pegwaterloo.control.screen import Effect, Go
from pegwaterloo.control.sentences import Words, joined, name_of

_FRAME_SECONDS = 0.07


def act(game: AnyGame, event: Event) -> Words:
    """Do it, if the event is one of these. Returns any remark on that."""
    match event:
        case Paste(text):
            game.play_written(text)
        case Press(keys.UNDO) if game.turns_taken:
            game.undo()
        case Press(keys.UNDO) if game.old_game and not game.is_begun:
            game.bring_back(game.old_game)
            return "The old game is back."
        case Press(keys.UNDO):
            return "Nothing to undo."
        case Press(keys.REDO) if game.history.can_redo:
            game.redo()
        case Press(keys.REDO):
            return "Nothing to redo."
        case Press(keys.NEW):
            game.restart()
            if _has_given_up(game):
                return joined("A new game;", name_of(keys.UNDO), "brings the old one back.")
    return ""


def effect(
    game: AnyGame,
    event: Event,
    go: Go | None = None,
    pause: float | None = None,
    job: Hashable | None = None,
) -> Effect:
    """What a screen wants, with its game's save, its animation and the news of the event."""
    return Effect(
        go,
        game.unsaved(),
        _FRAME_SECONDS if game.frames else pause,
        job,
        is_animation=game.frames > 0,
        news=_news(game, event),
    )


def _has_given_up(game: AnyGame) -> bool:
    return game.old_game is not None and not game.old_game.saved.result


def _news(game: AnyGame, event: Event) -> str:
    match event:
        case Press(keys.COACH):
            return f"The coach is {'on' if game.has_coach else 'off'}."
        case Press(keys.NEW) if not _has_given_up(game):
            return "A new game."
    return ""
