"""What is said under the board of a peg game, while it is played and when it ends."""

from pegwaterloo.control import keys
from pegwaterloo.control.games.pegs import verdicts, words
from pegwaterloo.control.games.pegs.controller import Held
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.rules import PegGame
from pegwaterloo.control.play.parts import Moment, Sequel
from pegwaterloo.control.scene import Message, Phrase
from pegwaterloo.control.sentences import SEE_WHAT_WENT_WRONG, Worded, Words, joined, press
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.wording import counted

_HOW_TO_JUMP = "A peg jumps another, into a hole, and takes it."


def in_play(opinion: Opinion, moment: Moment[Jump], held: Held | None, is_new: bool) -> Message:
    """`is_new` says that the player has never made a jump."""
    board = opinion.goal.board
    if moment.hint:
        more = _package(opinion) or _short_of_a_win(opinion)
        return [words.hint(board, moment.hint), (more, "text")]
    if held:
        return [(words.aiming(board, held, opinion if moment.is_coached else None), "text")]
    if moment.is_showing:
        line = "the solution" if opinion.verdict == "winnable" else "the best line"
        state = "Paused." if moment.is_paused else f"Showing {line}."
        return [(joined(state, _last_jump(opinion)), "hint"), (_short_of_a_win(opinion), "text")]
    if warning := _warning(opinion):
        return [(warning, "strong")]
    if moment.is_coached and opinion.verdict == "lost":
        return [(joined(verdicts.verdict_on_play(opinion), press(keys.WHY, "to see why.")), "text")]
    if moment.is_coached and opinion.verdict == "unknown":
        return [(_doubt(opinion), "text")]
    if is_new:
        return [
            (_HOW_TO_JUMP, "strong"),
            (joined(_task(opinion), Worded("Enter chooses a peg.")), "text"),
        ]
    return [(_last_jump(opinion) or _task(opinion), "text"), (_package(opinion), "text")]


def at_the_end(
    game: PegGame, opinion: Opinion, is_first_win: bool, sequel: Sequel | None
) -> Message:
    ending: Phrase = words.ending(opinion.goal, game), "good" if game.is_won else "bad"
    if not game.is_won:
        return [ending, (SEE_WHAT_WENT_WRONG, "text")]
    if not is_first_win:
        return [ending, (verdicts.against_par(opinion), "text")]
    feat = f"Your first win on this board, with no help! {verdicts.against_par(opinion)}"
    invitation = press(keys.NEXT, f"{sequel.invitation}.") if sequel else ""
    return [ending, (feat.strip(), "good"), (invitation, "text")]


def _last_jump(opinion: Opinion) -> Words:
    """The last jump is shown but not spoken, as the news has told it."""
    jump = opinion.history.last_move
    return Worded(words.jumped(opinion.goal.board, jump)) if jump else ""


def _warning(opinion: Opinion) -> str:
    start = opinion.position
    goal = opinion.goal
    if opinion.history.at or (goal.endings(start) and start.pegs_left >= goal.size):
        return ""
    return f"Warning: this start can never end with {goal.words}."


def _task(opinion: Opinion) -> Words:
    goal = opinion.goal
    what = goal.words
    if goal.is_figure:
        what = f"pegs in the figure's {goal.size} holes, and nowhere else"
    return f"Leave {what}."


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
    back = press(keys.REWIND, "to go back.") if opinion.can_rewind else ""
    return joined(f"{state}. {verdicts.fewest_pegs(opinion)}.", back)


def _doubt(opinion: Opinion) -> str:
    """What is known, where the verdict is not."""
    answer = opinion.answer(Aim.VERDICT)
    kept = opinion.blame.last_winnable
    if kept is None:
        return f"Not sure. {answer.summary if answer else ''}"
    when = words.place(opinion.history, kept) if kept else "at the start"
    return f"Not sure. It could still be won {when}."
