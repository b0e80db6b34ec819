"""Why a battle is lost, as a picture of the threat that cannot be stopped."""

from pegwaterloo.control.games.armies.words import ARMY_TONES, Armies, mid_sentence
from pegwaterloo.control.games.battle import words
from pegwaterloo.control.games.battle.scene import BattleScene
from pegwaterloo.control.scene import Drawing, Tag
from pegwaterloo.engine.waterloo.threats import Threat
from pegwaterloo.engine.wording import capitalised, listed


def page(armies: Armies, threat: Threat, is_past: bool) -> Drawing:
    marks: dict[int, Tag] = dict.fromkeys(threat.squares, ("wins", ARMY_TONES[threat.winner]))
    if threat.kind == "fuse":
        marks = {threat.squares[0]: ("going", ARMY_TONES[-threat.winner])}
    body = BattleScene(threat.field, armies, marks, threat.squares[0], threat=threat.lines)
    return Drawing(body, [(_in_words(armies, threat, is_past), "text")])


def _in_words(armies: Armies, threat: Threat, is_past: bool) -> str:
    winner = mid_sentence(armies[threat.winner])
    loser = mid_sentence(armies[-threat.winner])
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
    return f"{words.is_(loser, is_past)} lost: best play goes {lead}, and comes to this. {said}"
