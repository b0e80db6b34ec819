"""A battle as a scene, with what is said about it."""

from pegwaterloo.control.keys import WHY
from pegwaterloo.control.scene import ARMY_TONES, COACH_WAITS, Battlefield, Message, Phrase, Scene
from pegwaterloo.control.waterloo import keys
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.engine.waterloo.field import EMPTY, PLAYER, label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.waterloo.threats import Threat
from pegwaterloo.engine.wording import capitalised, listed, ordinal

_PROSPECTS: dict[int, Phrase] = {
    WIN: ("win", "good"),
    DRAW: ("draw", "text"),
    LOSS: ("loss", "bad"),
}
_OUTLOOKS: dict[int, Phrase] = {
    WIN: ("A win can be forced", "good"),
    DRAW: ("A draw with best play", "text"),
    LOSS: ("Lost against best play", "bad"),
}


def battle_scene(battle: Battle, hint: int | None) -> Scene:
    still, cursor = battle.still, None if battle.is_over and not battle.still else battle.cursor
    notes = () if still else _coach_status(battle)
    tags = _tags(battle, hint)
    field = Battlefield(
        battle.field, battle.armies, tags, battle.cursor, cursor, _score(battle), notes, still, True
    )
    message = () if still else _commentary(battle, hint)
    return Scene(
        battle.heading, capitalised(battle.opponent), field, message, battle.assisted, battle.news
    )


def army(battle: Battle, side: int) -> str:
    """Its name in the middle of a sentence."""
    name = battle.armies[side]
    return {"You": "you", "Computer": "the computer"}.get(name, name)


def _is(name: str, is_past: bool) -> str:
    if name == "you":
        return "You were" if is_past else "You are"
    return f"{capitalised(name)} {'was' if is_past else 'is'}"


def not_lost(battle: Battle, is_past: bool) -> str:
    """Of the army to move, or of both once the battle is drawn."""
    if battle.is_over:
        return "Neither army lost: the battle was drawn."
    return f"{_is(army(battle, battle.field.turn), is_past)} not lost here."


def _threat_words(battle: Battle, threat: Threat, is_past: bool) -> str:
    winner = army(battle, threat.winner)
    loser = army(battle, -threat.winner)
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


def threat_scene(battle: Battle, threat: Threat, is_past: bool) -> tuple[Battlefield, Message]:
    """The field where the threat stands, and what it is."""
    tone = ARMY_TONES[threat.winner]
    tags: dict[int, Phrase] = dict.fromkeys(threat.squares, ("wins", tone))
    if threat.kind == "fuse":
        tags = {threat.squares[0]: ("going", ARMY_TONES[-threat.winner])}
    field = Battlefield(threat.field, battle.armies, tags, threat.squares[0], threat=threat.lines)
    return field, [(_threat_words(battle, threat, is_past), "text")]


def _score(battle: Battle) -> list[tuple[str, str]]:
    if battle.opponent == TWO_PLAYERS:
        winners = list(battle.winners.values())
        sides = battle.armies | {EMPTY: "Drawn"}
        return [(name, str(winners.count(side))) for side, name in sides.items()]
    tally = [(capitalised(name), str(n)) for name, n in battle.tally._asdict().items()]
    return tally if battle.tally.assisted else tally[:-1]


def _coach_status(battle: Battle) -> Message:
    if battle.is_over or not battle.has_coach:
        return []
    if not battle.is_coached:
        return COACH_WAITS
    return [("Coach", "quiet"), _OUTLOOKS[battle.tactics.outlook(battle.field)]]


def bomb_tags(battle: Battle) -> dict[int, Phrase]:
    tags: dict[int | None, Phrase] = {battle.history.last_move: ("last", "strong")}
    if not battle.is_over:
        tags |= {battle.field.going_off(side): ("going", tone) for side, tone in ARMY_TONES.items()}
    return {square: tag for square, tag in tags.items() if square is not None}


def _tags(battle: Battle, hint: int | None) -> dict[int, Phrase]:
    tags = bomb_tags(battle)
    if battle.is_coached and not battle.is_over:
        tags |= {
            s: _PROSPECTS[result] for s, result in battle.tactics.prospects(battle.field).items()
        }
    if hint is not None:
        tags[hint] = "hint", "hint"
    return tags


def last_bomb(battle: Battle) -> str:
    square = battle.history.last_move
    return "" if square is None else f"{battle.armies[-battle.field.turn]} bombed {label(square)}."


def _commentary(battle: Battle, hint: int | None) -> Message:
    if battle.is_over:
        return [ending(battle), (battle.remark or post_mortem(battle), "text")]
    if battle.remark:
        return [(battle.remark, "strong")]
    if hint is not None:
        return [hint_phrase(battle, hint)]
    mover = f"{battle.armies[battle.field.turn]}'s" if battle.opponent == TWO_PLAYERS else "Your"
    lost = battle.is_coached and battle.tactics.outlook(battle.field) == LOSS
    last = "" if battle.context.is_plain else last_bomb(battle)  # there it is in the news
    news = last if battle.history.at else battle.motto
    if lost:
        news = f"{post_mortem(battle)} {battle.context.press(WHY)} to see why."
    return [(f"{news} {mover} turn.".strip(), "text")]


def hint_phrase(battle: Battle, square: int) -> Phrase:
    return f"Hint: {label(square)}. {battle.context.press(keys.HINT)} again to bomb it.", "hint"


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
        return "The first bomb forced a win; no mistake was made." * is_lost
    harm = "lost it" if mistake.led_to == LOSS else "let the win slip"
    better = "won" if mistake.could_have == WIN else "held the draw"
    side = battle.history.positions[mistake.at].turn
    whose = "Your" if is_against_computer else f"{battle.armies[side]}'s"
    return (
        f"{whose} {ordinal(mistake.at // 2 + 1)} bomb, on {label(mistake.square)}, {harm}; "
        f"{label(mistake.better)} would have {better}."
    )
