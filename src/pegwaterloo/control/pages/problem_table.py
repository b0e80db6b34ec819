"""A board as the table of its problems: choose the vacancy, and then the finish."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Paste, Press, Refresh, Solved
from pegwaterloo.control.games.pegs.problems import Problems, State
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.keys import ENTER, STEPS, Binding, Heading, Keymap, Manual
from pegwaterloo.control.scene import Diagram, Group, Message, Scene, Tone
from pegwaterloo.control.screen import Ask, Context, Effect, Go, Picture
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import arrows
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.problems import Problem
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from pegwaterloo.engine.pegs.standard import standard_game
from pegwaterloo.engine.wording import capitalised, counted

_CHOOSE = Binding(ENTER, "choose", "Choose the vacancy, and then the finish.", False)
_NEXT = Binding("tab", "next", "Go to the next problem that is not yet won.")
_TYPE = common.TYPE.explained("Type a vacancy and a finish, or a problem's number.")
_OTHER_VACANCY = Binding("esc", "other vacancy", is_spoken=False, is_way_out=True)
_RULES = (
    Heading("Problems"),
    "A problem is a vacancy and a finish on a full board. Those that are the same turned or "
    "flipped are one, and a win of any of them with no help counts for it.",
)
_MANUAL = Manual((common.MOVE, _CHOOSE, _NEXT, _TYPE), _RULES)
_MARKS: dict[State, tuple[str, Tone]] = {
    "can be won": ("+", "note"),
    "won": ("W", "warm"),
    "at par": ("P", "hint"),
    "undecided": ("?", "quiet"),
}


class ProblemTable:
    def __init__(self, context: Context, board_name: str) -> None:
        self._context = context
        self._name = board_name
        start = standard_game(board_name).start
        self._board = start.board
        self.cursor = start.vacancy or 0
        self.vacancy: int | None = None  # once it is chosen; until then it follows the cursor
        self._asked: Question | None = None  # why a finish cannot be reached

    @property
    def _problem(self) -> Problem:
        return Problem(self.cursor if self.vacancy is None else self.vacancy, self.cursor)

    def keymap(self) -> Keymap:
        shown = common.MOVE, _CHOOSE.called("vacancy"), _NEXT.called("next to win")
        hidden = common.TYPE, common.PASTE, common.WHY
        if self.vacancy is None:
            return Keymap(shown, hidden, _MANUAL)
        is_lost = self._problems.state(self._problem) == "cannot be won"
        choose = _CHOOSE.called("why not" if is_lost else "play")
        return Keymap((common.MOVE, choose, shown[-1], _OTHER_VACANCY), hidden, _MANUAL)

    def update(self, event: Event) -> Effect:
        if isinstance(event, Press | Click | Paste):
            self._asked = None
        return Effect(self._handle(event), job=self._asked)

    def _handle(self, event: Event) -> Go | None:
        match event:
            case Refresh():
                self._problems = Problems(self._context.archive, self._name)
                self._listed = list(map(self._about, self._problems.solutions))
            case Press(common.MOVE, key):
                self.cursor = arrows.moved(self._board, self.cursor, STEPS[key])
            case Press(common.TYPE):
                return Ask("Vacancy and finish: ", "play")
            case Press(common.WHY) if self._problems.state(self._problem) == "cannot be won":
                return self._open(self._problem)
            case Press(Binding() as key) if key is _OTHER_VACANCY:
                self.cursor, self.vacancy = self._problem.vacancy, None
            case Press(Binding() as key) if key is _NEXT:
                self.vacancy, self.cursor = (
                    self._problems.next_after(self._problem) or self._problem
                )
            case Press(Binding() as key) if key is _CHOOSE:
                return self._choose(self.cursor)
            case Click(int(hole)):
                return self._choose(hole)
            case Paste(text):
                return self._open_typed(text)
            case Solved(question, answer) if question == self._asked:
                self._asked = None
                return _why_not(question, answer)
        return None

    def _choose(self, hole: int) -> Go | None:
        if self.vacancy is not None:
            return self._open(Problem(self.vacancy, hole))
        self.vacancy = hole
        by_state = self._finishes(hole)
        self.cursor = next((by_state[state][0] for state in _MARKS if state in by_state), hole)
        return None

    def _open_typed(self, text: str) -> Go | None:
        words = [
            word
            for word in text.lower().replace("-", " ").replace(",", " ").split()
            if word != "to"
        ]
        by_number = {str(at): each for at, each in enumerate(self._problems.solutions, 1)}
        if len(words) == 1 and words[0] in by_number:
            return self._open(by_number[words[0]])
        if len(words) not in (1, 2):
            raise InputError("give a vacancy and a finish, or a problem's number")
        holes = list(map(self._board.hole, words))
        return self._open(Problem(*holes)) if holes[1:] else self._choose(holes[0])

    def _open(self, problem: Problem) -> Go | None:
        self.vacancy, self.cursor = problem
        puzzle = problem.puzzle(self._board)
        if self._problems.state(problem) != "cannot be won":
            return play_puzzle(puzzle)
        self._asked = Question(puzzle, puzzle.start, Aim.REASON)
        return None

    def _finishes(self, vacancy: int) -> dict[State, list[int]]:
        by_state: dict[State, list[int]] = {}
        for hole in self._board.holes:
            by_state.setdefault(self._problems.state(Problem(vacancy, hole)), []).append(hole)
        return by_state

    def scene(self) -> Scene:
        board = self._board
        vacancy = self._problem.vacancy
        by_state = self._finishes(vacancy)
        groups = [
            Group(state, by_state[state], sign * 2, tone)
            for state, (sign, tone) in _MARKS.items()
            if state in by_state
        ]
        cursor = board.cells[self.cursor]
        diagram = Diagram(Position.full_but(board, vacancy), (), {}, {cursor: "cursor"}, groups)
        facts = [("Won", self._problems.in_short()), ("Vacancy", board.name(vacancy))]
        return Scene(
            "Problems",
            capitalised(self._name),
            PegScene(diagram, cursor, facts, (), board.hole_at),
            self._message(has_finish=bool(groups)),
            asks_for="a problem's number, a vacancy and a finish",
            listed=self._listed,
        )

    def _message(self, has_finish: bool) -> Message:
        if self._asked:
            return [("Thinking...", "text")]
        if self.vacancy is not None:
            return [(self._about(self._problem), "text")]
        how = Worded("Choose the hole to start empty. The marks show where it can finish.")
        return [(how if has_finish else "No finish can be reached from here.", "text")]

    def _about(self, problem: Problem) -> str:
        state = self._problems.state(problem)
        first_form = problem.first_form(self._board)
        solution = self._problems.solutions.get(first_form)
        best = self._problems.bests.get(first_form)
        parts = [f"won in {counted(best, 'move')}" if best else state]
        if solution and solution.line:
            name = "par" if solution.is_proved else "best found"
            is_beaten = best and best < solution.moves
            parts.append(f"{name} {solution.moves}{', which you beat' if is_beaten else ''}")
        return f"{problem.name(self._board)}: {'; '.join(parts)}."


def _why_not(question: Question, answer: Answer) -> Picture:
    from pegwaterloo.control.games.pegs import why  # the table should not wait for it

    return Picture(why.of_start(question, answer), common.WHY)
