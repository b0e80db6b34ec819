"""What is known about a peg game, and what to ask the solver next."""

from typing import NamedTuple

from pegwaterloo.control.pegs.play import PegPlay
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question, Verdict


class Blame(NamedTuple):
    """Where a lost game was lost, as places in its history."""

    last_winnable: int | None
    first_lost: int
    untried: int | None  # a place between the two that the solver should look at next

    @property
    def is_exact(self) -> bool:
        return self.last_winnable == self.first_lost - 1


class Coach:
    """Answers are filed under the position they are about, so none can be shown for another."""

    def __init__(self, game: PegPlay) -> None:
        self._game = game
        self.answers: dict[Position, Answer] = {}

    def learn(self, question: Question, answer: Answer) -> None:
        """File an answer, and with a solution the rest of it, for a player who follows it."""
        if not question.puzzle.is_same(self._game.puzzle):
            return
        position = question.position
        self.answers[position] = answer
        for played, jump in enumerate(answer.jumps, 1):
            position = position.after(jump)
            self.answers[position] = answer._replace(jumps=answer.jumps[played:])

    def _verdict_on(self, position: Position) -> Verdict | None:
        answer = self.answers.get(position)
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

    def good_jump(self, position: Position) -> Jump | None:
        answer = self.answers.get(position)
        return answer.jumps[0] if answer and answer.jumps else None

    def blame(self) -> Blame:
        """Of a game that is not known to be winnable now."""
        verdicts = self._verdicts()
        lost = verdicts.index("lost") if "lost" in verdicts else len(verdicts)
        winnable = max((at for at in range(lost) if verdicts[at] == "winnable"), default=None)
        between = range(0 if winnable is None else winnable + 1, lost)
        # Fewer pegs make a quicker proof, so walk back. Past a position that was too hard, more
        # proofs of loss are unlikely, and halving finds the last winnable one in few tries.
        too_hard = [at for at in between if verdicts[at] == "unknown"]
        if not too_hard:
            return Blame(winnable, lost, between[-1] if between else None)
        earlier = range(between.start, too_hard[0])
        return Blame(winnable, lost, earlier[len(earlier) // 2] if earlier else None)

    def question(self, looks_back: bool) -> Question | None:
        game, verdict = self._game, self.verdict()
        if verdict is None:
            wanted = [game.position]
        elif verdict == "lost" or looks_back:
            untried = self.blame().untried
            wanted = [] if untried is None else [game.history.positions[untried]]
        else:
            landings = [game.position.after(jump) for jump in game.open_jumps if game.is_coached]
            wanted = [position for position in landings if position not in self.answers]
        return Question(game.puzzle, wanted[0]) if wanted else None
