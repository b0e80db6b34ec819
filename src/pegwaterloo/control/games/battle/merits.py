"""What sets a good bomb apart from the others, and what a bad one overlooked."""

from pegwaterloo.control.games.battle.words import AIMS
from pegwaterloo.engine.waterloo.field import Field
from pegwaterloo.engine.waterloo.tactics import LOSS, Tactics, completing
from pegwaterloo.engine.waterloo.threats import threat_in
from pegwaterloo.engine.wording import listed


def apart(tactics: Tactics, field: Field, square: int, is_aim_said: bool = False) -> str:
    """For a bomb that is as good as any."""
    prospects = tactics.prospects(field)
    outlook = prospects[square]
    deed = _deed(field, square)
    does = f"It {deed}. " if deed else ""
    if field.after(square).winner:
        return does.strip()
    if outlook == LOSS:
        return f"{does}Every square loses, and none holds out longer."
    aim = "does" if is_aim_said and not deed else AIMS[outlook]
    others = [str(each + 1) for each in prospects if prospects[each] == outlook and each != square]
    if not others:
        return f"{does}No other square {aim}."
    if len(others) == len(prospects) - 1:
        return f"{does}Every square {aim}."
    return f"{does}Of the others, only {listed(others, 'or')} {aim}."


def _deed(field: Field, square: int) -> str:
    after = field.after(square)
    if after.winner:
        return "completes a line"
    deeds = ["blocks a line"] if square in completing(field, -field.turn) else []
    threats = [] if after.is_over else completing(after, field.turn)
    if len(threats) > 1:
        deeds.append("makes two threats at once")
    elif threats:
        deeds.append(f"forces a reply on {threats[0] + 1}")
    return listed(deeds)


def habit(field: Field, slip: int) -> str:
    """The question that would have stopped this slip."""
    after = field.after(slip)
    if completing(field, field.turn):
        return "before anything else, look for a line that you can complete."
    if not after.is_over and completing(after, after.turn):
        return "before each bomb, look for a line that needs blocking."
    threats = (threat_in(field.after(square)) for square in field.free)
    if any(threat and threat.winner == field.turn for threat in threats):
        return "look for a bomb that makes a threat which cannot be stopped."
    if field.has_fuses:
        return "watch whose bomb goes off next, and who can use its square."
    return "look for a square where one reply would make two threats."
