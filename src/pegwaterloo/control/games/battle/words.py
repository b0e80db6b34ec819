"""What a battle says about its bombs and its ending."""

from pegwaterloo.control.games.armies.words import Armies, mid_sentence, victory
from pegwaterloo.control.games.battle.rules import BattleHistory
from pegwaterloo.control.scene import Phrase
from pegwaterloo.engine.waterloo.field import EMPTY, Field, label
from pegwaterloo.engine.waterloo.tactics import DRAW, WIN
from pegwaterloo.engine.wording import capitalised

AIMS = {WIN: "keeps the win", DRAW: "holds the draw"}


def bombs(armies: Armies, history: BattleHistory) -> list[str]:
    """What each bomb so far did."""
    said = []
    for field, square in zip(history.positions, history.played, strict=False):
        words = f"{armies[field.turn]} bombed {label(square)}."
        if (freed := field.going_off(field.turn)) is not None:
            words += f" The bomb on {label(freed)} went off."
        said.append(words)
    return said


def last_bomb(armies: Armies, history: BattleHistory) -> str:
    square = history.last_move
    return "" if square is None else f"{armies[-history.now.turn]} bombed {label(square)}."


def ending(armies: Armies, field: Field) -> Phrase:
    if field.winner != EMPTY:
        return victory(armies, field.winner, "battle")
    why = "the same position three times" if field.free else "the field is full"
    return f"A draw: {why}.", "strong"


def is_(name: str, is_past: bool) -> str:
    if name == "you":
        return "You were" if is_past else "You are"
    return f"{capitalised(name)} {'was' if is_past else 'is'}"


def not_lost(armies: Armies, field: Field, is_past: bool) -> str:
    """Say it of the army to move, or of both once the battle is drawn."""
    if field.is_over:
        return "Neither army lost: the battle was drawn."
    return f"{is_(mid_sentence(armies[field.turn]), is_past)} not lost here."
