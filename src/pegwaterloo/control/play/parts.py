"""The parts of a game. Whatever is not abstract has a default that suits a simple one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, Generic, NamedTuple

from pegwaterloo.control.events import Event
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.keys import HINT, NEW, REVIEW, UNDO, Binding, Keymap
from pegwaterloo.control.play.answers import Better, Help, Judged, Judgement, Ruling, Wait
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.opponents import Opponent
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.scene import Drawing, ListedMove, Scene, Takeaway
from pegwaterloo.control.screen import Open, Share
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.wording import capitalised, sentence


class Controller(ABC, Generic[P, M]):
    """The state machine from keys and clicks to a move. It never plays the move itself."""

    @abstractmethod
    def keys(self, position: P) -> Keymap: ...

    @abstractmethod
    def update(self, position: P, event: Event) -> M | None:
        """The move that an event completes, if it does. A refusal is an InputError."""

    @property
    def is_holding(self) -> bool:
        """Whether a piece has been picked up. Then the footer shows only these keys."""
        return False

    def point_at(self, position: P, move: M | None, is_made: bool) -> None:
        """Start afresh in this position, with the cursor on a move that is made or is to come."""

    def point_away(self, position: P, avoided: Collection[M]) -> None:
        """Start afresh, with the cursor on some move other than these."""
        self.point_at(position, None, is_made=False)

    def let_go(self, hint: M | None = None) -> None:
        """Drop whatever is chosen, because help was asked for or a hint has come."""


class Helper(Generic[P, M]):
    """Answers the keys that ask for help during a game."""

    keys: Sequence[Binding] = (HINT,)
    tells_of_start = False  # more than that it can be won

    def help(self, key: Binding, game: Game[P, M]) -> Help[M] | Wait:
        return Help("This game has no hints.", is_telling=False)

    def begin(self) -> None:
        """Forget what belonged to the last game, as another has taken its place."""

    def learn(self, question: Any, answer: Any) -> None:
        """File the answer to a question that was worked out in the background."""


class Coach(Helper[P, M]):
    """A helper that can also judge a game, for its review. As it stands, it finds no slip."""

    def judgement(self, game: Game[P, M]) -> Judgement:
        return Judgement([Judged(None)] * game.history.at)

    def story(self, game: Game[P, M]) -> Drawing | Wait | None:
        """A review's first page, if there is more to say than the ending and the slips do."""
        return None

    def ruling(self, game: Game[P, M], slip: int, tried: History[P, M]) -> Ruling | Wait:
        """The verdict on a move that was tried in place of a slip."""
        passes = tried.moves[slip] == self.judgement(game).moves[slip].better
        return Ruling(passes, "Yes: that is better." if passes else "No. Try another.")

    def better(self, game: Game[P, M], slip: int) -> Better | Wait:
        return Better(self.judgement(game).moves[slip].better)

    def takeaway(self, game: Game[P, M], slips: Sequence[int]) -> Takeaway | Wait:
        """What these slips were, and a rule of thumb, if one fits them."""
        return Takeaway()

    def why(self, game: Game[P, M], shown: History[P, M]) -> list[Drawing] | Words | Wait:
        """Draw why the position shown is lost, or say why there is nothing to draw."""
        return ""

    def why_in_brief(self, game: Game[P, M], shown: History[P, M]) -> list[Drawing] | Words | Wait:
        """The same for the position after a slip, where the player has not asked."""
        return self.why(game, shown)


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


class PlayView(ABC, Generic[P, M]):
    """What the play screen shows."""

    @abstractmethod
    def scene(self, game: Game[P, M], moment: Moment[M]) -> Scene: ...

    def keymap(self, game: Game[P, M], moment: Moment[M]) -> Keymap:
        """The keys for the footer, after the controller's, and the game's page of help."""
        return Keymap((NEW, REVIEW) if game.is_over else (UNDO, HINT, NEW), (REVIEW,))

    def question(self, game: Game[P, M], moment: Moment[M]) -> Hashable | None:
        """What must be worked out before the scene can say all that it should."""
        return None

    def spare_question(self, game: Game[P, M]) -> Hashable | None:
        """What is worth working out when nobody is waiting for anything."""
        return None

    def read_scores(self, game: Game[P, M]) -> None:
        """Fetch what the store has to say: the figures beside the board, and where a win leads."""

    def moved(self, game: Game[P, M]) -> int:
        """Take note of a move that was just made. Returns how many frames its animation has."""
        return 0

    def sequel(self, game: Game[P, M]) -> Sequel | None:
        return None

    def shared(self, game: Game[P, M]) -> Share | None:
        return None


class View(PlayView[P, M]):
    """What the review shows, too. A plain game need only draw its positions, in `browsing`."""

    asks_for = "a move"  # what plain mode calls one

    @abstractmethod
    def browsing(self, game: Game[P, M], shown: History[P, M], heading: str) -> Drawing: ...

    def scene(self, game: Game[P, M], moment: Moment[M]) -> Scene:
        saved = game.saved()
        body, message, _ = self.browsing(game, game.history, "")
        aside = sentence(saved.result) if saved.result else self._hint_words(game, moment.hint)
        message = [*message, (aside, "strong")]
        return Scene(capitalised(saved.game), saved.name, body, message, asks_for=self.asks_for)

    def lines(self, game: Game[P, M]) -> dict[str, History[P, M]]:
        """The lines of play to browse, by their headings. The game itself is first."""
        return {"Moves": game.history}

    def listed(self, game: Game[P, M], line: History[P, M]) -> dict[int, ListedMove]:
        """A line's moves, each by the place in the line where it ends."""
        names = map(game.rules.write_move, line.moves)
        return {at: ListedMove(at, name) for at, name in enumerate(names, 1)}

    def trying(self, game: Game[P, M], slip: int, hint: M | None) -> Drawing:
        """The position before a slip, with the cursor, and what the player is asked to find."""
        body = self.browsing(game, game.history.seek(slip), "").body
        return Drawing(body, [(self._hint_words(game, hint) or "Find a better move.", "text")])

    def _hint_words(self, game: Game[P, M], hint: M | None) -> str:
        return "" if hint is None else f"Hint: {game.rules.write_move(hint)}."


class Parts(Generic[P, M]):
    """Everything that makes one game. With two people, another opponent takes this one's place."""

    def __init__(
        self,
        rules: Rules[P, M],
        controller: Controller[P, M],
        view: View[P, M],
        coach: Coach[P, M] | None = None,
        opponent: Opponent[P, M] | None = None,
    ) -> None:
        self.rules = rules
        self.controller = controller
        self.view = view
        self.coach = coach or Coach()
        self.opponent = opponent or Opponent()
