"""Setting up a position of your own. The coach gives a verdict and a count, never a line."""

import re
from typing import NamedTuple, TypeVar

from pegwaterloo.content import ladder
from pegwaterloo.content.catalogue import built_in
from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Drag, Event, Paste, Press, Solved
from pegwaterloo.control.games.pegs import keys, words
from pegwaterloo.control.games.pegs.controller import first_cursor
from pegwaterloo.control.games.pegs.findings import Findings
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import STEPS, Binding, Keymap
from pegwaterloo.control.pages import editor_view
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Ask, Context, Effect, Go
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import arrows, sharecode
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.grid import GRIDS
from pegwaterloo.engine.pegs.notation import read_pasted
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle
from pegwaterloo.engine.pegs.standard import BOARDS, board_name
from pegwaterloo.engine.pegs.variations import (
    with_goal,
    with_grid,
    with_hole_switched,
    with_vacancy,
)

T = TypeVar("T")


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


def _named(puzzle: Puzzle) -> Puzzle:
    name = board_name(puzzle.board)
    vacancy = puzzle.start.vacancy
    if name and vacancy is not None:
        puzzle = with_goal(with_vacancy(built_in(name), vacancy), puzzle.goal)
    return ladder.by_its_name(puzzle)


def _marked(puzzle: Puzzle, binding: Binding, hole: int) -> Puzzle:
    """The puzzle after one of the keys that act on a hole."""
    _, start, goal = puzzle
    board = puzzle.board
    match binding:
        case keys.SWITCH:
            start = Position(board, start.pegs ^ 1 << hole)
        case keys.FINISH:
            goal = Goal.at(board, None if goal.holes == [hole] else hole)
        case keys.MARK:
            goal = Goal(board, goal.pegs ^ 1 << hole)
        case keys.VACANCY:
            start = Position.full_but(board, hole)
            goal = Goal.default_for(start)
    return Puzzle(OWN, start, goal)


def _following(items: list[T], item: T | None) -> T:
    return items[(items.index(item) + 1) % len(items) if item in items else 0]


class Editor:
    puzzle: Puzzle
    cursor: Cell
    _findings: Findings

    def __init__(self, context: Context, puzzle: Puzzle | None) -> None:
        self._context = context
        self._arrive(History((_fresh(puzzle or _last_draft(context)),)))

    @property
    def _opinion(self) -> Opinion:
        return Opinion(self._findings, History((self.puzzle.start,)))

    def keymap(self) -> Keymap:
        placing = common.MOVE, keys.SWITCH, keys.PLAY, keys.VACANCY, keys.FINISH, keys.MARK
        more = keys.EMPTY, common.UNDO, keys.FILL, keys.BOARD, keys.GRID, keys.RESHAPE
        return Keymap(
            (*placing, *more, keys.CODE, common.SHARE),
            (common.REDO, common.PASTE),
            keys.EDITOR_MANUAL,
        )

    def update(self, event: Event) -> Effect:
        self._draw(event)
        return Effect(self._way_out(event), job=self._opinion.ask_line())

    def _draw(self, event: Event) -> None:
        history = self._history
        board = self.puzzle.board
        goal = self.puzzle.goal
        match event:
            case Solved(question, answer):
                self._findings.learn(question, answer)
            case Press(common.MOVE, key):
                self.cursor = arrows.stepped(board, self.cursor, STEPS[key])
            case Press(keys.SWITCH | keys.FINISH | keys.MARK | keys.VACANCY as binding) if binding:
                self._edit(Draft(_marked(self.puzzle, binding, self._hole()), self.cursor))
            case Click(Cell() as cell):
                self.cursor = cell
                self._draw(Press(keys.SWITCH))
            case Drag(Cell() as source, Cell() as target):
                self._drag(source, target)
            case Press(keys.FILL | keys.EMPTY as binding):
                self._change(board.full if binding == keys.FILL else 0, goal)
            case Press(keys.GRID):
                grid = _following(list(GRIDS.values()), board.grid)
                self._edit(Draft(with_grid(self.puzzle, grid), self.cursor))
            case Paste(text):
                self._read(text)
            case Press(keys.RESHAPE):
                self._edit(Draft(*with_hole_switched(self.puzzle, self.cursor)))
            case Press(keys.BOARD):
                self._edit(_fresh(built_in(_following(list(BOARDS), board_name(board)))))
            case Press(common.UNDO) if history.at:
                self._arrive(history.seek(history.at - 1))
                if self.puzzle.board == board:
                    self.cursor = history.now.cursor
            case Press(common.REDO) if history.can_redo:
                self._arrive(history.seek(history.at + 1))
            case Press(common.UNDO | common.REDO as binding) if binding:
                raise InputError(f"Nothing to {binding.word}.")

    def _way_out(self, event: Event) -> Go | None:
        match event:
            case Press(keys.CODE):
                return Ask("Share code: ", "open")
            case Press(common.SHARE):
                return words.share_code(self.puzzle)
            case Press(keys.PLAY) if self._opinion.is_over:
                raise InputError("There is no jump to play here.")
            case Press(keys.PLAY):
                return play_puzzle(_named(self.puzzle), resumes=False)
        return None

    def _read(self, text: str) -> None:
        """Read a board, its code, or holes by name: to switch, or to do what a key does."""
        board = self.puzzle.board
        names = text.lower().replace(",", " ").split()
        takes_holes = keys.FINISH, keys.MARK, keys.VACANCY
        binding = next((each for each in takes_holes if names[:1] == [each.word]), None)
        names = names[1:] if binding else names
        if not names or not all(re.fullmatch(r"[a-z]\d\d?", name) for name in names):
            self._edit(_fresh(read_pasted(text)))
            return
        if binding == keys.FINISH and names[1:]:
            self._change(self.puzzle.start.pegs, Goal.named(board, ",".join(names)))
            return
        draft = Draft(self.puzzle, self.cursor)
        for hole in [board.hole(name) for name in names]:
            draft = Draft(_marked(draft.puzzle, binding or keys.SWITCH, hole), board.cells[hole])
        self.cursor = draft.cursor
        self._edit(draft)

    def _drag(self, source: Cell, target: Cell) -> None:
        """A hole of the finish can be dragged. The press that began the drag is taken back."""
        board = self.puzzle.board
        goal = self.puzzle.goal
        if board.hole_at.get(source) in goal.holes and target in board.hole_at:
            self._arrive(self._history.seek(self._history.at - 1))
            self.cursor = target
            rest = goal.pegs ^ 1 << board.hole_at[source]
            self._change(self.puzzle.start.pegs, Goal(board, rest | 1 << self._hole()))

    def _hole(self) -> int:
        if self.cursor not in self.puzzle.board.hole_at:
            raise InputError(editor_view.NO_HOLE)
        return self.puzzle.board.hole_at[self.cursor]

    def _change(self, pegs: int, goal: Goal) -> None:
        self._edit(Draft(Puzzle(OWN, Position(self.puzzle.board, pegs), goal), self.cursor))

    def _edit(self, draft: Draft) -> None:
        if not draft.puzzle.is_same(self.puzzle):
            self._arrive(self._history.play(draft))

    def _arrive(self, history: History[Draft, Draft]) -> None:
        self._history: History[Draft, Draft] = history
        self.puzzle, self.cursor = history.now
        self._findings = Findings(self.puzzle)
        self._context.settings = self._context.settings._replace(
            draft=sharecode.encode(self.puzzle)
        )

    def scene(self) -> Scene:
        return editor_view.scene(self._opinion, self.cursor, is_untouched=not self._history.at)
