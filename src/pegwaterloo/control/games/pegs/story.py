"""A peg review's own pages: what happened, what a better jump wins, and a habit to take away."""

from pegwaterloo.control.games.pegs import verdicts, why
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import Diagram, Drawing, jump_pieces
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.wording import counted, listed

_HABITS = {
    "stranded": "fetch an outlying peg while it still has a neighbour.",
    "count": "clear the edges and corners early, while pegs are left to fetch them.",
    "finish": "choose your last jump early, and keep its two pegs for it.",
    "": "keep the pegs together, and finish one corner before you leave it.",
}


def what_happened(ending: Opinion) -> Drawing:
    """It begins with what can be seen: the first plain reason, if the slip itself has none."""
    history = ending.history
    first = ending.first_reason
    if first is not None and (first > ending.blame.first_lost or not ending.blame.is_exact):
        when = f"After move {count_moves(history.moves[:first])}" if first else "From the start"
        page = why.reason(ending.at(first), f"{when} the loss is plain to see")[0]
        assert isinstance(page.body, PegScene)
        body = page.body._replace(text=_left_behind(ending))  # in place of the sum
        doubt = verdicts.verdict_on_play(ending) if first and not ending.blame.is_exact else ""
        return Drawing(body, [*page.message, (doubt, "text")])
    diagram = Diagram(ending.position, ending.goal.holes, jump_pieces(history.last_move))
    return why.page(diagram, _how_it_stands(ending))


def _left_behind(ending: Opinion) -> str:
    """Tie a count to what the player saw at the end."""
    first = ending.first_reason
    reason = ending.findings.plain_reason(ending.history.positions[first or 0])
    board = ending.goal.board
    holes = board.holes_in(reason.minus & ending.position.pegs) if reason else []
    if not holes or not ending.is_over:
        return ""
    return f"At the end, {listed([board.name(hole) for hole in holes])} had not been fetched."


def _how_it_stands(ending: Opinion) -> str:
    if ending.verdict == "winnable":
        return "No jump has been a slip: the game can still be won."
    if ending.verdict != "lost":
        return "The solver is not sure whether the game can still be won."
    state = ending.goal.dead_end(ending.position) if ending.is_over else "It can no longer be won."
    if not ending.blame.is_exact:
        return f"{state} {verdicts.verdict_on_play(ending)}"
    move = count_moves(ending.history.moves[: ending.blame.first_lost])
    return f"{state} It could be won until move {move}."


def the_win(tried: Opinion, verdict: str) -> list[Drawing]:
    """The try, and then a win from there, a jump to a page."""
    goal = tried.goal
    position = tried.position
    line = tried.line()
    aside = Worded(" ".join(write_moves(goal.board, line)))  # too long to listen to
    rest = f"{counted(len(line), 'more jump')} can leave {goal.words}." if line else ""
    diagram = Diagram(position, goal.holes, jump_pieces(tried.history.last_move))
    first = why.page(diagram, "", aside=aside)
    pages = [first._replace(message=[(verdict, "good"), (rest, "text")])]
    for number, jump in enumerate(line, 1):
        position = position.after(jump)
        said = f"Jump {number} of {len(line)}: {goal.board.jump_name(jump)}."
        pages.append(why.page(Diagram(position, goal.holes, jump_pieces(jump)), said, aside=aside))
    return pages


def habit(ending: Opinion) -> str:
    """It is drawn from the first plain reason."""
    if ending.verdict != "lost" or not ending.blame.first_lost:
        return ""
    first = ending.first_reason
    position = ending.position if first is None else ending.history.positions[first]
    reason = ending.findings.plain_reason(position)
    if reason and position.pegs_left == 1:
        return _HABITS["finish"]
    if reason and reason.kind == "count" and not position.pegs & reason.minus:
        return _HABITS["finish"]  # nothing is left to fetch, so the count is of pegs for the finish
    return _HABITS.get(reason.kind if reason else "", _HABITS[""])
