"""The review of a finished peg game. Its copy of the game is never saved."""

from pegwaterloo.control import browsing
from pegwaterloo.control import keys as common
from pegwaterloo.control.browsing import Browsing, browse
from pegwaterloo.control.events import Click, Event, Paste, Press, Solved, Stop
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.pegs import hand, keys, view, why, words
from pegwaterloo.control.pegs.coach import Coach, Opinion
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.mode import Explaining, Hinting, Holding, Idle, Mode, Waiting, hint_of
from pegwaterloo.control.scene import Diagram, ListedMove, Message, PegTable, Scene, jump_pieces
from pegwaterloo.control.screen import Effect, Play
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Question
from pegwaterloo.engine.wording import capitalised

Line = History[Position, Jump]

_FINDING_SLIP, _JUDGING, _ASKING_WHY = map(Waiting, (common.RETRY, keys.CHOOSE, common.WHY))
_TRYING_KEYS = (
    common.MOVE,
    keys.CHOOSE,
    common.ANSWER.called("answer"),
    common.BROWSE,
    common.TYPE,
    keys.VISIT,
)
_MANUAL = Manual(
    (*browsing.KEYS, common.WHY, common.RETRY, common.ANSWER, common.BROWSE, common.OTHER_LINE)
)


class PegReview:
    """Idle, Holding and Hinting are for trying a better move, at the position before the slip."""

    def __init__(self, game: PegGame, coach: Coach | None, is_on_par: bool) -> None:
        self.game, self._coach = game, coach or Coach(game.puzzle)
        self._own, self._is_won, self._is_on_par = game.history, game.is_won, is_on_par
        self.mode: Mode | Browsing = Browsing() if game.is_won else _FINDING_SLIP
        self._then: Idle | Browsing = Browsing()  # after a picture
        if game.is_won:
            self._seek(0)

    @property
    def _ending(self) -> Opinion:
        return Opinion(self._coach, self._own)

    @property
    def _opinion(self) -> Opinion:
        return Opinion(self._coach, self.game.history)

    @property
    def _slip(self) -> int | None:
        """The last place known to be winnable, once the search for it is over."""
        return (
            None if self._is_won or self._ending.ask_blame() else self._ending.blame.last_winnable
        )

    def _lines(self) -> dict[str, Line]:
        lines, start = {"Played": self._own}, self.game.puzzle.start
        if self._is_won and (par := self._coach.par()):
            line: Line = History((start,))
            for jump in self._coach.win_from(start):
                line = line.play(jump)
            lines["Par" if par.is_proved else "Best known"] = line
        return lines

    @property
    def _line(self) -> Line:
        return list(self._lines().values())[-1 if self._is_on_par else 0]

    def _seek(self, at: int) -> None:
        game = self.game
        game.history, game.remark = self._line.seek(at), ""
        game.cursor = game.history.last_move.landing if game.history.last_move else game.cursor

    def update(self, event: Event) -> Effect:
        self.mode = self._granted(self._after(self.mode, event))
        self.game.frames = 0  # a try is judged at once
        match event:
            case Press(common.PLAY_ON):
                return Effect(Play(PegGame(self.game.context, self.game.branch())))
            case Press(common.TYPE):
                return Effect(hand.way_out(self.game, event), job=self._question())
        pause = self.mode.pause if isinstance(self.mode, Browsing) else None
        return Effect(pause=pause, job=self._question())

    def _after(self, mode: Mode | Browsing, event: Event) -> Mode | Browsing:
        game, at = self.game, self.game.history.at
        if mode == _JUDGING and isinstance(event, Press) and event.binding == common.WHY:
            self._seek(self._slip or 0)  # the try is taken back
        if isinstance(event, Click) and isinstance(event.target, Stop):
            self._is_on_par = event.target.column == 1
        if step := browse(mode == Browsing(True), at, _stops(self._line), event):
            self._seek(step[1])
            return step[0]
        match mode, event:
            case _, Solved(question, answer):
                self._coach.learn(question, answer)
                if self._is_on_par:
                    self._seek(at)  # that line may have changed
            case Explaining(), Press(common.WHY):
                return self._then
            case Explaining(), Press() | Click() | Paste():
                return self._after(self._then, event)
            case _, Press(common.OTHER_LINE):
                self._is_on_par = not self._is_on_par
                self._seek(at)
            case _, Press(common.RETRY):
                return _FINDING_SLIP
            case _, Press(common.WHY):
                return _ASKING_WHY
            case Hinting() | Holding(), Press(common.ANSWER) if hint := hint_of(mode):
                game.play(hint)
                return _JUDGING
            case _, Press(common.ANSWER):
                self._seek(self._slip or 0)
                return Hinting(self._coach.win_from(game.position)[0])
            case (Idle() | Holding() | Hinting()) as trying, _:
                tried = hand.after(game, trying, event)
                return _JUDGING if game.history.at > at else tried
        return mode

    def _granted(self, mode: Mode | Browsing) -> Mode | Browsing:
        if not isinstance(mode, Waiting) or self._awaited(mode):
            return mode
        if mode == _JUDGING:
            return self._judged()
        if mode == _ASKING_WHY:
            self._then, picture = Browsing(), why.explained(self._opinion)
            self.game.remark = picture if isinstance(picture, str) else ""
            return Browsing() if isinstance(picture, str) else picture
        if self._slip is None:
            self.game.remark = words.verdict_on_play(self._ending)
            return Browsing()
        self._seek(self._slip)
        self.game.cursor = self._own.moves[self._slip].source
        return Idle()

    def _judged(self) -> Mode | Browsing:
        game, opinion, slip = self.game, self._opinion, self._slip or 0
        tried = " ".join(write_moves(game.puzzle.board, game.history.played[slip:]))
        if opinion.verdict == "winnable":
            game.remark = f"Yes: {tried} keeps the win."
            if not game.is_over:
                game.remark += f" {game.context.press(common.PLAY_ON)} to carry on from here."
            return Browsing()
        picture = why.explained(opinion) if self._coach.reason(game.position) else ""
        self._seek(slip)
        game.cursor = self._own.moves[slip].source
        result = "loses" if opinion.verdict == "lost" else "may lose; the coach is not sure"
        game.remark = f"{tried} {result}. It is taken back: try another."
        if isinstance(picture, str):
            return Idle()
        self._then = Idle()
        return picture._replace(headline=f"{tried} loses, and is taken back")

    def _awaited(self, mode: Mode | Browsing) -> Question | None:
        opinion = self._opinion
        if mode == _JUDGING:
            is_lost = opinion.verdict == "lost"
            return (
                self._coach.ask(Aim.REASON, opinion.position) if is_lost else opinion.ask_verdict()
            )
        if mode == _ASKING_WHY:
            return opinion.ask_why()
        return self._ending.ask_blame() if mode == _FINDING_SLIP else None

    def _first_reason(self) -> int | None:
        """The first lost place that has a plain reason, or that has not been asked for one."""
        lost = list(enumerate(self._own.positions))[self._ending.blame.first_lost :]
        return next(
            (at for at, p in lost if self._coach.reason(p) or self._coach.ask(Aim.REASON, p)), None
        )

    def _question(self) -> Question | None:
        question = self._awaited(self.mode)
        if self._is_won:
            return question or self._coach.ask_par()
        at = self._first_reason()
        reason = None if at is None else self._coach.ask(Aim.REASON, self._own.positions[at])
        return question or self._ending.ask_blame() or reason

    def keymap(self) -> Keymap:
        mode = self._then if isinstance(self.mode, Explaining) else self.mode
        if isinstance(mode, Browsing | Waiting):
            retry = () if self._slip is None else (common.RETRY,)
            other = common.OTHER_LINE.called("your line" if self._is_on_par else "par's line")
            own = (other,) * (len(self._lines()) - 1) if self._is_won else (*retry, common.WHY)
            shown = common.STEP_BACK, common.STEP, *own, common.PLAY_ON, common.START, common.END
            keymap = Keymap(shown, browsing.KEYS + (common.ANSWER,) * len(retry))
        else:
            keymap = hand.keymap(self.game, mode, _TRYING_KEYS, (common.ANSWER, *browsing.WAYS_OFF))
        if isinstance(self.mode, Explaining):
            keymap = Keymap((common.CLOSE,), keymap.shown + keymap.hidden)
        return keymap._replace(manual=_MANUAL)

    def scene(self) -> Scene:
        game, mode, board = self.game, self.mode, self.game.puzzle.board
        diagram = Diagram(
            game.position, game.puzzle.goal.holes, jump_pieces(game.history.last_move)
        )
        message, headline = self._message(), ""
        if isinstance(mode, Idle | Holding | Hinting):
            diagram = view.in_play(game, mode)
        elif isinstance(mode, Explaining):
            diagram, message, headline = mode
        elif self._shows_reason and not isinstance(picture := why.explained(self._opinion), str):
            diagram, message, headline = picture._replace(headline="Here the reason shows")
        table = PegTable(
            diagram,
            board.cells[game.cursor],
            [("Pegs", str(diagram.position.pegs_left))],
            [(headline, "bad")],
            board.hole_at if isinstance(mode, Idle | Holding | Hinting) else {},
            {
                name: self._entries(at, line)
                for at, (name, line) in enumerate(self._lines().items())
            },
        )
        return Scene("Review", capitalised(game.puzzle.name), table, message)

    @property
    def _shows_reason(self) -> bool:
        game = self.game
        is_first = not self._is_won and game.history.at == self._first_reason()
        return is_first and not game.remark and bool(self._coach.reason(game.position))

    def _entries(self, column: int, line: Line) -> list[ListedMove]:
        flags, blame, at = {}, self._ending.blame, self._first_reason()
        if not self._is_won and blame.is_exact:
            flags[blame.first_lost] = "slip"
        if at is not None and self._coach.reason(self._own.positions[at]):
            flags[at] = f"{flags.get(at, '')} why".strip()
        is_trying = self.game.history.played != line.moves[: self.game.history.at]
        here = count_moves(line.moves[: self.game.history.at])
        is_active = column == self._is_on_par * (len(self._lines()) - 1)
        return [
            entry._replace(
                target=Stop(column, stop),
                is_selected=is_active and not is_trying and entry.number == here,
            )
            for entry, stop in zip(
                view.entries(line.now.board, line.moves, flags), _stops(line)[1:], strict=True
            )
        ]

    def _message(self) -> Message:
        game, mode, history = self.game, self.mode, self.game.history
        if isinstance(mode, Waiting):
            return [("Looking for the slip..." if mode == _FINDING_SLIP else "Thinking...", "text")]
        if game.remark:
            return [(game.remark, "strong")]
        if isinstance(mode, Holding):
            return [(words.aiming(game, mode), "text")]
        if isinstance(mode, Hinting):
            return [words.hint(game, mode.hint)]
        if isinstance(mode, Idle):
            slip, number = (
                self._own.moves[history.at],
                count_moves(self._own.moves[: history.at + 1]),
            )
            harm = (
                "which threw it away"
                if self._ending.blame.is_exact
                else "and it was lost soon after"
            )
            said = f"In move {number} you played {game.puzzle.board.jump_name(slip)}, {harm}."
            return [(said, "bad"), ("Find a jump that keeps the win.", "text")]
        whose = list(self._lines())[-1 if self._is_on_par else 0]
        last = history.last_move and game.puzzle.board.jump_name(history.last_move)
        place = f"Move {count_moves(history.played)} of {count_moves(history.moves)}: {last}."
        if not last:
            place = f"The start, with {count_moves(history.moves)} moves to come."
        news = words.against_par(self._ending) if self._is_won else self._outlook()
        return [(f"{whose}. " * (whose != "Played") + place, "text"), (news, "text")]

    def _outlook(self) -> str:
        at, blame = self.game.history.at, self._ending.blame
        if at >= blame.first_lost:
            return (
                "That was the slip."
                if blame.is_exact and at == blame.first_lost
                else "It is lost by now."
            )
        return (
            "It can still be won."
            if blame.last_winnable is not None and at <= blame.last_winnable
            else ""
        )


def _stops(line: Line) -> list[int]:
    """The start, and the places where each move ends."""
    jumps = line.moves
    return [
        at
        for at in range(len(jumps) + 1)
        if at in (0, len(jumps)) or jumps[at - 1].landing != jumps[at].source
    ]
