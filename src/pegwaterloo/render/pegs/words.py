"""What the peg game says: how it stands, what just happened, and where it went wrong."""

from pegwaterloo.control.pegs.game import HelpRequest, PegGame
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome
from pegwaterloo.render.chrome import Message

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
    match game.coach.verdict():
        case None:
            return [*heading, ("Thinking...", "text")]
        case "winnable":
            return [*heading, ("Still winnable", "good")]
        case "unknown":
            return [*heading, ("Not sure", "text")]
    blame = game.coach.blame()
    if blame.first_lost == 0:
        return [*heading, ("Lost from the start", "bad")]
    doubt = "" if blame.is_exact else " or earlier"
    return [*heading, (f"Lost since jump {blame.first_lost}{doubt}", "bad")]


def commentary(game: PegGame) -> Message:
    if game.is_over:
        thinking = "Thinking..." if game.is_waiting else ""
        after = game.message or thinking or ("" if game.is_won else _post_mortem(game))
        return [(_ending(game), "good" if game.is_won else "bad"), (after, "text")]
    if game.message:
        return [(game.message, "strong")]
    if game.is_waiting:
        return [("Thinking...", "text")]
    if hint := game.hinted:
        return [(f"Hint: {game.puzzle.board.jump_name(hint)}. Press i again to play it.", "hint")]
    if game.chosen is not None:
        return [(_aiming(game, game.chosen), "text")]
    if game.request is HelpRequest.SOLUTION:
        state = "Showing the solution." if game.is_playing else "Paused."
        return [(f"{state} {last_jump(game)}", "hint")]
    if game.is_coached and game.coach.verdict() == "lost":
        return [(_post_mortem(game), "text")]
    goal = f"Leave one peg {game.puzzle.goal}. Enter chooses a peg, then an arrow jumps it."
    return [(last_jump(game) or goal, "text")]


def last_jump(game: PegGame) -> str:
    jump = game.history.last_move
    return "{} jumped over {} to {}.".format(*map(game.puzzle.board.name, jump)) if jump else ""


def _aiming(game: PegGame, chosen: int) -> str:
    name = game.puzzle.board.name
    landings = [
        name(jump.landing) + _LANDING_NOTES[game.coach.landing_verdict(jump)]
        for jump in game.open_jumps
    ]
    if game.fork:
        return "Left lands in {}, Right in {}.".format(*landings)
    return f"{name(chosen)} can land in {' or '.join(landings)}."


def _ending(game: PegGame) -> str:
    position = game.position
    if position.pegs_left != 1:
        return f"No jumps left, with {counted(position.pegs_left, 'peg')} left."
    last = position.board.name(position.peg_holes[0])
    if game.is_won:
        return (
            f"You won! One peg in {last}, in {counted(count_moves(game.history.played), 'move')}."
        )
    return f"No jumps left. A near miss: one peg in {last}, not {game.puzzle.finish_name}."


def _post_mortem(game: PegGame) -> str:
    blame, history, name = game.coach.blame(), game.history, game.puzzle.board.jump_name
    if blame.first_lost == 0:
        return "This puzzle could not be won from the start."
    if blame.untried is not None:
        return "Looking for the jump that threw it away..."
    kept = blame.last_winnable
    better = None if kept is None else game.coach.good_jump(history.positions[kept])
    if kept is None or better is None:
        return f"It was lost by jump {blame.first_lost}; the solver is not sure before that."
    if blame.is_exact:
        thrown = name(history.moves[kept])
        return f"Jump {kept + 1}, {thrown}, threw it away; {name(better)} would have kept it."
    span = f"{kept + 1} to {blame.first_lost}"
    return (
        f"One of jumps {span} threw it away; {name(better)} as jump {kept + 1} would have kept it."
    )
