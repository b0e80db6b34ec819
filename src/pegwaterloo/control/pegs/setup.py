"""Choosing another vacancy, and then a finish, on the board itself."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Press
from pegwaterloo.control.keys import STEPS, Keymap, Manual
from pegwaterloo.control.pegs import hand, keys
from pegwaterloo.control.pegs.game import PegGame, first_cursor
from pegwaterloo.control.scene import Diagram, Mark, PegTable, Phrase, Scene
from pegwaterloo.control.screen import Context, Effect, Play
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_goal, with_vacancy


class Setup:
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        self._context, self.puzzle = context, puzzle
        self.cursor, self._wants_vacancy = first_cursor(puzzle.start), True
        if puzzle.start.vacancy is None:  # a pattern has no vacancy to move
            self._ask_finish(puzzle)

    def _ask_finish(self, puzzle: Puzzle) -> None:
        likely = [ending.bit_length() - 1 for ending in puzzle.goal.endings(puzzle.start)]
        self.puzzle, self._wants_vacancy = puzzle, False
        self.cursor = likely[0] if likely else puzzle.board.middle

    def keymap(self) -> Keymap:
        every = common.MOVE, keys.PICK, keys.ANYWHERE
        return Keymap(every[:2] if self._wants_vacancy else every, (), Manual(every))

    def update(self, event: Event) -> Effect:
        board = self.puzzle.board
        self.cursor = event.target if isinstance(event, Click) else self.cursor
        match event:
            case Press(common.MOVE, key):
                self.cursor = hand.moved(board, self.cursor, STEPS[key])
            case Press(keys.PICK) | Click() if self._wants_vacancy:
                self._ask_finish(with_vacancy(self.puzzle, self.cursor))
            case Press(keys.PICK) | Click():
                return self._play(Goal.at(board, self.cursor))
            case Press(keys.ANYWHERE):
                return self._play(Goal(board))
        return Effect()

    def _play(self, goal: Goal) -> Effect:
        return Effect(Play(PegGame.of(self._context, with_goal(self.puzzle, goal))))

    def scene(self) -> Scene:
        start = (
            with_vacancy(self.puzzle, self.cursor) if self._wants_vacancy else self.puzzle
        ).start
        board, finishes = start.board, possible_finishes(start)
        wanted, here = "Vacancy" if self._wants_vacancy else "Finish", board.name(self.cursor)
        marks: dict[Cell, Mark] = {board.cells[hole]: "open" for hole in finishes}
        marks[board.cells[self.cursor]] = "cursor"
        note: Phrase = "Only holes marked {} can be the finish.", "quiet"
        table = PegTable(Diagram(start, marks=marks), [(wanted, here)], [note], board.hole_at)
        line: Phrase = f"Warning: this start can never end in {here}.", "bad"
        if not finishes:
            line = "Warning: this start can never end with one peg.", "bad"
        elif self._wants_vacancy:
            line = "Which hole shall start empty?", "text"
        elif self.cursor in finishes:
            line = "Where shall the last peg stand?", "text"
        return Scene("Peg solitaire", wanted, table, [line])
