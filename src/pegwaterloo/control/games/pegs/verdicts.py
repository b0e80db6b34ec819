"""The coach's opinion of a peg game, in words."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.words import place, wrong_hole
from pegwaterloo.control.scene import Phrase
from pegwaterloo.control.sentences import Words, joined, press
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver.blame import post_mortem
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted


def verdict(opinion: Opinion) -> Phrase:
    blame = opinion.blame
    match opinion.verdict:
        case None:
            return "Thinking...", "text"
        case "winnable":
            return "Still winnable", "good"
        case "unknown":
            return "Not sure", "text"
    if blame.first_lost == 0:
        return "Lost from the start", "bad"
    move = count_moves(opinion.history.moves[: blame.first_lost])
    return f"Lost since move {move}{'' if blame.is_exact else ' or earlier'}", "bad"


def no_line(opinion: Opinion) -> Words:
    if opinion.verdict != "lost" or not opinion.goal.is_figure:
        answer = opinion.answer(Aim.FEWEST_PEGS) or opinion.answer(Aim.VERDICT)
        cause = answer.summary if answer else ""
        return f"Not sure. {cause or 'Time ran out before a line was found.'}"
    back = opinion.blame.last_winnable
    if back is None:
        return "The figure cannot be made from here, and no way back is known."
    rewind = press(common.REWIND, f"to go back to {place(opinion.history, back)}.")
    return joined("The figure can no longer be made.", rewind)


def against_par(opinion: Opinion) -> str:
    par = opinion.findings.par()
    if par is None:
        return ""
    over = count_moves(opinion.history.played) - par.moves
    name = "par" if par.is_proved else "the best found"
    if over == 0:
        return "That is par: no win is shorter." if par.is_proved else f"That equals {name}."
    if over < 0:
        return f"That beats {name}, {par.moves}, by {-over}!"
    return f"That is {over} over {name}, {par.moves}."


def verdict_on_play(opinion: Opinion) -> str:
    blame = opinion.blame
    history = opinion.history
    if blame.untried is not None and blame.first_lost:
        return "Looking for the jump that threw it away..."
    kept = blame.last_winnable
    better = () if kept is None else opinion.findings.win_from(history.positions[kept])
    return post_mortem(blame, history.now.board, history.played, better[0] if better else None)


def fewest_pegs(opinion: Opinion) -> str:
    """How few pegs can be left in a game not known to be winnable, once a line is found."""
    best = opinion.answer(Aim.FEWEST_PEGS)
    if not best or not best.jumps or opinion.verdict in (None, "winnable"):
        return ""
    end = opinion.position.after_all(best.jumps)
    if best.is_proved and opinion.verdict == "lost":
        return f"Fewest left: {wrong_hole(end) or counted(end.pegs_left, 'peg')}"
    return f"Best found: {wrong_hole(end) or counted(end.pegs_left, 'peg') + ' left'}"
