"""Peg solitaire played by hand: choosing pegs and jumping them."""

from pegwaterloo.control.archive import LOST, WON, SavedGame
from pegwaterloo.control.game import Game
from pegwaterloo.control.keymap import ARROWS, ENTER, SHIFTED, SIDEWAYS, STEPS, Binding, bind
from pegwaterloo.control.pegs import cursor, manual
from pegwaterloo.control.requests import Edit, Share
from pegwaterloo.engine.errors import IllegalMoveError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import OWN, Position, Puzzle, count_moves
from pegwaterloo.engine.steps import LEFT, Step
from pegwaterloo.engine.wording import capitalised, counted

WIN_FRAMES = 12


def share_code(puzzle: Puzzle) -> Share:
    return Share(sharecode.encode(puzzle), "Share code: ")


class PegPlay(Game[Position, Jump]):
    rules = manual.RULES

    puzzle: Puzzle
    chosen: int | None = None
    fork: tuple[Jump, ...] = ()  # on a triangle, up or down left two jumps to pick from

    @classmethod
    def start_of(cls, puzzle: Puzzle) -> SavedGame:
        return SavedGame(cls.kind, puzzle.name, sharecode.encode(puzzle))

    def set_up(self, saved: SavedGame) -> Position:
        self.puzzle = sharecode.decode(saved.start, saved.name)
        self.cursor = cursor.first(self.puzzle.start)
        return self.puzzle.start

    def read_move(self, position: Position, name: str) -> Jump:
        source, _, landing = name.partition("-")
        return position.jump_between(position.board.hole(source), position.board.hole(landing))

    def cursor_on(self, move: Jump, is_made: bool) -> int:
        return move.landing if is_made else move.source

    def next_game(self) -> SavedGame:
        return self.start_of(self.puzzle)

    def saved(self) -> SavedGame:
        return self.next_game()._replace(
            moves=" ".join(map(self.puzzle.board.jump_name, self.history.moves)),
            played=self.history.at,
            assisted=self.assisted,
            result=(WON if self.is_won else LOST) if self.is_over else "",
            pegs_left=self.position.pegs_left,
            move_count=count_moves(self.history.played),
        )

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return capitalised(saved.name)

    @staticmethod
    def outcome(saved: SavedGame) -> str:
        if saved.result == WON:
            return f"won in {counted(saved.move_count, 'move')}"
        return f"{counted(saved.pegs_left, 'peg')} left"

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "games", {
            "pegs_left": saved.pegs_left,
            "move_count": saved.move_count,
            "puzzle": saved.name,
            "code": saved.start,
        }

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def is_won(self) -> bool:
        return self.puzzle.is_won(self.position)

    @property
    def is_over(self) -> bool:
        return not self.position.jumps()

    @property
    def result(self) -> str:
        """For a friend, so it gives no jump away."""
        return f"{self.title(self.saved())}: {self.outcome(self.saved())}"

    @property
    def open_jumps(self) -> list[Jump]:
        """Where the chosen peg can go."""
        if self.chosen is None:
            return []
        return list(self.fork or self.position.jumps_from(self.chosen))

    def on_new_position(self) -> None:
        self.chosen, self.fork = None, ()

    def play(self, move: Jump) -> None:
        super().play(move)
        self.animate(1 + WIN_FRAMES * self.is_won)

    def hold_peg(self, hole: int | None, fork: tuple[Jump, ...] = ()) -> None:
        self.chosen, self.fork, self.message = hole, fork, ""
        if hole is not None:
            self.wake_coach()

    def on_drag(self, source: int, target: int) -> None:
        for jump in self.position.jumps_from(source):
            if jump.landing == target:
                self.play(jump)

    def on_click(self, target: int) -> None:
        """Choose a peg, let it go, or land it."""
        if self.is_over:
            return
        self.cursor, position = target, self.position
        if target == self.chosen:
            self.hold_peg(None)
        elif position.jumps_from(target):
            self.hold_peg(target)
        elif self.chosen is None:
            problem = "cannot jump" if position.has_peg(target) else "is empty"
            self.message = (
                f"{position.board.name(target)} {problem}. Tab finds a peg that can jump."
            )
        else:
            try:
                self.play(position.jump_between(self.chosen, target))
            except IllegalMoveError as error:
                self.message = f"Cannot jump: {error}."

    def _jump_towards(self, step: Step) -> None:
        source = self.cursor if self.chosen is None else self.chosen
        jumps: list[Jump] = []
        refusals: list[IllegalMoveError] = []
        for heading in cursor.headings(self.puzzle.board, step):
            try:
                jumps.append(self.position.jump_towards(source, heading))
            except IllegalMoveError as error:
                # Of two reasons, the edge of the board is the less telling.
                is_off_board = self.puzzle.board.jump(source, heading) is None
                refusals.insert(len(refusals) if is_off_board else 0, error)
        if len(jumps) > 1:
            self.cursor = source
            self.hold_peg(source, tuple(jumps))
        elif jumps:
            self.play(jumps[0])
        else:
            self.message = f"Cannot jump: {refusals[0]}."

    @property
    def hand_keys(self) -> tuple[Binding, ...]:
        """Those that act whether or not a peg is chosen."""
        return (
            self.move if self.chosen is None else self.aim,
            self.choose,
            self.visit,
            self.quick_jump,
        )

    @property
    def aiming_keys(self) -> tuple[Binding, ...]:
        if self.fork:
            return self.pick_slant, self.let_go
        land = () if self.cursor == self.chosen else (self.choose._replace(label="jump here"),)
        return self.aim, self.visit._replace(label="landings"), *land, self.let_go

    @bind(ARROWS, "←↑↓→", "move", "Move the cursor. h j k l work too.")
    def move(self, key: str) -> None:
        self.cursor = cursor.moved(self.puzzle.board, self.cursor, STEPS[key])

    @bind(ENTER, "Enter", "choose", "Choose a peg, let it go, or land it here. Space works too.")
    def choose(self, key: str) -> None:
        self.on_click(self.cursor)

    @bind(ARROWS, "←↑↓→", "jump", "With a peg chosen, jump that way.")
    def aim(self, key: str) -> None:
        self._jump_towards(STEPS[key])

    @bind(SIDEWAYS, "←→", "which way", "Pick one of two slanting jumps.")
    def pick_slant(self, key: str) -> None:
        self.play(self.fork[0 if STEPS[key] == LEFT else 1])

    @bind(SHIFTED, "Shift+←↑↓→", "jump", "Jump at once. Where the terminal lacks it, use H J K L.")
    def quick_jump(self, key: str) -> None:
        self._jump_towards(STEPS[key])

    @bind("tab shift+tab", "Tab", "next peg", "Visit the pegs that can jump, or a peg's landings.")
    def visit(self, key: str) -> None:
        landings = [jump.landing for jump in self.open_jumps]
        holes = landings or [jump.source for jump in self.position.jumps()]
        self.cursor = cursor.cycled(holes, self.cursor, key == "shift+tab")

    @bind("esc", "Esc", "let go", "Let go of the chosen peg.")
    def let_go(self, key: str) -> None:
        self.hold_peg(None)

    @bind("x", "x", "share", "Share this position's code or, at the end, your result.")
    def share(self, key: str) -> Share:
        if self.is_over:
            return Share(f"{self.result}. Try it: pegwaterloo pegs {sharecode.encode(self.puzzle)}")
        return share_code(self.puzzle._replace(start=self.position))

    @bind("e", "e", "edit", "Open this position in the editor. In mid-game that counts as help.")
    def edit(self, key: str) -> Edit:
        if self.is_begun:
            self.note_help()
        name = OWN if self.history.at else self.puzzle.name
        return Edit(Puzzle(name, self.position, self.puzzle.finish))
