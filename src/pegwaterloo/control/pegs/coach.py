"""What is known about a peg game, and what to ask the solver next."""

from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.catalogue import is_central_game
from pegwaterloo.engine.pegs.packages import Stage, stages_from
from pegwaterloo.engine.pegs.par import PARS, Par, shipped_line
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.solver.blame import Blame, blame
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question, Verdict


class Coach:
    """Answers are filed under their aim and position, so none can be shown for another."""

    def __init__(self, game: PegPlay) -> None:
        self._game = game
        self._answers: dict[tuple[Aim, Position], Answer] = {}
        puzzle = game.puzzle
        if par := PARS.get(sharecode.encode(puzzle)):
            win = Answer("winnable", "", shipped_line(puzzle), par.is_proved)
            self.learn(Question(puzzle, puzzle.start, Aim.FEWEST_MOVES), win)

    def learn(self, question: Question, answer: Answer) -> None:
        """File an answer, and the rest of its line, for a player who follows it."""
        if not question.puzzle.is_same(self._game.puzzle):
            return
        position, aim = question.position, question.aim
        for played in range(len(answer.jumps) + 1):
            rest = answer._replace(jumps=answer.jumps[played:])
            if not played or answer.verdict == "winnable" or (aim, position) not in self._answers:
                self._answers[aim, position] = rest
            if answer.verdict == "winnable" and self._verdict_on(position) != "winnable":
                self._answers[Aim.VERDICT, position] = rest
            position = position.after_all(rest.jumps[:1])

    def answer(self, aim: Aim, position: Position | None = None) -> Answer | None:
        return self._answers.get((aim, position or self._game.position))

    def _verdict_on(self, position: Position) -> Verdict | None:
        answer = self.answer(Aim.VERDICT, position)
        return answer.verdict if answer else None

    def _verdicts(self) -> list[Verdict | None]:
        """For each position played so far. The rules alone settle a game that is over."""
        game = self._game
        verdicts = list(map(self._verdict_on, game.history.positions[: game.history.at + 1]))
        if game.is_over:
            verdicts[-1] = "winnable" if game.is_won else "lost"
        return verdicts

    def verdict(self) -> Verdict | None:
        """On the position now; None until the solver has answered. A lost game stays lost."""
        verdicts = self._verdicts()
        return "lost" if "lost" in verdicts else verdicts[-1]

    def landing_verdict(self, jump: Jump) -> Verdict | None:
        if not self._game.is_coached:
            return None
        after = self._game.position.after(jump)
        return "lost" if self.verdict() == "lost" else self._verdict_on(after)

    def blame(self) -> Blame:
        """Of a game that is not known to be winnable now."""
        return blame(self._verdicts())

    def win_from(self, position: Position) -> tuple[Jump, ...]:
        """The shortest known, if any is."""
        answers = (self.answer(aim, position) for aim in (Aim.FEWEST_MOVES, Aim.VERDICT))
        return next((answer.jumps for answer in answers if answer and answer.jumps), ())

    @property
    def aim(self) -> Aim:
        """What is best to play for now."""
        return Aim.FEWEST_MOVES if self.verdict() == "winnable" else Aim.FEWEST_PEGS

    def line(self) -> tuple[Jump, ...]:
        """The best known from here: a win, or else the way to the fewest pegs."""
        if self.aim is Aim.FEWEST_MOVES:
            return self.win_from(self._game.position)
        answer = self.answer(Aim.FEWEST_PEGS)
        return answer.jumps if answer and self.verdict() else ()

    def _packages(self) -> list[Stage]:
        """Those that fit now, in the central game while it can be won."""
        is_wanted = is_central_game(self._game.puzzle) and self.verdict() == "winnable"
        return stages_from(self._game.position) if is_wanted else []

    def package(self) -> Stage | None:
        """The first that is known to keep the win."""
        return next((s for s in self._packages() if self._verdict_on(s.end) == "winnable"), None)

    def par(self) -> Par | None:
        best = self.answer(Aim.FEWEST_MOVES, self._game.puzzle.start)
        return Par(count_moves(best.jumps), best.is_proved) if best and best.jumps else None

    def ask(self, aim: Aim, position: Position | None = None) -> Question | None:
        """The question, unless it is answered."""
        position = position or self._game.position
        if self.answer(aim, position):
            return None
        win = self.win_from(position) if aim is Aim.FEWEST_MOVES else ()
        return Question(self._game.puzzle, position, aim, win)

    def ask_verdict(self) -> Question | None:
        return None if self.verdict() else self.ask(Aim.VERDICT)

    def ask_blame(self) -> Question | None:
        untried = None if self.verdict() == "winnable" else self.blame().untried
        return (
            None
            if untried is None
            else self.ask(Aim.VERDICT, self._game.history.positions[untried])
        )

    def ask_fewest_pegs(self) -> Question | None:
        is_wanted = self.aim is Aim.FEWEST_PEGS and not self._game.is_over
        return self.ask(Aim.FEWEST_PEGS) if is_wanted else None

    def ask_landings(self) -> Question | None:
        jumps = [jump for jump in self._game.open_jumps if not self.landing_verdict(jump)]
        return self.ask(Aim.VERDICT, self._game.position.after(jumps[0])) if jumps else None

    def ask_package(self) -> Question | None:
        for stage in self._packages():
            if self._verdict_on(stage.end) in (None, "winnable"):
                return self.ask(Aim.VERDICT, stage.end)
        return None

    def ask_par(self) -> Question | None:
        start = self._game.puzzle.start
        if self.win_from(start):
            return self.ask(Aim.FEWEST_MOVES, start)
        return self.ask(Aim.VERDICT, start)
