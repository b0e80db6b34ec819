"""Why a position is lost, as a picture and a sentence or two."""

from typing import NamedTuple

from pegwaterloo.control.pegs.coach import Opinion
from pegwaterloo.control.scene import Diagram, Group, Message, Tone
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.pegs import reasons
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted

_ONLY_SEARCH = "There is no plain reason here: only search shows that it is lost."
_TONES: dict[str, Tone] = {
    "+": "note",
    "-": "warm",
    "!": "warm",
    "A": "note",
    "B": "warm",
    "C": "quiet",
}


class Explanation(NamedTuple):
    diagram: Diagram
    message: Message


def reason(opinion: Opinion) -> list[Explanation]:
    """The plain reason that the position is lost, if one is known."""
    position = opinion.position
    goal = opinion.coach.puzzle.goal
    found = opinion.coach.reason(position)
    if not found:
        return []
    marks = reasons.marks(found, position, goal)
    groups = [Group(name, holes, sign * 2, _TONES[sign]) for name, sign, holes in marks]
    rest = Group("", position.board.holes, "  ", "quiet")
    diagram = Diagram(position, goal.holes, groups=[rest, *groups])
    words = reasons.explain(found, position, goal)
    aloud = words.replace(" on +", " on plus").replace(" on -", " on minus")  # signs go unspoken
    return [Explanation(diagram, [(Worded(words, aloud), "text")])]


def explained(opinion: Opinion) -> list[Explanation]:
    """The reason, or else the best try. `Opinion.ask_why` must have no question left."""
    if pages := reason(opinion):
        return pages
    if opinion.verdict != "lost" or not opinion.line():
        return []
    end = opinion.position.after_all(opinion.line())
    best = opinion.answer(Aim.FEWEST_PEGS)
    which = "best try" if best and best.is_proved else "best try found"
    words = f"{_ONLY_SEARCH} The {which} ends like this, with {counted(end.pegs_left, 'peg')}."
    left = Group("left over", end.peg_holes, "* ", "warm")
    diagram = Diagram(end, opinion.coach.puzzle.goal.holes, groups=[left])
    return [Explanation(diagram, [(words, "text")])]


def unexplained(opinion: Opinion) -> str:
    """Say why there is no picture."""
    if opinion.verdict == "winnable":
        return "This position is not lost: it can still be won."
    if opinion.verdict != "lost":
        return "Not sure that it is lost: no reason was found in time."
    if opinion.is_over:
        return opinion.coach.puzzle.goal.dead_end(opinion.position)
    return _ONLY_SEARCH
