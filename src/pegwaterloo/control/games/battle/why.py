"""Why a battle is lost or won, as pictures: the threat that cannot be stopped, and best play."""

from pegwaterloo.control.games.armies.words import ARMY_TONES, Armies, does, mid_sentence
from pegwaterloo.control.games.battle import words
from pegwaterloo.control.games.battle.rules import BattleHistory
from pegwaterloo.control.games.battle.scene import BattleScene, tags_of
from pegwaterloo.control.scene import Drawing, Message, Phrase, Tag
from pegwaterloo.engine.waterloo.field import label
from pegwaterloo.engine.waterloo.tactics import DRAW, Tactics
from pegwaterloo.engine.waterloo.threats import Threat, threat_in
from pegwaterloo.engine.wording import capitalised, counted, listed

_LONGEST_DRAW = 9  # bombs; with fuses a drawn battle may go round and round


def sequel(
    armies: Armies, tactics: Tactics, history: BattleHistory, verdict: Phrase, merit: str = ""
) -> list[Drawing]:
    """The last bomb with its verdict, and then best play from there, a bomb to a page."""
    line = _best_play(tactics, history)
    pages = [_step(armies, history, [verdict, (merit or _outcome(armies, history, line), "text")])]
    for at in range(history.at + 1, line.at + 1):
        step = line.seek(at)
        bomb = f"{does(armies[-step.now.turn], 'bomb')} {label(step.played[-1])}"
        message: list[Phrase] = [(f"{at - history.at} of {line.at - history.at}: {bomb}.", "text")]
        if step.now.is_over:
            message.append(words.ending(armies, step.now))
        elif threat := threat_in(step.now):
            message.append((_in_words(armies, threat, is_past=False), "text"))
        pages.append(_step(armies, step, message))
    return pages


def _best_play(tactics: Tactics, history: BattleHistory) -> BattleHistory:
    line = history.cut(history.at)
    while not line.now.is_over:
        if line.at - history.at >= _LONGEST_DRAW and tactics.outlook(line.now) == DRAW:
            break
        line = line.play(tactics.best(line.now))
    return line


def _outcome(armies: Armies, history: BattleHistory, line: BattleHistory) -> str:
    if not line.now.winner:
        return "With best play it is now a draw."
    if threat := threat_in(history.now):
        return _in_words(armies, threat, is_past=False)
    if line.at == history.at:
        return ""
    bombs = counted((line.at - history.at + 1) // 2, "bomb")
    return f"With best play {does(armies[line.now.winner], 'win')} in {bombs}."


def _step(armies: Armies, history: BattleHistory, message: Message) -> Drawing:
    if threat := threat_in(history.now):
        return page(armies, threat, is_past=False)._replace(message=message)
    return Drawing(BattleScene(history.now, armies, tags_of(history), history.played[-1]), message)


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
