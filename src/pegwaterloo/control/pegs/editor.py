"""Setting up a position of your own. The coach gives a verdict and a count, never a line."""

from typing import NamedTuple

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Drag, Event, Paste, Press, Solved
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import STEPS, Keymap
from pegwaterloo.control.pegs import hand, keys, words
from pegwaterloo.control.pegs.coach import Coach, Opinion
from pegwaterloo.control.pegs.game import PegGame, first_cursor
from pegwaterloo.control.scene import Diagram, Message, PegTable, Phrase, Scene
from pegwaterloo.control.screen import Context, Effect, Go, Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.board import MAX_SIDE, Cell
from pegwaterloo.engine.pegs.catalogue import BOARDS, board_name, built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.engine.pegs.variations import with_hole_switched
from pegwaterloo.engine.wording import capitalised, counted

_NO_HOLE = "There is no hole here. Press . to add one."
_LONGEST_CODE = 120


class Draft(NamedTuple):
    puzzle: Puzzle
    cursor: Cell  # it may stand one cell outside the board, to add a hole there

    def after(self, edited: "Draft") -> "Draft":
        return edited


def _fresh(puzzle: Puzzle) -> Draft:
    return Draft(puzzle, puzzle.board.cells[first_cursor(puzzle.start)])


def _last_draft(context: Context) -> Puzzle:
    try:
        return ladder.by_its_name(sharecode.decode(context.settings.draft, OWN))
    except InputError:
        return built_in("english")


class Editor:
    puzzle: Puzzle
    cursor: Cell
    _coach: Coach

    def __init__(self, context: Context, puzzle: Puzzle | None) -> None:
        self._context = context
        self._typed: str | None = None  # a share code, while it is being typed
        self._arrive(History((_fresh(puzzle or _last_draft(context)),)))

    @property
    def _opinion(self) -> Opinion:
        return Opinion(self._coach, History((self.puzzle.start,)))

    def keymap(self) -> Keymap:
        manual = keys.EDITOR_MANUAL
        if self._typed is not None:
            return Keymap((keys.OPEN_CODE, keys.DROP_CODE), (keys.LETTER, common.PASTE), manual)
        placing = common.MOVE, keys.SWITCH, keys.PLAY, keys.FINISH, common.UNDO, keys.EMPTY
        more = keys.FILL, keys.BOARD, keys.RESHAPE, keys.CODE, keys.SHARE_DRAFT
        return Keymap(placing + more, (common.REDO, common.PASTE), manual)

    def update(self, event: Event) -> Effect:
        self._type(event)
        self._draw(event)
        return Effect(self._way_out(event), job=self._opinion.ask_line())

    def _type(self, event: Event) -> None:
        typed = self._typed or ""
        match event:
            case Press(keys.CODE):
                self._typed = ""
            case Press(keys.LETTER, "backspace"):
                self._typed = typed[:-1]
            case Press(keys.LETTER, key):
                self._typed = (typed + ("-" if key == "space" else key.upper()))[:_LONGEST_CODE]
            case Press(keys.OPEN_CODE):
                self._edit(_fresh(sharecode.decode(typed)))
            case Press(keys.DROP_CODE) | Click():
                self._typed = None
            case Paste(text):
                self._edit(_fresh(read_pasted(text)))

    def _draw(self, event: Event) -> None:
        history, (_, (board, pegs), goal) = self._history, self.puzzle
        match event:
            case Solved(question, answer):
                self._coach.learn(question, answer)
            case Press(common.MOVE, key) if board.grid.is_staggered:
                self.cursor = board.cells[hand.moved(board, self._hole(), STEPS[key])]
            case Press(common.MOVE, key):
                self.cursor = board.within_reach(self.cursor.shifted(STEPS[key]))
            case Press(keys.SWITCH):
                self._change(pegs ^ 1 << self._hole(), goal)
            case Click(target):
                self.cursor = Cell(*divmod(target, MAX_SIDE))
                self._change(pegs ^ 1 << self._hole(), goal)
            case Drag(source, target):
                self._drag(Cell(*divmod(source, MAX_SIDE)), Cell(*divmod(target, MAX_SIDE)))
            case Press(keys.FILL | keys.EMPTY as binding):
                self._change(board.full if binding == keys.FILL else 0, goal)
            case Press(keys.FINISH):
                here = Goal.at(board, self._hole())
                self._change(pegs, Goal(board) if goal == here else here)
            case Press(keys.RESHAPE):
                self._edit(Draft(*with_hole_switched(self.puzzle, self.cursor)))
            case Press(keys.BOARD):
                names, name = list(BOARDS), board_name(board)
                at = (names.index(name) + 1) % len(names) if name else 0
                self._edit(_fresh(built_in(names[at])))
            case Press(common.UNDO) if history.at:
                self._arrive(history.seek(history.at - 1))
                if self.puzzle.board == board:
                    self.cursor = history.now.cursor
            case Press(common.REDO) if history.can_redo:
                self._arrive(history.seek(history.at + 1))
            case Press(common.UNDO | common.REDO as binding) if binding:
                raise InputError(f"Nothing to {binding.label}.")

    def _way_out(self, event: Event) -> Go | None:
        match event:
            case Press(keys.SHARE_DRAFT):
                return hand.share_code(self.puzzle)
            case Press(keys.PLAY) if self._opinion.is_over:
                raise InputError("There is no jump to play here.")
            case Press(keys.PLAY):
                return Play(PegGame.new(self._context, ladder.by_its_name(self.puzzle)))
        return None

    def _drag(self, source: Cell, target: Cell) -> None:
        """The finish can be dragged. The press that began the drag is taken back."""
        board = self.puzzle.board
        if [board.hole_at.get(source)] == self.puzzle.goal.holes and target in board.hole_at:
            self._arrive(self._history.seek(self._history.at - 1))
            self.cursor = target
            self._change(self.puzzle.start.pegs, Goal.at(board, self._hole()))

    def _hole(self) -> int:
        if self.cursor not in self.puzzle.board.hole_at:
            raise InputError(_NO_HOLE)
        return self.puzzle.board.hole_at[self.cursor]

    def _change(self, pegs: int, goal: Goal) -> None:
        self._edit(Draft(Puzzle(OWN, Position(self.puzzle.board, pegs), goal), self.cursor))

    def _edit(self, draft: Draft) -> None:
        self._typed = None
        if not draft.puzzle.is_same(self.puzzle):
            self._arrive(self._history.play(draft))

    def _arrive(self, history: History[Draft, Draft]) -> None:
        self._history: History[Draft, Draft] = history
        self.puzzle, self.cursor = history.now
        self._coach = Coach(self.puzzle)
        self._context.settings = self._context.settings._replace(
            draft=sharecode.encode(self.puzzle)
        )

    def scene(self) -> Scene:
        (_, start, goal), board, is_typing = self.puzzle, self.puzzle.board, self._typed is not None
        box = [Cell(row, column) for row in range(board.height) for column in range(board.width)]
        here = self.cursor.name if self.cursor in board.hole_at else "-"
        table = PegTable(
            Diagram(start, goal.holes, marks={} if is_typing else {self.cursor: "cursor"}),
            [("Pegs", str(start.pegs_left)), ("Finish", goal.name), ("Cursor", here)],
            self._verdict() if start.pegs else [],
            {
                c: c.row * MAX_SIDE + c.column
                for c in (board.cells if board.grid.is_staggered else box)
            },
            notes_width=21,
        )
        line: Phrase = (
            (f"Share code: {self._typed}_", "strong") if is_typing else (self._advice(), "text")
        )
        return Scene("Editor", f"{capitalised(board_name(board) or 'custom')} board", table, [line])

    def _verdict(self) -> Message:
        opinion, par = self._opinion, self._coach.par()
        if opinion.verdict != "winnable":
            verdict: Phrase = (
                ("Cannot be won", "bad") if opinion.verdict == "lost" else words.verdict(opinion)
            )
            return [verdict, (words.fewest_pegs(opinion), "text")]
        moves = (
            f"{'Par' if par.is_proved else 'Best found'}: {counted(par.moves, 'move')}"
            if par
            else ""
        )
        return [("Winnable", "good"), (moves, "text")]

    def _advice(self) -> str:
        (_, start, goal), answer = self.puzzle, self._opinion.answer(Aim.VERDICT)
        if self.cursor not in start.board.hole_at:
            return _NO_HOLE
        if answer and answer.verdict == "unknown":
            return answer.reason
        if not goal.endings(start) and possible_finishes(start) and start.jumps():
            return f"These pegs cannot end {goal.where}. f moves the finish."
        return "Space puts a peg in or takes it out. You can paste a board."
