"""What the peg game says: how it stands, what just happened, and where it went wrong."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.coach import Opinion
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.games.pegs.mode import Holding, Idle, Mode, Showing, hint_of, remark_of
from pegwaterloo.control.games.pegs.onward import sequel_to
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import WHY
from pegwaterloo.control.scene import Message, Phrase
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.solver.blame import post_mortem
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted

_LANDING_NOTES = {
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
    remark = remark_of(mode)
    if isinstance(mode, Idle) and not remark:
        remark = _warning(game)
    if game.is_over:
        return _at_the_end(game, opinion, remark or ("Thinking..." if is_waiting else ""))
    if remark:
        return [(remark, "strong")]
    if is_waiting:
        return [("Thinking...", "text")]
    if jump := hint_of(mode):
        return [hint(game, jump), (_package(opinion) or _short_of_a_win(opinion), "text")]
    if isinstance(mode, Holding):
        return [(aiming(game, mode, opinion if game.is_coached else None), "text")]
    if isinstance(mode, Showing):
        line = "the solution" if opinion.verdict == "winnable" else "the best line"
        state = f"Showing {line}." if mode.is_playing else "Paused."
        return [(joined(state, _last_jump(game)), "hint"), (_short_of_a_win(opinion), "text")]
    if game.is_coached and opinion.verdict == "lost":
        return [(joined(verdict_on_play(opinion), press(WHY, "to see why.")), "text")]
    if game.is_coached and opinion.verdict == "unknown":
        return [(_doubt(opinion), "text")]
    return [(_last_jump(game) or _task(game), "text"), (_package(opinion), "text")]


def news(game: PegGame) -> str:
    """What the last event did to the board."""
    board = game.puzzle.board
    since = game.since
    now = game.history.at
    if since is None or since == now:
        return ""
    jumps = game.history.moves[min(since, now) : max(since, now)]
    moves = write_moves(board, jumps)
    what = moves[0] if len(moves) == 1 else counted(len(moves), "move")
    if now < since:
        change = f"Took back {what}."
    elif len(jumps) == 1:
        change = _jumped(board, jumps[0])
    else:
        change = f"Played {what}."
    return change if game.is_over else f"{change} {counted(game.position.pegs_left, 'peg')} left."


def _jumped(board: Board, jump: Jump) -> str:
    source, over, landing = map(board.name, jump)
    return f"{source} jumped over {over} to {landing}."


def _last_jump(game: PegGame) -> Words:
    """The last jump is shown but not spoken, as the news has told it."""
    jump = game.history.last_move
    return Worded(_jumped(game.puzzle.board, jump)) if jump else ""


def _warning(game: PegGame) -> str:
    _, start, goal = game.puzzle
    if game.history.at or (goal.endings(start) and start.pegs_left >= goal.size):
        return ""
    return f"Warning: this start can never end with {goal.words}."


def _at_the_end(game: PegGame, opinion: Opinion, remark: Words) -> Message:
    if not game.is_won:
        return [(ending(game), "bad"), (remark or verdict_on_play(opinion), "text")]
    if remark or not game.is_first_win:
        return [(ending(game), "good"), (remark or against_par(opinion), "text")]
    pegs = game.puzzle.start.pegs_left
    feat = f"Your first win on this board, from {pegs} pegs and with no help!"
    sequel = sequel_to(game)
    invitation = press(common.NEXT, f"{sequel.invitation}.") if sequel else ""
    return [(ending(game), "good"), (feat, "good"), (invitation, "text")]


def _task(game: PegGame) -> Words:
    goal = game.puzzle.goal
    what = goal.words
    if goal.is_figure:
        what = f"pegs in the figure's {goal.size} holes, and nowhere else"
    return joined(f"Leave {what}.", Worded("Enter chooses a peg, then an arrow jumps it."))


def place(history: History[Position, Jump], at: int) -> str:
    """A place in the history, as it ends a sentence that starts with "Back to"."""
    if not at:
        return "the start"
    jump = history.now.board.jump_name(history.moves[at - 1])
    return f"after {jump}, in move {count_moves(history.moves[:at])}"


def hint(game: PegGame, jump: Jump) -> Phrase:
    name = game.puzzle.board.jump_name(jump)
    return joined(f"Hint: {name}.", press(common.HINT, "again to play it.")), "hint"


def _package(opinion: Opinion) -> str:
    stage = opinion.stage
    if not stage:
        return ""
    if not stage.package.name:
        jump = stage.start.board.jump_name(stage.package.jumps[0])
        return f"The plan has a loose jump now: {jump}."
    left = counted(len(stage.rest_from(opinion.position)), "jump")
    if not stage.package.is_purge:
        return f"The {stage.package.name}: {left} to go."
    return f"{stage.package.name}: {left} to clear the block."


def _short_of_a_win(opinion: Opinion) -> Words:
    if opinion.verdict == "winnable":
        return ""
    state = "No win is left" if opinion.verdict == "lost" else "Not sure of a win"
    back = press(common.REWIND, "to go back.") if opinion.can_rewind else ""
    return joined(f"{state}. {fewest_pegs(opinion)}.", back)


def no_line(game: PegGame, opinion: Opinion) -> Words:
    if opinion.verdict != "lost" or not game.puzzle.goal.is_figure:
        answer = opinion.answer(Aim.FEWEST_PEGS) or opinion.answer(Aim.VERDICT)
        cause = answer.summary if answer else ""
        return f"Not sure. {cause or 'Time ran out before a line was found.'}"
    back = opinion.blame.last_winnable
    if back is None:
        return "The figure cannot be made from here, and no way back is known."
    rewind = press(common.REWIND, f"to go back to {place(opinion.history, back)}.")
    return joined("The figure can no longer be made.", rewind)


def aiming(game: PegGame, held: Holding, opinion: Opinion | None = None) -> str:
    board = game.puzzle.board
    landings = []
    for jump in held.jumps:
        notes = []
        key = keys.slant_key(board, jump)
        if key and not held.is_fork:
            notes.append(f"key {key}")
        if opinion and (known := opinion.verdict_after(jump)):
            notes.append(_LANDING_NOTES[known])
        name = board.name(jump.landing)
        landings.append(f"{name} ({', '.join(notes)})" if notes else name)
    if held.is_fork:
        return f"Left lands in {landings[0]}, Right in {landings[1]}."
    return f"{board.name(held.peg)} can land in {' or '.join(landings)}."


def ending(game: PegGame) -> str:
    position = game.position
    goal = game.puzzle.goal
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
    blame = opinion.blame
    history = opinion.history
    if blame.untried is not None and blame.first_lost:
        return "Looking for the jump that threw it away..."
    kept = blame.last_winnable
    better = () if kept is None else opinion.coach.win_from(history.positions[kept])
    return post_mortem(blame, history.now.board, history.played, better[0] if better else None)


def _doubt(opinion: Opinion) -> str:
    """What is known, where the verdict is not."""
    answer = opinion.answer(Aim.VERDICT)
    kept = opinion.blame.last_winnable
    if kept is None:
        return f"Not sure. {answer.summary if answer else ''}"
    when = place(opinion.history, kept) if kept else "at the start"
    return f"Not sure. It could still be won {when}."


def fewest_pegs(opinion: Opinion) -> str:
    """How few pegs can be left in a game not known to be winnable, once a line is found."""
    best = opinion.answer(Aim.FEWEST_PEGS)
    if not best or not best.jumps or opinion.verdict in (None, "winnable"):
        return ""
    end = opinion.position.after_all(best.jumps)
    if best.is_proved and opinion.verdict == "lost":
        return f"Fewest left: {wrong_hole(end) or counted(end.pegs_left, 'peg')}"
    return f"Best found: {wrong_hole(end) or counted(end.pegs_left, 'peg') + ' left'}"


def wrong_hole(end: Position) -> str:
    """The words for a line that does not win and leaves one peg. For others there are none."""
    if end.pegs_left != 1:
        return ""
    return f"1 peg, in the wrong hole, {end.board.name(end.peg_holes[0])}"
