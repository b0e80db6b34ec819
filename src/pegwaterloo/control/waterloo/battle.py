"""A battle, against the computer or between two people."""

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame, Tally
from pegwaterloo.control.game import Game
from pegwaterloo.control.keymap import ARROWS, ENTER, STEPS, Keymap, bind
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo import coach, manual
from pegwaterloo.engine.dice import SEED_DIGITS, Dice, next_seed
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.waterloo.field import CENTRE, COMPUTER, EMPTY, PLAYER, SQUARE_NAMES, Field
from pegwaterloo.engine.waterloo.tactics import LEVELS, emperor
from pegwaterloo.engine.wording import counted, sentence

TWO_PLAYERS = "two players"

_SIDES = {"you": PLAYER, "computer": COMPUTER}
_RESULTS = {PLAYER: WON, COMPUTER: LOST, EMPTY: DRAWN}
_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}
_REPLY_FRAMES = 3


class Battle(Game[Field, int]):
    kind = "waterloo"
    rules = manual.RULES
    tips = manual.TIPS

    opponent: str  # a level, or TWO_PLAYERS
    first: str
    seed: int
    hinted: int | None = None
    tally = Tally()

    @classmethod
    def new(cls, context: Context, opponent: str, first: str, seed: int | None = None) -> "Battle":
        seed = context.fresh_seed() if seed is None else seed
        return cls(context, SavedGame(cls.kind, opponent, f"{first} {seed}"))

    @classmethod
    def last(cls, context: Context) -> "Battle":
        return next(cls.resumable(context), None) or cls.new(context, "classic", "you")

    def set_up(self, saved: SavedGame) -> Field:
        first, _, seed = saved.start.partition(" ")
        is_seed = seed.removeprefix("-").isdecimal() and len(seed.lstrip("-")) <= SEED_DIGITS
        if first not in _SIDES or not is_seed or saved.name not in (*LEVELS, TWO_PLAYERS):
            raise NotationError("its opponent or its seed is unknown")
        self.opponent, self.first, self.seed, self.cursor = saved.name, first, int(seed), CENTRE
        return Field(_SIDES[first])

    def read_move(self, position: Field, name: str) -> int:
        if name not in SQUARE_NAMES:
            raise NotationError("it names a square that is not on the field")
        return SQUARE_NAMES.index(name)

    def cursor_on(self, move: int, is_made: bool) -> int:
        return move

    def next_game(self) -> SavedGame:
        """After an ending, the other side starts."""
        first = next(side for side in _SIDES if (side != self.first) == self.is_over)
        return SavedGame(self.kind, self.opponent, f"{first} {next_seed(self.seed)}")

    def saved(self) -> SavedGame:
        return SavedGame(
            self.kind,
            self.opponent,
            f"{self.first} {self.seed}",
            " ".join(SQUARE_NAMES[square] for square in self.history.moves),
            self.history.at,
            self.assisted,
            result=_RESULTS[self.field.winner] if self.is_over else "",
            move_count=self.history.at,
        )

    @staticmethod
    def title(saved: SavedGame) -> str:
        return f"Waterloo, {saved.name}"

    @staticmethod
    def outcome(saved: SavedGame) -> str:
        if not saved.result:
            return counted(saved.played, "bomb")
        return _BETWEEN_TWO[saved.result] if saved.name == TWO_PLAYERS else saved.result

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        level = None if saved.name == TWO_PLAYERS else saved.name
        fields: dict[str, object] = {"first": saved.start.partition(" ")[0], "level": level}
        return "games" if level else "two_player_games", fields

    @classmethod
    def tallies(cls, archive: Archive) -> dict[str, Tally]:
        return {level: archive.tally(cls.kind, level) for level in LEVELS}

    def read_scores(self) -> None:
        self.tally = self.context.archive.tally(self.kind, self.opponent)

    @property
    def field(self) -> Field:
        return self.history.now

    @property
    def is_over(self) -> bool:
        return self.field.is_over

    @property
    def turns(self) -> list[int]:
        return [
            at
            for at, field in enumerate(self.history.positions)
            if not field.is_over and (field.turn == PLAYER or self.opponent == TWO_PLAYERS)
        ]

    @property
    def last_mistake(self) -> coach.Mistake | None:
        return coach.last_mistake(self.history, self.turns_taken)

    def on_new_position(self) -> None:
        """The computer answers at once. Only the picture of its bomb takes time."""
        self.hinted = None
        if not self.is_over and self.history.at not in self.turns:
            dice = Dice(f"{self.seed} {self.history.played}")
            self.history = self.history.play(dice.pick(LEVELS[self.opponent](self.field)))
            self.animate(_REPLY_FRAMES)

    def take_back(self) -> None:
        super().take_back()
        self.note_help()  # the reply has been seen

    def on_click(self, target: int) -> None:
        try:
            if not self.is_over:
                self.play(target)
        except IllegalMoveError as error:
            self.message = sentence(str(error))

    def keymap(self) -> Keymap:
        if self.is_over:
            return Keymap((self.rematch, self.undo, self.rewind), (self.redo, self.switch_coach))
        bombing = self.bomb_square, self.move, self.bomb
        aids = self.undo, self.hint, self.switch_coach, self.restart, self.rewind
        return Keymap((*bombing, *aids), (self.redo,))

    rematch = Game.restart._replace(
        label="rematch", help="After a battle, a rematch that the other side starts."
    )

    @bind("1 2 3 4 5 6 7 8 9", "1-9", "bomb", "Bomb the square with that digit.")
    def bomb_square(self, key: str) -> None:
        self.on_click(int(key) - 1)

    @bind(ARROWS, "←↑↓→", "move", "Move the cursor. h j k l work too.")
    def move(self, key: str) -> None:
        places = zip(divmod(self.cursor, 3), STEPS[key], strict=True)
        row, column = (max(0, min(at + by, 2)) for at, by in places)
        self.cursor = 3 * row + column

    @bind(ENTER, "Enter", "drop", "Bomb the square under the cursor. Space works too.")
    def bomb(self, key: str) -> None:
        self.on_click(self.cursor)

    @bind("i", "i", "hint", "Mark a good move. Press again to play it.")
    def hint(self, key: str) -> None:
        if self.hinted is None:
            self.hinted, self.message = emperor(self.field)[0], ""
            self.note_help()
        else:
            self.play(self.hinted)

    @bind("b", "b", "rewind", "Go back to before your last mistake.")
    def rewind(self, key: str) -> None:
        if mistake := self.last_mistake:
            self.go_to(mistake.at)
            self.message = f"Back to before {SQUARE_NAMES[mistake.square]}. r redoes."
        else:
            self.message = "No mistake to take back."
        if self.is_begun:
            self.note_help()
