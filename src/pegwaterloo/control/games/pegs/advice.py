"""What to learn from a peg game's slip, by setting it beside a jump that wins."""

from pegwaterloo.control.games.pegs import diagrams
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.why import PLAINEST_DILEMMA
from pegwaterloo.control.play.answers import Better, Wait
from pegwaterloo.control.scene import Diagram, Group, Phrase, Takeaway
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.habits import Habit, improvements
from pegwaterloo.engine.wording import listed

# By habit: the rule, what its pegs are called, and why it matters.
_WORDS = {
    "corners": (
        "empty corners early.",
        "in corners",
        "Nothing can jump over a corner, so its peg is the hardest to fetch later.",
    ),
    "outer rows": (
        "clear the outer rows.",
        "in outer rows",
        "These pegs are far from the rest, and get cut off as the board empties.",
    ),
    "helpers": (
        "save the helpers, on +.",
        "helpers",
        "Only they can get beside a corner, and its peg cannot leave without one.",
    ),
}


def fitting(before: Opinion, slip: Jump) -> tuple[Habit | None, Jump] | Wait:
    """The best habit that some winning jump follows better than the slip did, with that jump."""
    for habit, jump in improvements(before.position, before.findings.puzzle, slip):
        if question := before.ask_landings((jump,)):
            return Wait(question)
        if before.verdict_after(jump) == "winnable":
            return habit, jump
    return None, before.line()[0]


def better(before: Opinion, habit: Habit | None, jump: Jump) -> Better:
    if not habit:
        return Better(jump)
    board = before.position.board
    holes = list(map(board.name, board.holes_in(habit.holes)))
    return Better(jump, {"name": habit.name, "aim": habit.aim, "holes": holes})


def takeaway(before: Opinion, slip: Jump, habit: Habit | None, jump: Jump) -> Takeaway:
    """The position before the slip, with the habit's holes and the better jump marked."""
    position = before.position
    board = position.board
    diagram = Diagram(position, before.goal.holes, marks=diagrams.hint_marks(board, jump))
    yours, answer = map(board.jump_name, (slip, jump))
    if not habit:
        said: Phrase = f"Here {yours} loses, and {answer} keeps the win.", "strong"
        if harm := _harm(before, slip):
            words, group = harm
            return Takeaway([said, (words, "text")], diagram._replace(groups=[group]))
        return Takeaway([said, ("No simple rule tells them apart.", "text")], diagram)
    rule, pegs, why = _WORDS[habit.name]
    worse, good = (habit.count(position.after(each)) for each in (slip, jump))
    holes = board.holes_in(habit.holes)
    group = (
        Group(habit.name, holes, "++", "note")
        if habit.aim == "keep"
        else Group(habit.name, holes, "!!", "warm")
    )
    counts = f"Your {yours} left {worse} {pegs}; {answer} wins, and leaves {good}."
    return Takeaway(
        [(f"A rule of thumb: {rule}", "strong"), (counts, "text"), (why, "text")],
        diagram._replace(groups=[group]),
    )


def _harm(before: Opinion, slip: Jump) -> tuple[str, Group] | None:
    """The few holes that the slip is proved to have spoilt, if any, and what to learn from them."""
    board = before.position.board
    reason = before.findings.reason(before.position.after(slip))
    holes = board.holes_in(reason.stranded or reason.holes) if reason else []
    if not reason or not 0 < len(holes) <= PLAINEST_DILEMMA:
        return None
    names = listed(list(map(board.name, holes)))
    what = f"cut off {names}" if reason.stranded else f"left no way to clear {names} in time"
    lesson = "Before a jump, ask how the pegs that it leaves behind will get out."
    return f"Your jump {what}. {lesson}", Group("at risk", holes, "!!", "warm")
