"""What is known about a puzzle, and what to ask the solver next."""

from itertools import dropwhile

from pegwaterloo.content.par import Par, shipped_win
from pegwaterloo.content.triangle import method_from
from pegwaterloo.control.history import History
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Package, Stage, staged
from pegwaterloo.engine.pegs.position import Position, count_moves, move_ends
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.blame import blame
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question, Verdict


class Coach:
    """Answers are filed under their aim and position, so none can be shown for another."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.plan: list[Stage] = []  # the last that the player was shown, which hints follow
        self._answers: dict[tuple[Aim, Position], Answer] = {}
        if win := shipped_win(puzzle):
            answer = Answer("winnable", "", *win)
            self.learn(Question(puzzle, puzzle.start, Aim.FEWEST_MOVES), answer)

    def learn(self, question: Question, answer: Answer) -> None:
        """File an answer, and the rest of its line, for a player who follows it."""
        if not question.puzzle.is_same(self.puzzle):
            return
        position = question.position
        aim = question.aim
        if answer.reason:
            self._answers[Aim.VERDICT, position] = answer  # a reason is a proof
        for played in range(len(answer.jumps) + 1):
            rest = answer._replace(jumps=answer.jumps[played:])
            is_better = answer.verdict == "winnable" or (aim, position) not in self._answers
            if not played or (is_better and aim is not Aim.PLAN):
                self._answers[aim, position] = rest
            if answer.verdict == "winnable" and self.verdict(position) != "winnable":
                self._answers[Aim.VERDICT, position] = rest
            position = position.after_all(rest.jumps[:1])

    def answer(self, aim: Aim, position: Position) -> Answer | None:
        return self._answers.get((aim, position))

    def verdict(self, position: Position) -> Verdict | None:
        answer = self.answer(Aim.VERDICT, position)
        return answer.verdict if answer else None

    def win_from(self, position: Position) -> tuple[Jump, ...]:
        """The shortest win known from a position, if any is."""
        answers = (self.answer(aim, position) for aim in (Aim.FEWEST_MOVES, Aim.VERDICT))
        return next((answer.jumps for answer in answers if answer and answer.jumps), ())

    def reason(self, position: Position) -> Reason | None:
        """A plain one, or failing that a dilemma."""
        answers = (self.answer(aim, position) for aim in (Aim.REASON, Aim.DILEMMA))
        return next((answer.reason for answer in answers if answer and answer.reason), None)

    def ask_reason(self, position: Position) -> Question | None:
        if self.reason(position):
            return None
        return self.ask(Aim.REASON, position) or self.ask(Aim.DILEMMA, position)

    def par(self) -> Par | None:
        best = self.answer(Aim.FEWEST_MOVES, self.puzzle.start)
        return Par(count_moves(best.jumps), best.is_proved) if best and best.jumps else None

    def ask(self, aim: Aim, position: Position) -> Question | None:
        """The question to put to the solver, or None if it has been answered."""
        win = self.win_from(position) if aim in (Aim.FEWEST_MOVES, Aim.PLAN) else ()
        if aim is Aim.FEWEST_PEGS and self.puzzle.goal.is_figure:
            return None  # fewer pegs are no nearer to a figure
        return None if self.answer(aim, position) else Question(self.puzzle, position, aim, win)

    def ask_par(self) -> Question | None:
        start = self.puzzle.start
        return self.ask(Aim.FEWEST_MOVES if self.win_from(start) else Aim.VERDICT, start)


class Opinion:
    """What a coach can say of one history, with the answers that it has so far."""

    def __init__(self, coach: Coach, history: History[Position, Jump]) -> None:
        self.coach = coach
        self.history = history
        self.position = history.now
        verdicts = list(map(coach.verdict, history.positions[: history.at + 1]))
        self.is_over = coach.puzzle.goal.ends_play(self.position)
        if self.is_over:  # the rules alone settle it
            verdicts[-1] = "winnable" if coach.puzzle.goal.is_met(self.position) else "lost"
        # None until the solver has answered. A lost game stays lost.
        self.verdict: Verdict | None = "lost" if "lost" in verdicts else verdicts[-1]
        self.blame = blame(verdicts)  # of a game that is not known to be winnable now
        self.aim = Aim.FEWEST_MOVES if self.verdict == "winnable" else Aim.FEWEST_PEGS

    @property
    def can_rewind(self) -> bool:
        """Whether the game is in doubt or lost, and an earlier position is known to be winnable."""
        return self.verdict in ("lost", "unknown") and self.blame.last_winnable is not None

    def answer(self, aim: Aim) -> Answer | None:
        return self.coach.answer(aim, self.position)

    def verdict_after(self, jump: Jump) -> Verdict | None:
        return "lost" if self.verdict == "lost" else self.coach.verdict(self.position.after(jump))

    def line(self) -> tuple[Jump, ...]:
        """The best known from here: a win, or else the way to the fewest pegs."""
        if self.verdict == "winnable":
            return self.coach.win_from(self.position)
        answer = self.answer(Aim.FEWEST_PEGS)
        return answer.jumps if answer and self.verdict else ()

    @property
    def plan(self) -> list[Stage]:
        """What is left of the coach's plan, for as long as the player keeps to it."""
        return list(dropwhile(lambda stage: not stage.rest_from(self.position), self.coach.plan))

    @property
    def stage(self) -> Stage | None:
        return next(iter(self.plan), None)

    def take_up_plan(self) -> None:
        if self.plan:
            return
        answer = self.answer(Aim.PLAN)
        if packages := self._method() or (answer and answer.plan):
            self.coach.plan = staged(self.position, packages)

    def _method(self) -> list[Package]:
        return method_from(self.position, self.coach.puzzle.goal)

    def hint(self) -> tuple[Jump, ...]:
        """The rest of the plan's package, or else the best line."""
        if self.coach.plan:
            self.take_up_plan()
        return self.stage.rest_from(self.position) if self.stage else self.line()

    def ask_verdict(self) -> Question | None:
        return None if self.verdict else self.coach.ask(Aim.VERDICT, self.position)

    def ask_line(self) -> Question | None:
        if self.is_over:
            return None
        return self.ask_verdict() or self.coach.ask(self.aim, self.position)

    def ask_why(self) -> Question | None:
        """Ask for a plain reason; or failing that for the verdict, a dilemma and the best try."""
        if self.verdict == "winnable" or self.coach.reason(self.position):
            return None
        question = self.coach.ask(Aim.REASON, self.position) or self.ask_verdict()
        question = question or self.coach.ask_reason(self.position)
        return question or (self.ask_line() if self.verdict == "lost" else None)

    def at(self, place: int) -> "Opinion":
        """The opinion at another place in the same history."""
        return Opinion(self.coach, self.history.seek(place))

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
        return self.coach.ask(Aim.PLAN, self.position) if is_winnable else self.ask_verdict()

    def ask_hint(self) -> Question | None:
        """Any win will do, unless the player has asked for plans."""
        if self.verdict != "winnable":
            return self.ask_line()
        return self.ask_plan() if self.coach.plan else None

    def ask_way_back(self) -> Question | None:
        """Where no line is known, a way back is all that can be offered."""
        return None if self.line() else self.ask_blame()

    def ask_blame(self) -> Question | None:
        if self.verdict == "winnable" or self.blame.untried is None:
            return None
        return self.coach.ask(Aim.VERDICT, self.history.positions[self.blame.untried])

    @property
    def _lost_stops(self) -> list[int]:
        """The places where a move ends, from the slip on. A review's list goes only to these."""
        return [at for at in move_ends(self.history.moves) if at >= self.blame.first_lost]

    def ask_first_reason(self) -> Question | None:
        """Walk on from the slip, until some position has a reason. Only one may be a dilemma."""
        for number, at in enumerate(self._lost_stops):
            position = self.history.positions[at]
            if self.coach.reason(position):
                break
            question = self.coach.ask(Aim.REASON, position)
            if question or (number == 0 and (question := self.coach.ask_reason(position))):
                return question
        return None

    @property
    def first_reason(self) -> int | None:
        """The first place in the history that has a reason, once that is known."""
        reasoned = (at for at in self._lost_stops if self.coach.reason(self.history.positions[at]))
        return None if self.ask_first_reason() else next(reasoned, None)

    def ask_landings(self, jumps: tuple[Jump, ...]) -> Question | None:
        unjudged = next((jump for jump in jumps if not self.verdict_after(jump)), None)
        return unjudged and self.coach.ask(Aim.VERDICT, self.position.after(unjudged))
