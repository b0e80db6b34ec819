"""A battle as a scene."""

from pegwaterloo.control.games.battle import words
from pegwaterloo.control.games.battle.battle import Battle
from pegwaterloo.control.games.battle.scene import ARMY_TONES, BattleScene
from pegwaterloo.control.scene import COACH_WAITS, Drawing, Message, Phrase, Scene, Tag
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.waterloo.threats import Threat
from pegwaterloo.engine.wording import capitalised

ASKS_FOR = "a square from 1 to 9"
_PROSPECTS: dict[int, Tag] = {
    WIN: ("win", "good"),
    DRAW: ("draw", "text"),
    LOSS: ("loss", "bad"),
}
_OUTLOOKS: dict[int, Phrase] = {
    WIN: ("A win can be forced", "good"),
    DRAW: ("A draw with best play", "text"),
    LOSS: ("Lost against best play", "bad"),
}


def battle_scene(battle: Battle, hint: int | None, remark: Words) -> Scene:
    still = battle.still
    field = BattleScene(
        battle.field,
        battle.armies,
        tags(battle, hint, battle.is_coached),
        focus=battle.cursor,
        cursor=None if battle.is_over and not still else battle.cursor,
        facts=battle.score(),
        notes=() if still else _coach_status(battle),
        still=still,
        takes_clicks=True,
    )
    return Scene(
        battle.heading,
        capitalised(battle.opponent),
        field,
        () if still else words.commentary(battle, hint, remark),
        battle.assisted,
        words.news(battle),
        asks_for=ASKS_FOR,
        played=words.bombs(battle),
        is_ending=battle.is_over,
    )


def threat(battle: Battle, threat: Threat, is_past: bool) -> Drawing:
    """The field where a threat stands, and what it is."""
    marks: dict[int, Tag] = dict.fromkeys(threat.squares, ("wins", ARMY_TONES[threat.winner]))
    if threat.kind == "fuse":
        marks = {threat.squares[0]: ("going", ARMY_TONES[-threat.winner])}
    field = BattleScene(threat.field, battle.armies, marks, threat.squares[0], threat=threat.lines)
    return Drawing(field, [(words.threat(battle, threat, is_past), "text")])


def tags(battle: Battle, hint: int | None = None, is_coached: bool = False) -> dict[int, Tag]:
    found: dict[int, Tag] = {}
    if battle.history.last_move is not None:
        found[battle.history.last_move] = "last", "strong"
    if battle.is_over:
        return found
    for side, tone in ARMY_TONES.items():
        if (square := battle.field.going_off(side)) is not None:
            found[square] = "going", tone
    if is_coached:
        for square, result in battle.tactics.prospects(battle.field).items():
            found[square] = _PROSPECTS[result]
    if hint is not None:
        found[hint] = "hint", "hint"
    return found


def _coach_status(battle: Battle) -> Message:
    if battle.is_over or not battle.has_coach:
        return []
    if not battle.is_coached:
        return COACH_WAITS
    return [("Coach", "quiet"), _OUTLOOKS[battle.tactics.outlook(battle.field)]]
