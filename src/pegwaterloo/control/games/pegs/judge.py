"""The judge of a finished peg game."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Event
from pegwaterloo.control.games.pegs import hand, keys, view, why, words
from pegwaterloo.control.games.pegs.coach import Coach, Opinion
from pegwaterloo.control.games.pegs.game import PegGame, PegHistory
from pegwaterloo.control.games.pegs.mode import Holding, Idle, Mode
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.history import History
from pegwaterloo.control.judge import Judge, Matter, Ruling
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Diagram, Drawing, ListedMove, Message, jump_pieces
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import count_moves, move_ends
from pegwaterloo.engine.pegs.solver.verdicts import Answer, Question

_ANSWER = common.ANSWER.called("answer")
_TRYING_KEYS = common.MOVE, keys.CHOOSE, _ANSWER, common.WHY, common.BROWSE, common.TYPE, keys.VISIT


class PegJudge(Judge[PegGame]):
    asks_for = "a move"  # with no example, which might be the answer
    typing_prompt = "Moves: "

    def __init__(self, game: PegGame, known: Coach | None = None) -> None:
        super().__init__(game)
        self._coach = known or Coach(game.puzzle)
        self.is_won = game.is_won
        self.can_explain = not game.is_won
        self._mode: Mode = Idle()  # of the hand, during a try

    @property
    def _ending(self) -> Opinion:
        return Opinion(self._coach, self.played)

    @property
    def _opinion(self) -> Opinion:
        return Opinion(self._coach, self.game.history)

    def question(self, matter: Matter) -> Question | None:
        opinion = self._opinion
        if matter is Matter.SLIP:
            return self._ending.ask_blame()
        if matter is Matter.WHY:
            return why.ask(opinion)
        if opinion.verdict == "lost":
            return self._coach.ask_reason(opinion.position)
        return opinion.ask_verdict()

    def next_question(self) -> Question | None:
        if self.is_won:
            return self._coach.ask_par()
        return self._ending.ask_blame() or self._ending.ask_first_reason()

    def learn(self, question: Question, answer: Answer) -> None:
        self._coach.learn(question, answer)

    @property
    def slip(self) -> int | None:
        if self.is_won or self._ending.ask_blame():
            return None
        return self._ending.blame.last_winnable

    def without_slip(self) -> Words:
        return words.verdict_on_play(self._ending)

    def better(self) -> Jump:
        return self._coach.win_from(self.game.position)[0]

    def ruling(self) -> Ruling:
        opinion = self._opinion
        tried = " ".join(write_moves(self.game.puzzle.board, opinion.history.played[self.slip :]))
        if opinion.verdict == "winnable":
            return Ruling(True, f"Yes: {tried} keeps the win.")
        result = "loses" if opinion.verdict == "lost" else "may lose; the coach is not sure"
        why_not = why.reason(opinion, f"{tried} loses, and is taken back")
        return Ruling(False, f"{tried} {result}. It is taken back: try another.", why_not)

    def why(self) -> list[Drawing] | Words:
        return why.explained(self._opinion) or why.unexplained(self._opinion)

    def begin_try(self) -> None:
        self._mode = Idle()
        self.game.cursor = self.played.moves[self.game.history.at].source

    def handle(self, event: Event) -> None:
        self._mode = hand.after(self.game, self._mode, event)
        self.game.frames = 0  # a try is judged at once

    def trying_keys(self) -> Keymap:
        return hand.keymap(self.game, self._mode, _TRYING_KEYS, ())

    def trying(self, hint: Jump | None) -> Drawing:
        game = self.game
        table = self._table(view.in_play(game, self._mode, hint=hint))
        message: Message
        if isinstance(self._mode, Holding):
            message = [(words.aiming(game, self._mode), "text")]
        elif hint:
            message = [words.hint(game, hint)]
        else:
            message = [(self._slip_words(), "bad"), ("Find a jump that keeps the win.", "text")]
        return Drawing(table._replace(targets=game.puzzle.board.hole_at), message)

    def _slip_words(self) -> str:
        jumps = self.played.moves[: self.game.history.at + 1]
        slip = self.game.puzzle.board.jump_name(jumps[-1])
        is_exact = self._ending.blame.is_exact
        harm = "which threw it away" if is_exact else "and it was lost soon after"
        return f"In move {count_moves(jumps)} you played {slip}, {harm}."

    def lines(self) -> dict[str, PegHistory]:
        lines = super().lines()
        start = self.game.puzzle.start
        if self.is_won and (par := self._coach.par()):
            line: PegHistory = History((start,))
            for jump in self._coach.win_from(start):
                line = line.play(jump)
            lines["Par" if par.is_proved else "Best known"] = line
        return lines

    def stops(self, line: PegHistory) -> list[int]:
        return move_ends(line.moves)

    def listed(self, line: PegHistory) -> list[ListedMove]:
        flags = []
        if not self.is_won:
            ending = self._ending
            if ending.blame.is_exact:
                flags.append((ending.blame.first_lost, "slip"))
            if ending.first_reason is not None:
                flags.append((ending.first_reason, "why"))
        return view.listed(line.now.board, line.moves, flags)

    def browsing(self, heading: str) -> Drawing:
        game = self.game
        history = self.game.history
        diagram = Diagram(game.position, game.puzzle.goal.holes, jump_pieces(history.last_move))
        total = count_moves(history.moves)
        if history.last_move:
            last = game.puzzle.board.jump_name(history.last_move)
            place = f"Move {count_moves(history.played)} of {total}: {last}."
        else:
            place = f"The start, with {total} moves to come."
        if heading != "Played":
            place = f"{heading}. {place}"
        outlook = words.against_par(self._ending) if self.is_won else self._outlook()
        return Drawing(self._table(diagram), [(place, "text"), (outlook, "text")])

    def _outlook(self) -> str:
        at = self.game.history.at
        blame = self._ending.blame
        if blame.is_exact and at == blame.first_lost:
            return "That was the slip."
        if at >= blame.first_lost:
            return "It is lost by now."
        if blame.last_winnable is not None and at <= blame.last_winnable:
            return "It can still be won."
        return ""

    def reason_here(self) -> Drawing | None:
        if self.is_won or self.game.history.at != self._ending.first_reason:
            return None
        return next(iter(why.reason(self._opinion, "Here the reason shows")), None)

    def _table(self, diagram: Diagram) -> PegScene:
        focus = self.game.puzzle.board.cells[self.game.cursor]
        pegs = str(diagram.position.pegs_left)
        return PegScene(diagram, focus, [("Pegs", pegs)])
