"""What a battle says: what just happened, how it ended, and where it went wrong."""

from pegwaterloo.control.games.battle import keys
from pegwaterloo.control.games.battle.battle import Battle
from pegwaterloo.control.games.battle.contest import TWO_PLAYERS
from pegwaterloo.control.games.battle.news import news_of
from pegwaterloo.control.games.battle.scene import mid_sentence
from pegwaterloo.control.keys import WHY
from pegwaterloo.control.scene import Message, Phrase
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.waterloo.field import EMPTY, PLAYER, label
from pegwaterloo.engine.waterloo.tactics import LOSS, WIN
from pegwaterloo.engine.waterloo.threats import Threat
from pegwaterloo.engine.wording import capitalised, listed, ordinal


def commentary(battle: Battle, hint: int | None, remark: Words) -> Message:
    if battle.is_over:
        return [ending(battle), (remark or post_mortem(battle), "text")]
    if remark:
        return [(remark, "strong")]
    if hint is not None:
        return [hint_phrase(hint)]
    lead: Words = battle.motto
    if battle.is_coached and battle.tactics.outlook(battle.field) == LOSS:
        lead = joined(post_mortem(battle), press(WHY, "to see why."))
    elif battle.history.at:
        lead = Worded(last_bomb(battle))  # it goes unspoken, as the news has told it
    mover = f"{battle.armies[battle.field.turn]}'s" if battle.opponent == TWO_PLAYERS else "Your"
    return [(joined(lead, f"{mover} turn."), "text")]


def news(battle: Battle) -> str:
    """What the last event did to the field."""
    return news_of(battle, bombs)


def bombs(battle: Battle) -> list[str]:
    """What each bomb so far did."""
    history = battle.history
    said = []
    for field, square in zip(history.positions, history.played, strict=False):
        words = f"{battle.armies[field.turn]} bombed {label(square)}."
        if (freed := field.going_off(field.turn)) is not None:
            words += f" The bomb on {label(freed)} went off."
        said.append(words)
    return said


def last_bomb(battle: Battle) -> str:
    square = battle.history.last_move
    return "" if square is None else f"{battle.armies[-battle.field.turn]} bombed {label(square)}."


def hint_phrase(square: int) -> Phrase:
    return joined(f"Hint: {label(square)}.", press(keys.HINT, "again to bomb it.")), "hint"


def ending(battle: Battle) -> Phrase:
    winner = battle.field.winner
    if winner == EMPTY:
        why = "the same position three times" if battle.field.free else "the field is full"
        return f"A draw: {why}.", "strong"
    if battle.opponent == TWO_PLAYERS:
        return f"{battle.armies[winner]} won the battle!", "good"
    return ("You won the battle!", "good") if winner == PLAYER else ("You lost the battle.", "bad")


def post_mortem(battle: Battle) -> str:
    is_against_computer = battle.opponent != TWO_PLAYERS
    if battle.field.winner == PLAYER and is_against_computer:
        return ""
    mistake = battle.last_mistake
    if mistake is None:
        is_lost = battle.field.winner != EMPTY or not battle.is_over
        return "The first bomb forced a win; no mistake was made." if is_lost else ""
    harm = "lost it" if mistake.led_to == LOSS else "let the win slip"
    better = "won" if mistake.could_have == WIN else "held the draw"
    side = battle.history.positions[mistake.at].turn
    whose = "Your" if is_against_computer else f"{battle.armies[side]}'s"
    return (
        f"{whose} {ordinal(mistake.at // 2 + 1)} bomb, on {label(mistake.square)}, {harm}; "
        f"{label(mistake.better)} would have {better}."
    )


def _is(name: str, is_past: bool) -> str:
    if name == "you":
        return "You were" if is_past else "You are"
    return f"{capitalised(name)} {'was' if is_past else 'is'}"


def not_lost(battle: Battle, is_past: bool) -> str:
    """Say it of the army to move, or of both once the battle is drawn."""
    if battle.is_over:
        return "Neither army lost: the battle was drawn."
    return f"{_is(mid_sentence(battle.armies[battle.field.turn]), is_past)} not lost here."


def threat(battle: Battle, threat: Threat, is_past: bool) -> str:
    winner = mid_sentence(battle.armies[threat.winner])
    loser = mid_sentence(battle.armies[-threat.winner])
    can, cannot, runs = ("could", "could not", "ran") if is_past else ("can", "cannot", "runs")
    where = listed([str(square + 1) for square in threat.squares], "or")
    said = f"{capitalised(winner)} {can} complete a line on square {where}."
    if threat.kind == "fork":
        said += f" One bomb {cannot} block {'them all' if len(threat.squares) > 2 else 'both'}."
    elif threat.kind == "fuse":
        whose = "Your" if loser == "you" else f"{capitalised(loser)}'s"
        said = f"{whose} fuse on square {where} {runs} out with the next bomb."
        said += f" Then {winner} {can} complete a line there."
    if not threat.lead:
        return said
    lead = ", ".join(str(square + 1) for square in threat.lead)
    return f"{_is(loser, is_past)} lost: best play goes {lead}, and comes to this. {said}"
