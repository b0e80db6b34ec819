"""What a game must supply. P is its kind of position, and M its kind of move."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pegwaterloo.control.archive import Archive, SavedGame, Scoring
from pegwaterloo.control.events import Event
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.play.answers import Help, Judgement, Ruling, Wait
from pegwaterloo.control.play.game import Game, Rules
from pegwaterloo.control.play.opponents import Opponent
from pegwaterloo.control.scene import Drawing, ListedMove, Scene
from pegwaterloo.control.screen import Open, Share
from pegwaterloo.control.sentences import Words

P_in = TypeVar("P_in", contravariant=True)  # a position that is only ever passed in


class Records(Scoring, Protocol):
    """How one kind of saved game is named, counted and listed."""

    def title(self, saved: SavedGame) -> str: ...

    def outcome(self, saved: SavedGame) -> str:
        """How it ended or how far it has come, in a few words."""

    def has_move(self, saved: SavedGame) -> bool:
        """Whether a person's move stands on the board."""

    def is_among_bests(self, saved: SavedGame) -> bool:
        """Whether the scoreboard lists this best result."""

    def totals(self, archive: Archive) -> dict[str, str]:
        """Its rows on the scoreboard. A row with nothing to say is empty."""

    def listing(self, saved: SavedGame) -> tuple[str, dict[str, object]]:
        """The name of its list in `scores --json`, and the fields that only it has."""


class Controller(Protocol[P_in, M]):
    """The state machine from keys and clicks to a move. It never plays the move itself."""

    @property
    def is_holding(self) -> bool:
        """Whether a piece has been picked up. Then the footer shows only these keys."""

    def keys(self, position: P_in) -> Keymap: ...

    def update(self, position: P_in, event: Event) -> M | None:
        """The move that an event completes, if it does. A refusal is an InputError."""

    def point_at(self, position: P_in, move: M | None, is_made: bool) -> None:
        """Start afresh in this position, with the cursor on a move that is made or is to come."""

    def let_go(self, hint: M | None = None) -> None:
        """Drop whatever is chosen, because help was asked for or a hint has come."""


class Helper(Protocol[P, M]):
    """Answers the keys that ask for help during a game."""

    @property
    def keys(self) -> Sequence[Binding]: ...

    @property
    def tells_of_start(self) -> bool:
        """Whether it gives away more of the starting position than that it can be won."""

    def begin(self) -> None:
        """Forget what belonged to the last game, as another has taken its place."""

    def help(self, key: Binding, game: Game[P, M]) -> Help[M] | Wait: ...

    def learn(self, question: Any, answer: Any) -> None:
        """File the answer to a question that was worked out in the background."""


class Coach(Helper[P, M], Protocol[P, M]):
    """A helper that can also judge a game, for its review."""

    def judgement(self, game: Game[P, M]) -> Judgement: ...

    def story(self, game: Game[P, M]) -> Drawing | Wait:
        """What happened, as the first page of a review. It names no slip."""

    def ruling(self, game: Game[P, M], slip: int, tried: History[P, M]) -> Ruling | Wait: ...

    def habit(self, game: Game[P, M]) -> str:
        """One thing to do differently in the next game, if the slips suggest any."""

    def why(self, game: Game[P, M], shown: History[P, M]) -> list[Drawing] | Words | Wait:
        """Draw why the position shown is lost, or say why there is nothing to draw."""


class Moment(Generic[M]):
    """What the play screen is in the middle of, as far as a view needs to know."""

    def __init__(self, has_coach: bool, is_coached: bool, frames: int) -> None:
        self.has_coach = has_coach  # the coach is switched on
        self.is_coached = is_coached  # and it has begun to speak in this game
        self.frames = frames  # of the last move's animation, still to show
        self.hint: M | None = None
        self.is_showing = False  # the coach is making the moves
        self.is_paused = False


class Sequel(NamedTuple):
    """Where Enter leads from an ending."""

    label: str  # for the footer
    invitation: str  # follows "Press Enter"
    play: Callable[[], Open]


class PlayView(Protocol[P, M]):
    """What the play screen shows."""

    def scene(self, game: Game[P, M], moment: Moment[M]) -> Scene: ...

    def keymap(self, game: Game[P, M], moment: Moment[M]) -> Keymap:
        """The keys for the footer, after the controller's, and the game's page of help."""

    def question(self, game: Game[P, M], moment: Moment[M]) -> Hashable | None:
        """What must be worked out before the scene can say all that it should."""

    def spare_question(self, game: Game[P, M]) -> Hashable | None:
        """What is worth working out when nobody is waiting for anything."""

    def read_scores(self, game: Game[P, M]) -> None:
        """Fetch the figures that stand beside the board."""

    def moved(self, game: Game[P, M]) -> int:
        """Take note of a move that was just made. Returns how many frames its animation has."""

    def sequel(self, game: Game[P, M]) -> Sequel | None: ...

    def shared(self, game: Game[P, M]) -> Share | None: ...


class View(PlayView[P, M], Protocol[P, M]):
    """What the review shows, too."""

    @property
    def asks_for(self) -> str:
        """What plain mode calls a try, such as "a square"."""

    def lines(self, game: Game[P, M]) -> dict[str, History[P, M]]:
        """The lines of play to browse, by their headings. The game itself is first."""

    def listed(self, game: Game[P, M], line: History[P, M]) -> dict[int, ListedMove]:
        """A line's moves, each by the place in the line where it ends."""

    def browsing(self, game: Game[P, M], shown: History[P, M], heading: str) -> Drawing: ...

    def trying(self, game: Game[P, M], slip: int, hint: M | None) -> Drawing:
        """The position before a slip, with the cursor, and what the player is asked to find."""


class Parts(Generic[P, M]):
    """Everything that makes one game."""

    def __init__(
        self,
        rules: Rules[P, M],
        opponent: Opponent[P, M],
        controller: Controller[P, M],
        coach: Coach[P, M],
        view: View[P, M],
    ) -> None:
        self.rules = rules
        self.opponent = opponent
        self.controller = controller
        self.coach = coach
        self.view = view
