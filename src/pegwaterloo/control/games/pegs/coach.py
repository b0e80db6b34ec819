"""A peg game's coach. It says that a position is lost only when the solver has proved it."""

from collections.abc import Sequence

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs import advice, keys, plan, story, verdicts, why, words
from pegwaterloo.control.games.pegs.findings import Findings
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory, in_editor
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Better, Help, Judged, Judgement, Ruling, Wait
from pegwaterloo.control.play.parts import Coach
from pegwaterloo.control.scene import Drawing, Takeaway
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Words, joined, press
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question
from pegwaterloo.engine.waterloo.tactics import LOSS, WIN


class PegCoach(Coach[Position, Jump]):
    keys = common.HINT, common.WHY, common.REWIND, common.EDIT, keys.PLAN

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.findings = Findings(puzzle)

    def opinion(self, history: PegHistory) -> Opinion:
        return Opinion(self.findings, history)

    def begin(self) -> None:
        self.findings.plan = []

    def learn(self, question: Question, answer: Answer) -> None:
        self.findings.learn(question, answer)

    def help(self, key: Binding, game: PegGame) -> Help[Jump] | Wait:
        opinion = self.opinion(game.history)
        match key:
            case common.HINT:
                question = opinion.ask_hint() or opinion.ask_way_back()
                return Wait(question) if question else _follow(opinion, opinion.hint())
            case common.SOLUTION:
                question = opinion.ask_line() or opinion.ask_way_back()
                return Wait(question) if question else _follow(opinion, opinion.line())
            case common.WHY:
                return _why(opinion)
            case common.REWIND:
                return _rewind(opinion)
            case keys.PLAN:
                return _plan(opinion)
        return Help(go=in_editor(self.puzzle, game.history), is_telling=game.is_begun)

    def judgement(self, game: PegGame) -> Judgement:
        ending = self.opinion(game.history)
        if question := ending.ask_verdict() or ending.ask_blame():
            return Judgement([], question)
        return Judgement([_judged(ending, at) for at in range(game.history.at)])

    def story(self, game: PegGame) -> Drawing | Wait | None:
        ending = self.opinion(game.history)
        question = self.judgement(game).question or ending.ask_first_reason()
        return Wait(question) if question else story.what_happened(ending)

    def better(self, game: PegGame, slip: int) -> Better | Wait:
        before = self.opinion(game.history.seek(slip))
        fit = advice.fitting(before, game.history.moves[slip])
        return fit if isinstance(fit, Wait) else advice.better(before, *fit)

    def takeaway(self, game: PegGame, slips: Sequence[int]) -> Takeaway | Wait:
        if not slips:
            return Takeaway()
        before = self.opinion(game.history.seek(slips[0]))
        slip = game.history.moves[slips[0]]
        fit = advice.fitting(before, slip)
        if isinstance(fit, Wait):
            return fit
        after = before.position.after(slip)
        question = None if fit[0] else self.findings.ask_reason(after, is_brief=True)
        return Wait(question) if question else advice.takeaway(before, slip, *fit)

    def ruling(self, game: PegGame, slip: int, tried: PegHistory) -> Ruling | Wait:
        opinion = self.opinion(tried)
        is_lost = opinion.verdict == "lost"
        reason = self.findings.ask_reason(tried.now, is_brief=True) if is_lost else None
        if question := opinion.ask_verdict() or reason:
            return Wait(question)
        moves = " ".join(write_moves(self.puzzle.board, tried.played[slip:]))
        if opinion.verdict == "winnable":
            said = f"Yes: {moves} keeps the win."
            return Ruling(True, said, story.the_win(opinion, said))
        result = "loses" if is_lost else "may lose; the coach is not sure"
        headline = f"{moves} loses, and is taken back"
        why_not = [] if why.is_involved(opinion) else why.reason(opinion, headline)
        return Ruling(False, f"{moves} {result}. It is taken back: try another.", why_not)

    def why(self, game: PegGame, shown: PegHistory) -> list[Drawing] | Words | Wait:
        opinion = self.opinion(shown)
        if opinion.is_just_lost:
            return self._why_slip(opinion, is_brief=False)
        if question := why.ask(opinion):
            return Wait(question)
        return why.explained(opinion) or why.unexplained(opinion)

    def why_in_brief(self, game: PegGame, shown: PegHistory) -> list[Drawing] | Wait:
        return self._why_slip(self.opinion(shown), is_brief=True)

    def _why_slip(self, opinion: Opinion, is_brief: bool) -> list[Drawing] | Wait:
        """Only its reason is waited for, as the rest can take long."""
        question = self.findings.ask_reason(opinion.position, is_brief)
        return Wait(question) if question else why.slip(opinion, is_brief)


def _judged(ending: Opinion, at: int) -> Judged:
    kept, lost, _ = ending.blame
    if kept is not None and at < kept:
        return Judged(False, outlook=WIN)
    if at >= lost:
        return Judged(False, outlook=LOSS)
    if at == kept and ending.blame.is_exact:
        return Judged(True, ending.findings.win_from(ending.history.positions[at])[0], LOSS)
    return Judged(None, outlook=LOSS if at + 1 == lost else None)


def _follow(opinion: Opinion, line: tuple[Jump, ...]) -> Help[Jump]:
    if line:
        return Help(hint=line[0])
    return Help(verdicts.no_line(opinion), is_telling=opinion.verdict == "lost")


def _why(opinion: Opinion) -> Help[Jump] | Wait:
    """At the end it explains the first position known to be lost, as a dead one teaches nothing."""
    if opinion.is_over and (question := opinion.ask_blame()):
        return Wait(question)
    subject = opinion.at(opinion.blame.first_lost) if opinion.is_over else opinion
    if question := why.ask(subject):
        return Wait(question)
    is_news = opinion.verdict == "winnable" and opinion.history.at > 0
    is_telling = opinion.verdict == "lost" or is_news
    if pages := why.explained(subject):
        return Help(go=Picture(pages, common.WHY), is_telling=is_telling)
    return Help(why.unexplained(opinion), is_telling=is_telling)


def _plan(opinion: Opinion) -> Help[Jump] | Wait:
    if question := opinion.ask_plan():
        return Wait(question)
    opinion.take_up_plan()
    if opinion.plan:
        return Help(go=plan.picture(opinion.goal, opinion.position, opinion.plan))
    if opinion.verdict == "lost":
        return Help(joined("No plan can win from here.", press(common.WHY, "to see why.")))
    return Help("Not sure. No plan was found in time.", is_telling=False)


def _rewind(opinion: Opinion) -> Help[Jump] | Wait:
    if question := opinion.ask_verdict() or opinion.ask_blame():
        return Wait(question)
    back = opinion.blame.last_winnable
    is_telling = opinion.history.at > 0 and opinion.verdict != "unknown"
    if opinion.verdict == "winnable":
        return Help("No need to go back: this position can be won.", is_telling=is_telling)
    if back is None:
        return Help("No earlier position is known to be winnable.", is_telling=is_telling)
    place = words.place(opinion.history, back)
    return Help(f"Back to {place}, where the game can be won.", back_to=back)
