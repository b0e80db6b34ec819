"""A peg review's own pages: what happened, and what a better jump wins."""

from pegwaterloo.control.games.pegs import verdicts, why
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.scene import Diagram, Drawing, jump_pieces
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.wording import counted


def what_happened(ending: Opinion) -> Drawing | None:
    """The first page: a plain reason that shows later than the slip, and before the end."""
    history = ending.history
    first = ending.first_reason
    has_slip = ending.verdict == "lost" and ending.blame.is_exact
    if has_slip and (first is None or first == ending.blame.first_lost or ending.at(first).is_over):
        return None
    if first is not None:
        when = f"after move {count_moves(history.moves[:first])}" if first else "from the start"
        page = why.reason(ending.at(first), f"Why it is lost {when}")[0]
        doubt = verdicts.verdict_on_play(ending) if first and not has_slip else ""
        return Drawing(page.body, [*page.message, (doubt, "text")])
    diagram = Diagram(ending.position, ending.goal.holes, jump_pieces(history.last_move))
    return why.page(diagram, _how_it_stands(ending))


def _how_it_stands(ending: Opinion) -> str:
    if ending.verdict == "winnable":
        return "No jump has been a slip: the game can still be won."
    if ending.verdict != "lost":
        return "The solver is not sure whether the game can still be won."
    state = ending.goal.dead_end(ending.position) if ending.is_over else "It can no longer be won."
    return f"{state} {verdicts.verdict_on_play(ending)}"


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
