"""Setting up a position of your own, with the solver's verdict as you go."""

from pegwaterloo.control.events import Solved
from pegwaterloo.control.history import History
from pegwaterloo.control.keymap import ARROWS, STEPS, Keymap, bind
from pegwaterloo.control.pegs import cursor, manual
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.play import share_code
from pegwaterloo.control.requests import Open, Share
from pegwaterloo.control.screen import Context, Screen
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import ladder, sharecode
from pegwaterloo.engine.pegs.board import MAX_SIDE, Cell
from pegwaterloo.engine.pegs.catalogue import BOARDS, board_name, built_in, with_hole_switched
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.pegs.position import OWN, Position, Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Question

NO_HOLE = "There is no hole here. Press . to add one."

_SPAN = MAX_SIDE + 2  # the cursor may stand one cell outside the board, to add a hole there
_LETTERS = "abcdefghijklmnopqrstuvwxyzHJKL0123456789-"
_LONGEST_CODE = 120


class Draft:
    def __init__(self, puzzle: Puzzle, cursor: Cell) -> None:
        self.puzzle = puzzle
        self.cursor = cursor

    def after(self, edited: "Draft") -> "Draft":
        return edited


def _fresh(puzzle: Puzzle) -> Draft:
    return Draft(puzzle, puzzle.board.cells[cursor.first(puzzle.start)])


def _last_draft(context: Context) -> Puzzle:
    try:
        return ladder.by_its_name(sharecode.decode(context.settings.draft, OWN))
    except InputError:
        return built_in("english")


def target_of(cell: Cell) -> int:
    """What a click on a cell carries."""
    return (cell.row + 1) * _SPAN + cell.column + 1


def _cell_of(target: int) -> Cell:
    return Cell(target // _SPAN - 1, target % _SPAN - 1)


class Editor(Screen):
    is_menu = True  # so that Esc from its game leads back here
    rules = manual.EDITOR

    typed: str | None = None  # a share code, while it is being typed

    def __init__(self, context: Context, puzzle: Puzzle | None = None) -> None:
        super().__init__(context)
        self._arrive(History((_fresh(puzzle or _last_draft(context)),)))

    def _arrive(self, history: History[Draft, Draft]) -> None:
        self.history: History[Draft, Draft] = history
        self.puzzle, self.cursor = history.now.puzzle, history.now.cursor
        self.context.settings = self.context.settings._replace(draft=sharecode.encode(self.puzzle))
        # A game that is never played or saved: its coach knows what to ask and keeps the answers.
        self.trial = PegGame(self.context, PegGame.start_of(self.puzzle))

    def _edit(self, draft: Draft) -> None:
        self.typed = None
        if not draft.puzzle.is_same(self.puzzle):
            self._arrive(self.history.play(draft))

    def _change(self, pegs: int, finish: int | None) -> None:
        self._edit(Draft(Puzzle(OWN, Position(self.puzzle.board, pegs), finish), self.cursor))

    def _hole(self) -> int:
        if self.cursor not in self.puzzle.board.hole_at:
            raise InputError(NO_HOLE)
        return self.puzzle.board.hole_at[self.cursor]

    def question(self) -> Question | None:
        coach = self.trial.coach
        return None if self.trial.is_over else coach.ask_verdict() or coach.ask(coach.aim)

    def on_solved(self, solved: Solved) -> None:
        self.trial.on_solved(solved)

    def on_click(self, target: int) -> None:
        self.cursor, self.typed = _cell_of(target), None
        self._change(self.puzzle.start.pegs ^ 1 << self._hole(), self.puzzle.finish)

    def on_drag(self, source: int, target: int) -> None:
        """The finish can be dragged. The press that began the drag is taken back."""
        board, finish = self.puzzle.board, self.puzzle.finish
        is_finish = finish is not None and board.cells[finish] == _cell_of(source)
        if is_finish and _cell_of(target) in board.hole_at:
            self._arrive(self.history.seek(self.history.at - 1))
            self.cursor = _cell_of(target)
            self._change(self.puzzle.start.pegs, self._hole())

    def on_paste(self, text: str) -> None:
        self._edit(_fresh(read_pasted(text)))

    def keymap(self) -> Keymap:
        if self.typed is not None:
            return Keymap((self.open_code, self.drop_code), (self.type_letter,))
        placing = self.move, self.switch_peg, self.play, self.set_finish, self.undo
        return Keymap(
            (*placing, self.empty, self.fill, self.next_board, self.reshape, self.code, self.share),
            (self.redo,),
        )

    @bind(ARROWS, "←↑↓→", "move", "Move the cursor. h j k l work too.")
    def move(self, key: str) -> None:
        board = self.puzzle.board
        if board.triangular and self.cursor in board.hole_at:
            self.cursor = board.cells[cursor.moved(board, self._hole(), STEPS[key])]
        else:
            self.cursor = board.within_reach(self.cursor.shifted(STEPS[key]))

    @bind("space", "Space", "peg", "Put a peg in, or take it out. A click does the same.")
    def switch_peg(self, key: str) -> None:
        self.on_click(target_of(self.cursor))

    @bind("enter", "Enter", "play", "Play this position, as a new game with no help so far.")
    def play(self, key: str) -> Open:
        if self.trial.is_over:
            raise InputError("There is no jump to play here.")
        return Open(PegGame(self.context, PegGame.start_of(ladder.by_its_name(self.puzzle))))

    @bind("+ =", "+", "fill", "Put a peg in every hole.")
    def fill(self, key: str) -> None:
        self._change(self.puzzle.board.full, self.puzzle.finish)

    @bind("-", "-", "empty", "Take every peg out.")
    def empty(self, key: str) -> None:
        self._change(0, self.puzzle.finish)

    @bind("f", "f", "finish", "Finish here; pressed again, anywhere. The finish can be dragged.")
    def set_finish(self, key: str) -> None:
        hole = self._hole()
        self._change(self.puzzle.start.pegs, None if hole == self.puzzle.finish else hole)

    @bind(".", ".", "cut or add", "Cut this hole out of a square-grid board, or add one here.")
    def reshape(self, key: str) -> None:
        self._edit(Draft(*with_hole_switched(self.puzzle, self.cursor)))

    @bind("b", "b", "board", "Change to the next built-in board.")
    def next_board(self, key: str) -> None:
        names, name = list(BOARDS), board_name(self.puzzle.board)
        self._edit(_fresh(built_in(names[(names.index(name) + 1) % len(names) if name else 0])))

    @bind("u", "u", "undo", "Undo, without limit.")
    def undo(self, key: str) -> None:
        if not self.history.at:
            raise InputError("Nothing to undo.")
        undone = self.history.now
        self._arrive(self.history.seek(self.history.at - 1))
        if undone.puzzle.board == self.puzzle.board:
            self.cursor = undone.cursor

    @bind("r", "r", "redo", "Redo.")
    def redo(self, key: str) -> None:
        if not self.history.can_redo:
            raise InputError("Nothing to redo.")
        self._arrive(self.history.seek(self.history.at + 1))

    @bind("x", "x", "share", "Share this position's code.")
    def share(self, key: str) -> Share:
        return share_code(self.puzzle)

    @bind("c", "c", "type a code", "Type a share code. A code or a picture can also be pasted.")
    def code(self, key: str) -> None:
        self.typed = ""

    @bind(f"{' '.join(_LETTERS)} space backspace", "a-z 0-9", "type", "Type the code, q included.")
    def type_letter(self, key: str) -> None:
        typed, letter = self.typed or "", "-" if key == "space" else key.upper()
        self.typed = typed[:-1] if key == "backspace" else (typed + letter)[:_LONGEST_CODE]

    @bind("enter", "Enter", "open", "Open the code that you typed.")
    def open_code(self, key: str) -> None:
        self._edit(_fresh(sharecode.decode(self.typed or "")))

    @bind("esc", "Esc", "cancel", "Stop typing the code.")
    def drop_code(self, key: str) -> None:
        self.typed = None
