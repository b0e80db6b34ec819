"""Choosing another vacancy, and then a finish, on the board itself."""

from pegwaterloo.control.keymap import ARROWS, ENTER, STEPS, Keymap, bind
from pegwaterloo.control.pegs import cursor
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context, Screen
from pegwaterloo.engine.pegs.catalogue import with_finish, with_vacancy
from pegwaterloo.engine.pegs.position import Puzzle
from pegwaterloo.engine.pegs.position_class import possible_finishes


class Setup(Screen):
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.puzzle, self.cursor, self.wants_vacancy = puzzle, cursor.first(puzzle.start), True
        if puzzle.start.vacancy is None:  # a pattern has no vacancy to move
            self._ask_finish(puzzle)

    @property
    def preview(self) -> Puzzle:
        """The game that choosing the hole under the cursor would give."""
        return (with_vacancy if self.wants_vacancy else with_finish)(self.puzzle, self.cursor)

    def _ask_finish(self, puzzle: Puzzle) -> None:
        likely = possible_finishes(puzzle.start, puzzle.finish) or [puzzle.board.middle]
        self.puzzle, self.cursor, self.wants_vacancy = puzzle, likely[0], False

    def keymap(self) -> Keymap:
        return Keymap((self.move, self.choose, *(() if self.wants_vacancy else (self.anywhere,))))

    def on_click(self, target: int) -> Open | None:
        self.cursor = target
        if not self.wants_vacancy:
            return Open(PegGame.of(self.context, self.preview))
        self._ask_finish(self.preview)
        return None

    @bind(ARROWS, "←↑↓→", "move", "Move the cursor. h j k l work too.")
    def move(self, key: str) -> None:
        self.cursor = cursor.moved(self.puzzle.board, self.cursor, STEPS[key])

    @bind(ENTER, "Enter", "choose", "Choose the hole under the cursor.")
    def choose(self, key: str) -> Open | None:
        return self.on_click(self.cursor)

    @bind("a", "a", "anywhere", "Let the last peg finish in any hole.")
    def anywhere(self, key: str) -> Open:
        return Open(PegGame.of(self.context, with_finish(self.puzzle, None)))
