"""What the peg game says: how it stands, what just happened, and where it went wrong."""

from pegwaterloo.control.history import History
from pegwaterloo.control.keys import WHY
from pegwaterloo.control.pegs import keys
from pegwaterloo.control.pegs.coach import Opinion
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.mode import Explaining, Holding, Mode, Showing, hint_of
from pegwaterloo.control.pegs.onward import sequel_to
from pegwaterloo.control.scene import Message, Phrase
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.solver.blame import post_mortem
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted

_LANDING_NOTES = {
    None: "",
    "winnable": "keeps the win",
    "lost": "loses",
    "unknown": "not sure",
}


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


def commentary(game: PegGame, opinion: Opinion, mode: Mode, is_waiting: bool) -> Message:
    if isinstance(mode, Explaining):
        return mode.message
    if game.is_won and game.is_first_win and not game.remark:
        return _first_win(game)
    if game.is_over:
        thinking = "Thinking..." if is_waiting else ""
        after = (
            game.remark or thinking or (against_par if game.is_won else verdict_on_play)(opinion)
        )
        return [(ending(game), "good" if game.is_won else "bad"), (after, "text")]
    if game.remark:
        return [(game.remark, "strong")]
    if is_waiting:
        return [("Thinking...", "text")]
    if jump := hint_of(mode):
        return [hint(game, jump), (_package(opinion) or _short_of_a_win(game, opinion), "text")]
    if isinstance(mode, Holding):
        return [(aiming(game, mode, opinion if game.is_coached else None), "text")]
    if isinstance(mode, Showing):
        line = "the solution" if opinion.verdict == "winnable" else "the best line"
        state = f"Showing {line}." if mode.is_playing else "Paused."
        return [(f"{state} {last_jump(game)}", "hint"), (_short_of_a_win(game, opinion), "text")]
    if game.is_coached and opinion.verdict == "lost":
        return [(f"{verdict_on_play(opinion)} {game.context.press(WHY)} to see why.", "text")]
    if game.is_coached and opinion.verdict == "unknown":
        return [(_doubt(opinion), "text")]
    return [
        (last_jump(game) if game.history.at else _task(game), "text"),
        (_package(opinion), "text"),
    ]


def _first_win(game: PegGame) -> Message:
    step, pegs = sequel_to(game), game.puzzle.start.pegs_left
    feat = f"Your first win on this board, from {pegs} pegs and with no help!"
    invitation = f"{game.context.press(keys.NEXT)} {step.invitation}." if step else ""
    return [(ending(game), "good"), (feat, "good"), (invitation, "text")]


def _task(game: PegGame) -> str:
    how = "Enter chooses a peg, then an arrow jumps it."
    goal = game.puzzle.goal
    what = (
        f"pegs in the figure's {goal.size} holes, and nowhere else"
        if goal.is_figure
        else goal.words
    )
    return f"Leave {what}. {how * (not game.context.is_plain)}".strip()


def place(history: History[Position, Jump], at: int) -> str:
    """A place in the history, as it ends a sentence that starts with "Back to"."""
    if not at:
        return "the start"
    jump = history.now.board.jump_name(history.moves[at - 1])
    return f"after {jump}, in move {count_moves(history.moves[:at])}"


def hint(game: PegGame, jump: Jump) -> Phrase:
    again = f"{game.context.press(keys.HINT)} again to play it."
    return f"Hint: {game.puzzle.board.jump_name(jump)}. {again}", "hint"


def _package(opinion: Opinion) -> str:
    if not (stage := opinion.stage):
        return ""
    if not stage.package.name:
        return (
            f"The plan has a loose jump now: {stage.start.board.jump_name(stage.package.jumps[0])}."
        )
    left = counted(len(stage.rest_from(opinion.position)), "jump")
    return f"{stage.package.name}: {left} to clear the block."


def _short_of_a_win(game: PegGame, opinion: Opinion) -> str:
    if opinion.verdict == "winnable":
        return ""
    state = "No win is left" if opinion.verdict == "lost" else "Not sure of a win"
    back = f" {game.context.press(keys.REWIND)} to go back." * opinion.can_rewind
    return f"{state}. {fewest_pegs(opinion)}.{back}"


def no_line(game: PegGame, opinion: Opinion) -> str:
    if opinion.verdict != "lost" or not game.puzzle.goal.is_figure:
        answer = opinion.answer(Aim.FEWEST_PEGS) or opinion.answer(Aim.VERDICT)
        return f"Not sure. {(answer and answer.summary) or 'Time ran out before a line was found.'}"
    if (back := opinion.blame.last_winnable) is None:
        return "The figure cannot be made from here, and no way back is known."
    rewind = f"{game.context.press(keys.REWIND)} to go back to {place(opinion.history, back)}."
    return f"The figure can no longer be made. {rewind}"


def last_jump(game: PegGame) -> str:
    """In plain mode the scene's news has said it already."""
    jump = None if game.context.is_plain else game.history.last_move
    return "{} jumped over {} to {}.".format(*map(game.puzzle.board.name, jump)) if jump else ""


def aiming(game: PegGame, held: Holding, opinion: Opinion | None = None) -> str:
    name = game.puzzle.board.name
    landings = []
    for jump in held.jumps:
        key = "" if held.is_fork else keys.slant_key(game.puzzle.board, jump)
        notes = [
            key and f"key {key}",
            _LANDING_NOTES[opinion.verdict_after(jump) if opinion else None],
        ]
        said = ", ".join(filter(None, notes))
        landings.append(name(jump.landing) + f" ({said})" * bool(said))
    if held.is_fork:
        return "Left lands in {}, Right in {}.".format(*landings)
    return f"{name(held.peg)} can land in {' or '.join(landings)}."


def ending(game: PegGame) -> str:
    position, goal = game.position, game.puzzle.goal
    last = "".join(map(position.board.name, position.peg_holes[:1]))
    if game.is_won:
        feat = "The figure is made" if goal.is_figure else f"One peg in {last}"
        return f"You won! {feat}, in {counted(count_moves(game.history.played), 'move')}."
    if position.pegs_left == goal.size == 1:
        return f"No jumps left. A near miss: one peg in {last}, not {goal.name}."
    return goal.dead_end(position)


def against_par(opinion: Opinion) -> str:
    par = opinion.coach.par()
    if par is None:
        return ""
    over = count_moves(opinion.history.played) - par.moves
    name = "par" if par.is_proved else "the best known"
    if over == 0:
        return "That is par: no win is shorter." if par.is_proved else f"That equals {name}."
    return f"That is {abs(over)} {'over' if over > 0 else 'under'} {name}, {par.moves}."


def verdict_on_play(opinion: Opinion) -> str:
    blame, history = opinion.blame, opinion.history
    if blame.untried is not None and blame.first_lost:
        return "Looking for the jump that threw it away..."
    kept = blame.last_winnable
    better = () if kept is None else opinion.coach.win_from(history.positions[kept])
    return post_mortem(blame, history.now.board, history.played, better[0] if better else None)


def _doubt(opinion: Opinion) -> str:
    """What is known, where the verdict is not."""
    answer, kept = opinion.answer(Aim.VERDICT), opinion.blame.last_winnable
    if kept is None:
        return f"Not sure. {answer.summary if answer else ''}"
    when = place(opinion.history, kept) if kept else "at the start"
    return f"Not sure. It could still be won {when}."


def fewest_pegs(opinion: Opinion) -> str:
    """Of a game that is not known to be winnable; nothing until a line is found."""
    best = opinion.answer(Aim.FEWEST_PEGS)
    if not best or not best.jumps or opinion.verdict in (None, "winnable"):
        return ""
    pegs = counted(opinion.position.pegs_left - len(best.jumps), "peg")
    is_proved = best.is_proved and opinion.verdict == "lost"
    return f"Fewest left: {pegs}" if is_proved else f"Best found: {pegs} left"
