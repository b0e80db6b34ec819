"""The solver's answers about one puzzle."""

from pegwaterloo.content.par import Par, shipped_win
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.packages import Stage
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question, Verdict

_MOST_PEGS_IN_BRIEF = 20  # with more, a dilemma is slow to find, and seldom small enough to show


class Findings:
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

    def plain_reason(self, position: Position) -> Reason | None:
        answer = self.answer(Aim.REASON, position)
        return answer.reason if answer else None

    def reason(self, position: Position) -> Reason | None:
        """A plain one, or failing that a dilemma."""
        answers = (self.answer(aim, position) for aim in (Aim.REASON, Aim.DILEMMA))
        return next((answer.reason for answer in answers if answer and answer.reason), None)

    def ask_reason(self, position: Position, is_brief: bool = False) -> Question | None:
        if self.reason(position):
            return None
        if is_brief and position.pegs_left > _MOST_PEGS_IN_BRIEF:
            return self.ask(Aim.REASON, position)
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
