"""A battle, against the computer or between two people."""

from collections.abc import Iterator, Sequence

from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, SavedGame, Tally
from pegwaterloo.control.game import Game, resumable
from pegwaterloo.control.keymap import ARROWS, ENTER, STEPS, Keymap, bind
from pegwaterloo.control.requests import Share
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo import coach, manual
from pegwaterloo.control.waterloo.coach import TACTICS
from pegwaterloo.engine.dice import SEED_DIGITS, Dice, next_seed
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.waterloo.field import (
    CENTRE,
    COMPUTER,
    EMPTY,
    PLAYER,
    SQUARE_NAMES,
    Field,
    label,
)
from pegwaterloo.engine.waterloo.tactics import LEVELS
from pegwaterloo.engine.wording import counted, sentence

TWO_PLAYERS = "two players"

_SIDES = {"you": PLAYER, "computer": COMPUTER}
_RESULTS = {PLAYER: WON, COMPUTER: LOST, EMPTY: DRAWN}
_BETWEEN_TWO = {WON: "Wellington won", LOST: "Napoleon won", DRAWN: "drawn"}
_STEPS = range(3)


class Still:
    """One frame of the computer's bomb falling, or of any bomb going off."""

    def __init__(self, at: int, square: int, step: int, is_blast: bool = False) -> None:
        self.at = at  # the place in the history that it is drawn over
        self.square = square
        self.step = step
        self.is_blast = is_blast


class Battle(Game[Field, int]):
    kind = "waterloo"
    heading = "Waterloo"
    command = "waterloo"
    motto = "Three in a row wins."
    rules = manual.RULES
    tips = manual.TIPS

    opponent: str  # a level, or TWO_PLAYERS
    first: str
    seed: int
    hinted: int | None = None
    tally = Tally()
    _stills: Sequence[Still] = ()

    def __init__(self, context: Context, saved: SavedGame, token: str | None = None) -> None:
        self.winners: dict[int, int] = {}  # by seed, of this battle and its rematches
        super().__init__(context, saved, token)

    @classmethod
    def new(cls, context: Context, opponent: str, first: str, seed: int | None = None) -> "Battle":
        seed = context.fresh_seed() if seed is None else seed
        return cls(context, SavedGame(cls.kind, opponent, f"{first} {seed}"))

    @classmethod
    def last(cls, context: Context) -> "Battle":
        """The unfinished battle played last, with fuses or of this kind; or else a new one."""
        kinds: list[type[Battle]] = [cls, FuseBattle]
        return next(resumable(context, kinds), None) or cls.new(context, "classic", "you")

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
        """After an ending the other side starts, unless that would be a loss before it began."""
        first = next(side for side in _SIDES if (side != self.first) == self.is_over)
        if self.is_over and (self.kind, self.opponent) == (FuseBattle.kind, "emperor"):
            first = "you"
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

    @classmethod
    def title(cls, saved: SavedGame) -> str:
        return f"{cls.heading}, {saved.name}"

    @staticmethod
    def has_move(saved: SavedGame) -> bool:
        return saved.played > (saved.name != TWO_PLAYERS and saved.start.startswith("computer"))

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
        *earlier, last = self.history.positions
        fields = enumerate(earlier if last.is_over else [*earlier, last])
        return [at for at, field in fields if field.turn == PLAYER or self.opponent == TWO_PLAYERS]

    @property
    def last_mistake(self) -> coach.Mistake | None:
        return coach.last_mistake(self.history, self.turns_taken)

    @property
    def still(self) -> Still | None:
        return self._stills[-self.frames] if self.frames else None

    def on_new_position(self) -> None:
        """The computer answers at once. Only the pictures of the bombs take time."""
        self.hinted = None
        if not self.is_over and self.history.at not in self.turns:
            dice = Dice(f"{self.seed} {self.history.played}")
            self.history = self.history.play(dice.pick(TACTICS.choices(self.opponent, self.field)))
        if self.is_over:
            self.winners.setdefault(self.seed, self.field.winner)

    def play(self, move: int) -> None:
        since = self.history.at
        super().play(move)
        self._stills = list(self._film(since))
        self.animate(len(self._stills))

    def _film(self, since: int) -> Iterator[Still]:
        for at in range(since, self.history.at):
            field = self.history.positions[at]
            if at > since:
                yield from (Still(at, self.history.moves[at], step) for step in _STEPS)
            if (square := field.going_off(field.turn)) is not None:
                yield from (Still(at + 1, square, step, is_blast=True) for step in _STEPS)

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
            shown = self.rematch, self.undo, self.rewind, self.share
            return Keymap(shown, (self.redo, self.switch_coach))
        bombing = self.bomb_square, self.move, self.bomb
        aids = self.undo, self.hint, self.switch_coach, self.restart, self.rewind
        return Keymap((*bombing, *aids), (self.redo,))

    rematch = Game.restart._replace(label="rematch", help="After a battle, a rematch.")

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
            self.hinted, self.message = TACTICS.best(self.field), ""
            self.note_help()
        else:
            self.play(self.hinted)

    @bind("b", "b", "rewind", "Go back to before your last mistake.")
    def rewind(self, key: str) -> None:
        if mistake := self.last_mistake:
            self.go_to(mistake.at)
            self.message = f"Back to before {label(mistake.square)}. r redoes."
        else:
            self.message = "No mistake to take back."
        if self.is_begun:
            self.note_help()

    @bind("x", "x", "share", "After a battle, share its result.")
    def share(self, key: str) -> Share:
        saved = self.saved()
        result = f"{self.outcome(saved)} in {counted(saved.played, 'bomb')}"
        who = "--two-players" if self.opponent == TWO_PLAYERS else f"--level {self.opponent}"
        return Share(
            f"{self.title(saved)}: {result}{', assisted' * saved.assisted}. "
            f"Try it: pegwaterloo {self.command} {who}"
        )


class FuseBattle(Battle):
    kind = "fuses"
    heading = "Fuses"
    command = "waterloo --fuses"
    motto = "Three in a row wins. A fourth bomb sets off your oldest."
    rules = manual.FUSE_RULES
    tips = manual.FUSE_TIPS

    def set_up(self, saved: SavedGame) -> Field:
        return Field.with_fuses(super().set_up(saved).turn)

    @staticmethod
    def listing(saved: SavedGame) -> tuple[str, dict[str, object]]:
        return "fuse_games", Battle.listing(saved)[1] | {"game": Battle.kind}

    @classmethod
    def tallies(cls, archive: Archive) -> dict[str, Tally]:
        return {f"{level}, fuses": tally for level, tally in super().tallies(archive).items()}
