"""What the solver's answers say of one game, and what to ask it next."""

from itertools import dropwhile

from pegwaterloo.control.games.pegs.findings import Findings
from pegwaterloo.control.history import History
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Package, Stage, staged
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.blame import blame
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question, Verdict


class Opinion:
    """What the coach can say of one history, with the answers that it has so far."""

    def __init__(self, findings: Findings, history: History[Position, Jump]) -> None:
        self.findings = findings
        self.goal = findings.puzzle.goal
        self.history = history
        self.position = history.now
        verdicts = list(map(findings.verdict, history.positions[: history.at + 1]))
        self.is_over = self.goal.ends_play(self.position)
        if self.is_over:  # the rules alone settle it
            verdicts[-1] = "winnable" if self.goal.is_met(self.position) else "lost"
        # None until the solver has answered. A lost game stays lost.
        self.verdict: Verdict | None = "lost" if "lost" in verdicts else verdicts[-1]
        self.blame = blame(verdicts)  # of a game that is not known to be winnable now
        self.aim = Aim.FEWEST_MOVES if self.verdict == "winnable" else Aim.FEWEST_PEGS

    @property
    def can_rewind(self) -> bool:
        """Whether the game is in doubt or lost, and an earlier position is known to be winnable."""
        return self.verdict in ("lost", "unknown") and self.blame.last_winnable is not None

    def answer(self, aim: Aim) -> Answer | None:
        return self.findings.answer(aim, self.position)

    def verdict_after(self, jump: Jump) -> Verdict | None:
        return (
            "lost" if self.verdict == "lost" else self.findings.verdict(self.position.after(jump))
        )

    def line(self) -> tuple[Jump, ...]:
        """The best known from here: a win, or else the way to the fewest pegs."""
        if self.verdict == "winnable":
            return self.findings.win_from(self.position)
        answer = self.answer(Aim.FEWEST_PEGS)
        return answer.jumps if answer and self.verdict else ()

    @property
    def plan(self) -> list[Stage]:
        """What is left of the coach's plan, for as long as the player keeps to it."""
        return list(dropwhile(lambda stage: not stage.rest_from(self.position), self.findings.plan))

    @property
    def stage(self) -> Stage | None:
        return next(iter(self.plan), None)

    def take_up_plan(self) -> None:
        if self.plan:
            return
        answer = self.answer(Aim.PLAN)
        if packages := self._method() or (answer and answer.plan):
            self.findings.plan = staged(self.position, packages)

    def _method(self) -> list[Package]:
        from pegwaterloo.content.triangle import method_from  # only a plan needs it

        return method_from(self.position, self.goal)

    def hint(self) -> tuple[Jump, ...]:
        """The rest of the plan's package, or else the best line."""
        if self.findings.plan:
            self.take_up_plan()
        return self.stage.rest_from(self.position) if self.stage else self.line()

    def ask_verdict(self) -> Question | None:
        return None if self.verdict else self.findings.ask(Aim.VERDICT, self.position)

    def ask_line(self) -> Question | None:
        if self.is_over:
            return None
        return self.ask_verdict() or self.findings.ask(self.aim, self.position)

    def ask_why(self) -> Question | None:
        """Ask for a plain reason; or failing that for the verdict, a dilemma and the best line."""
        if self.verdict == "winnable" or self.findings.reason(self.position):
            return None
        question = self.findings.ask(Aim.REASON, self.position) or self.ask_verdict()
        question = question or self.findings.ask_reason(self.position)
        return question or (self.ask_line() if self.verdict == "lost" else None)

    def at(self, place: int) -> "Opinion":
        """The opinion at another place in the same history."""
        return Opinion(self.findings, self.history.seek(place))

    @property
    def is_just_lost(self) -> bool:
        """Whether the last jump is known to be the slip."""
        is_first = self.blame.first_lost == self.history.at
        return self.verdict == "lost" and is_first and self.blame.is_exact

    def ask_slip(self) -> Question | None:
        """Ask whether the last jump was the slip and, if so, which others there still won."""
        if self.verdict != "lost" or not self.history.at:
            return None
        before = self.at(self.history.at - 1)
        if before.verdict != "winnable":
            return before.ask_verdict()
        return before.ask_landings(tuple(before.position.jumps()))

    def ask_plan(self) -> Question | None:
        if self.plan or self._method():
            return None
        is_winnable = self.verdict == "winnable"
        return self.findings.ask(Aim.PLAN, self.position) if is_winnable else self.ask_verdict()

    def ask_hint(self) -> Question | None:
        """Any win will do, unless the player has asked for plans."""
        if self.verdict != "winnable":
            return self.ask_line()
        return self.ask_plan() if self.findings.plan else None

    def ask_way_back(self) -> Question | None:
        """Where no line is known, a way back is all that can be offered."""
        return None if self.line() else self.ask_blame()

    def ask_blame(self) -> Question | None:
        if self.verdict == "winnable" or self.blame.untried is None:
            return None
        return self.findings.ask(Aim.VERDICT, self.history.positions[self.blame.untried])

    @property
    def _lost_places(self) -> range:
        return range(self.blame.first_lost, len(self.history.positions))

    def ask_first_reason(self) -> Question | None:
        """Walk on from the slip, until some position has a plain reason."""
        for at in self._lost_places:
            position = self.history.positions[at]
            if self.findings.plain_reason(position):
                break
            if question := self.findings.ask(Aim.REASON, position):
                return question
        return None

    @property
    def first_reason(self) -> int | None:
        """The first place in the history that has a plain reason, once that is known."""
        positions = self.history.positions
        reasoned = (at for at in self._lost_places if self.findings.plain_reason(positions[at]))
        return None if self.ask_first_reason() else next(reasoned, None)

    def ask_landings(self, jumps: tuple[Jump, ...]) -> Question | None:
        unjudged = next((jump for jump in jumps if not self.verdict_after(jump)), None)
        return unjudged and self.findings.ask(Aim.VERDICT, self.position.after(unjudged))
