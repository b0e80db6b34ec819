"""What sets a good bomb apart from the others, and what a bad one overlooked."""

from pegwaterloo.control.games.armies.words import Fault
from pegwaterloo.control.games.battle.words import AIMS
from pegwaterloo.engine.waterloo.field import Field, label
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


def fault(tactics: Tactics, field: Field, slip: int) -> Fault | None:
    """What a slip overlooked, and the best bomb does not."""
    after = field.after(slip)
    best = tactics.best(field)
    if wins := completing(field, field.turn):
        rule = "before anything else, look for a line that you can complete."
        return Fault("missed a win", f"It missed the win on {label(wins[0])}.", rule)
    if missed := missed_block(field, slip):
        return missed
    if after.is_over:
        return None
    if _is_fork(field.after(best)):
        rule = "look for a bomb that makes two threats at once."
        return Fault(
            "missed a double threat", "It missed a bomb that makes two threats at once.", rule
        )
    if (forks := _forks(after)) and not _forks(field.after(best)):
        said = f"It lets a bomb on {label(forks[0])} make two threats at once."
        return Fault(
            "allowed a double threat", said, "look for a reply that would make two threats."
        )
    return None


def missed_block(field: Field, square: int) -> Fault | None:
    """If this bomb left open a line that one bomb could have blocked."""
    threats = completing(field, -field.turn)
    if len(threats) != 1 or square in threats or field.after(square).is_over:
        return None
    rule = "before each bomb, look for a line that needs blocking."
    return Fault("missed a block", f"It missed the block on {label(threats[0])}.", rule)


def _forks(field: Field) -> list[int]:
    """The squares with which the army to move would make two threats that cannot be met."""
    return [] if field.is_over else [each for each in field.free if _is_fork(field.after(each))]


def _is_fork(field: Field) -> bool:
    threat = threat_in(field)
    return threat is not None and threat.kind == "fork"
