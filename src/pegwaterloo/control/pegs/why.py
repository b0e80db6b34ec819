"""Why a position is lost, as a picture and a sentence or two."""

from pegwaterloo.control.pegs.coach import Opinion
from pegwaterloo.control.pegs.mode import Explaining
from pegwaterloo.control.scene import Diagram, Group, Tone
from pegwaterloo.engine.pegs import reasons
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted

_TONES: dict[str, Tone] = {
    "+": "note",
    "-": "warm",
    "!": "warm",
    "A": "note",
    "B": "warm",
    "C": "quiet",
}


def explained(opinion: Opinion) -> Explaining | str:
    """Or why there is nothing to explain. `Opinion.ask_why` must have no question left."""
    position, goal = opinion.position, opinion.coach.puzzle.goal
    if reason := opinion.coach.reason(position):
        marks = reasons.marks(reason, position, goal)
        groups = [Group(name, holes, sign * 2, _TONES[sign]) for name, sign, holes in marks]
        rest = Group("", position.board.holes, "  ", "quiet")
        sentences = reasons.explain(reason, position, goal)
        return Explaining(
            Diagram(position, goal.holes, groups=[rest, *groups]), [(sentences, "text")]
        )
    if opinion.verdict == "winnable":
        return "This position is not lost: it can still be won."
    if opinion.verdict != "lost":
        return "Not sure that it is lost: no reason was found in time."
    if opinion.is_over:
        return goal.dead_end(position)
    end, best = position.after_all(opinion.line()), opinion.answer(Aim.FEWEST_PEGS)
    sentences = "There is no plain reason here: only search shows that it is lost."
    if end == position:
        return sentences
    which = "best try" if best and best.is_proved else "best try found"
    sentences += f" The {which} ends like this, with {counted(end.pegs_left, 'peg')}."
    left = Group("left over", end.peg_holes, "* ", "warm")
    return Explaining(Diagram(end, goal.holes, groups=[left]), [(sentences, "text")])
