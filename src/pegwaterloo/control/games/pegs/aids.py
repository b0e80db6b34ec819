"""The help that a player can ask for: what each kind waits for, and what it then does."""

from pegwaterloo.control.games.pegs import plan, why, words
from pegwaterloo.control.games.pegs.coach import Coach, Opinion
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.games.pegs.mode import (
    AwaitingHint,
    AwaitingPlan,
    AwaitingRewind,
    AwaitingWhy,
    Hinting,
    Idle,
    Mode,
    Showing,
)
from pegwaterloo.control.keys import WHY
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import joined, press
from pegwaterloo.engine.pegs.solver.verdicts import Question


def awaited(opinion: Opinion, mode: Mode) -> Question | None:
    """What must be answered before the player's wish can be met."""
    match mode:
        case AwaitingRewind():
            return opinion.ask_verdict() or opinion.ask_blame()
        case AwaitingWhy():
            return (opinion.ask_blame() if opinion.is_over else None) or why.ask(
                _to_explain(opinion)
            )
        case AwaitingPlan():
            return opinion.ask_plan()
        case AwaitingHint():
            return opinion.ask_hint() or opinion.ask_way_back()
        case Showing():
            return opinion.ask_line() or opinion.ask_way_back()
    return None


def granted(game: PegGame, coach: Coach, mode: Mode) -> Mode | Picture:
    """Do as much of what was asked as the answers so far allow."""
    opinion = Opinion(coach, game.history)
    if awaited(opinion, mode):
        return mode
    match mode:
        case AwaitingRewind():
            return _rewind(game, opinion)
        case AwaitingWhy():
            return _why(game, opinion)
        case AwaitingPlan() | AwaitingHint() | Showing() if game.is_over:
            return Idle()
        case AwaitingPlan():
            return _plan(game, opinion)
        case AwaitingHint() | Showing():
            return _follow_line(game, opinion, mode)
    return mode


def _follow_line(game: PegGame, opinion: Opinion, mode: AwaitingHint | Showing) -> Mode | Picture:
    line = opinion.line() if isinstance(mode, Showing) else opinion.hint()
    if line or opinion.verdict == "lost":
        game.note_help()
    if not line:
        return Idle(words.no_line(game, opinion))
    match mode:
        case AwaitingHint(1):
            return Hinting(line[0])
        case AwaitingHint(2):
            game.play(line[0])
            return Idle()
        case AwaitingHint(presses):
            game.play(line[0])
            return granted(game, opinion.coach, AwaitingHint(presses - 2))
        case Showing(is_playing, steps) if steps:
            game.play(line[0])
            return granted(game, opinion.coach, Showing(is_playing, steps - 1))
    return mode


def _why(game: PegGame, opinion: Opinion) -> Mode | Picture:
    if opinion.verdict == "lost" or (opinion.verdict == "winnable" and game.history.at):
        game.note_help()
    pages = why.explained(_to_explain(opinion))
    return Picture(pages, WHY) if pages else Idle(why.unexplained(opinion))


def _to_explain(opinion: Opinion) -> Opinion:
    """At the end it is the first position known to be lost, as a dead one teaches nothing."""
    return opinion.at(opinion.blame.first_lost) if opinion.is_over else opinion


def _plan(game: PegGame, opinion: Opinion) -> Mode | Picture:
    opinion.take_up_plan()
    if opinion.plan or opinion.verdict == "lost":
        game.note_help()
    if opinion.plan:
        return plan.picture(game, opinion.plan)
    if opinion.verdict == "lost":
        return Idle(joined("No plan can win from here.", press(WHY, "to see why.")))
    return Idle("Not sure. No plan was found in time.")


def _rewind(game: PegGame, opinion: Opinion) -> Mode:
    back = opinion.blame.last_winnable
    if game.history.at and opinion.verdict != "unknown":
        game.note_help()
    if opinion.verdict == "winnable":
        return Idle("No need to go back: this position can be won.")
    if back is None:
        return Idle("No earlier position is known to be winnable.")
    game.go_to(back)
    game.note_help()
    return Idle(f"Back to {words.place(game.history, back)}, where the game can be won.")
