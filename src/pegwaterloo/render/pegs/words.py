"""What the peg game says: how it stands, what just happened, and where it went wrong."""

from collections.abc import Callable

from pegwaterloo.control.pegs.assisted import HelpRequest
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.solver.blame import post_mortem
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Verdict
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome
from pegwaterloo.render.chrome import Message
from pegwaterloo.render.theme import Role

_LANDING_NOTES = {
    None: "",
    "winnable": " (keeps the win)",
    "lost": " (loses)",
    "unknown": " (not sure)",
}


def coach_status(game: PegGame) -> Message:
    if not game.has_coach or game.is_won:
        return []
    if not (game.shows_verdict or game.is_over):
        return chrome.COACH_WAITS
    heading: Message = [("Coach", "quiet")]
    prospect: Message = [(fewest_pegs(game), "text")] if game.is_coached else []
    match game.coach.verdict():
        case None:
            return [*heading, ("Thinking...", "text")]
        case "winnable":
            return [*heading, ("Still winnable", "good")]
        case "unknown":
            return [*heading, ("Not sure", "text"), *prospect]
    blame = game.coach.blame()
    if blame.first_lost == 0:
        return [*heading, ("Lost from the start", "bad"), *prospect]
    doubt = "" if blame.is_exact else " or earlier"
    return [*heading, (f"Lost since jump {blame.first_lost}{doubt}", "bad"), *prospect]


def commentary(game: PegGame) -> Message:
    if game.is_over:
        thinking = "Thinking..." if game.is_waiting else ""
        after = game.message or thinking or (_against_par if game.is_won else _post_mortem)(game)
        return [(ending(game), "good" if game.is_won else "bad"), (after, "text")]
    if game.message:
        return [(game.message, "strong")]
    if game.is_waiting:
        return [("Thinking...", "text")]
    if jump := game.hinted:
        return [hint(game, jump), (_package(game) or _short_of_a_win(game), "text")]
    if game.chosen is not None:
        return [(aiming(game, game.chosen, game.coach.landing_verdict), "text")]
    if game.request is HelpRequest.SOLUTION:
        state = f"Showing {_line_name(game)}." if game.is_playing else "Paused."
        return [(f"{state} {last_jump(game)}", "hint"), (_short_of_a_win(game), "text")]
    if game.is_coached and game.coach.verdict() == "lost":
        return [(_post_mortem(game), "text")]
    if game.is_coached and game.coach.verdict() == "unknown":
        return [(_doubt(game), "text")]
    goal = f"Leave one peg {game.puzzle.goal}. Enter chooses a peg, then an arrow jumps it."
    return [(last_jump(game) or goal, "text"), (_package(game), "text")]


def hint(game: PegPlay, jump: Jump) -> tuple[str, Role]:
    return f"Hint: {game.puzzle.board.jump_name(jump)}. Press i again to play it.", "hint"


def _package(game: PegGame) -> str:
    if not game.stage:
        return ""
    left = counted(len(game.stage.rest_from(game.position)), "jump")
    return f"{game.stage.package.name}: {left} to clear the block."


def _line_name(game: PegGame) -> str:
    return "the solution" if game.coach.verdict() == "winnable" else "the best line"


def _short_of_a_win(game: PegGame) -> str:
    if game.coach.verdict() == "winnable":
        return ""
    state = "No win is left" if game.coach.verdict() == "lost" else "Not sure of a win"
    return f"{state}. {fewest_pegs(game)}.{' b goes back.' * game.can_rewind}"


def last_jump(game: PegPlay) -> str:
    jump = game.history.last_move
    return "{} jumped over {} to {}.".format(*map(game.puzzle.board.name, jump)) if jump else ""


def aiming(
    game: PegPlay, chosen: int, verdict_on: Callable[[Jump], Verdict | None] = lambda jump: None
) -> str:
    name = game.puzzle.board.name
    landings = [name(jump.landing) + _LANDING_NOTES[verdict_on(jump)] for jump in game.open_jumps]
    if game.fork:
        return "Left lands in {}, Right in {}.".format(*landings)
    return f"{name(chosen)} can land in {' or '.join(landings)}."


def ending(game: PegPlay) -> str:
    position = game.position
    if position.pegs_left != 1:
        return f"No jumps left, with {counted(position.pegs_left, 'peg')} left."
    last = position.board.name(position.peg_holes[0])
    if game.is_won:
        return (
            f"You won! One peg in {last}, in {counted(count_moves(game.history.played), 'move')}."
        )
    return f"No jumps left. A near miss: one peg in {last}, not {game.puzzle.finish_name}."


def _against_par(game: PegGame) -> str:
    par = game.coach.par()
    if par is None:
        return ""
    over = count_moves(game.history.played) - par.moves
    name = "par" if par.is_proved else "the best known"
    if over == 0:
        return "That is par: no win is shorter." if par.is_proved else f"That equals {name}."
    return f"That is {abs(over)} {'over' if over > 0 else 'under'} {name}, {par.moves}."


def _post_mortem(game: PegGame) -> str:
    blame, history, name = game.coach.blame(), game.history, game.puzzle.board.jump_name
    if blame.untried is not None and blame.first_lost:
        return "Looking for the jump that threw it away..."
    kept = blame.last_winnable
    better = () if kept is None else game.coach.win_from(history.positions[kept])
    return post_mortem(blame, list(map(name, history.played)), name(better[0]) if better else None)


def _doubt(game: PegGame) -> str:
    """What is known, where the verdict is not."""
    answer, kept = game.coach.answer(Aim.VERDICT), game.coach.blame().last_winnable
    if kept is None:
        return f"Not sure. {answer.reason if answer else ''}"
    when = f"after jump {kept}" if kept else "at the start"
    return f"Not sure. It could still be won {when}; b goes back there."


def fewest_pegs(game: PegGame) -> str:
    """Of a game that is not known to be winnable; nothing until a line is found."""
    best = game.coach.answer(Aim.FEWEST_PEGS)
    if not best or not best.jumps or game.coach.verdict() == "winnable":
        return ""
    pegs = counted(game.position.pegs_left - len(best.jumps), "peg")
    is_proved = best.is_proved and game.coach.verdict() == "lost"
    return f"Fewest left: {pegs}" if is_proved else f"Best found: {pegs} left"
