"""What a screen shows, as data. A front end only places and colours it."""

from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

from pegwaterloo.control.events import Stop
from pegwaterloo.control.keys import Binding, Heading, Sketch
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.pegs.board import Cell, Jump
from pegwaterloo.engine.pegs.position import Position

Tone = Literal[
    "text", "quiet", "strong", "good", "bad", "hint", "note", "warm", "player", "computer"
]
Piece = Literal["peg", "chosen", "hole", "vacated", "landed", "removed", "spark"]
Mark = Literal["cursor", "open", "hint", "winnable", "lost"]
Ornament = Literal["title", "bombs", "look"]
Phrase = tuple[Words, Tone]
Tag = tuple[str, Tone]  # a word or a mark, on a square or a day
Message = Sequence[Phrase]
Facts = Sequence[tuple[str, str]]  # labels and their values


class Group(NamedTuple):
    """Holes that are tinted alike, and bear one sign so that the tint is not needed."""

    name: str
    holes: Sequence[int]
    signs: str  # on a peg, and on an empty hole; a space keeps the usual one
    tone: Tone
    is_listed: bool = False  # a list beside the board names it, so the legend need not


class Diagram(NamedTuple):
    position: Position
    finish: Sequence[int] = ()
    pieces: Mapping[int, Piece] = {}  # by hole, where it is no plain peg or hole
    marks: Mapping[Cell, Mark] = {}
    groups: Sequence[Group] = ()
    is_won: bool = False

    @property
    def figure(self) -> Sequence[int]:
        """The finish, if it is of several holes."""
        return self.finish if len(self.finish) > 1 else ()

    def with_groups(self, groups: Sequence[Group]) -> "Diagram":
        """The same with these groups, and without the last jump's marks if they would cover one."""
        pieces = self.pieces
        if any(hole in pieces for group in groups for hole in group.holes):
            pieces = {hole: piece for hole, piece in pieces.items() if piece == "chosen"}
        return self._replace(groups=groups, pieces=pieces)


def jump_pieces(jump: Jump | None) -> dict[int, Piece]:
    return {jump.source: "vacated", jump.over: "removed", jump.landing: "landed"} if jump else {}


class ListedMove(NamedTuple):
    """One move of a list."""

    number: int  # 0 for none
    text: str
    tone: Tone = "text"
    flag: str = ""  # a word after it
    target: Stop | None = None  # what a click on it carries
    is_selected: bool = False
    who: str = ""
    is_legend: bool = False  # its number is the sign on some pegs of the board


class GameScene(Protocol):
    """A game's board, with what stands beside it. Each game has its own kind."""

    @property
    def facts(self) -> Facts: ...


class Row(NamedTuple):
    label: str
    status: str = ""
    mark: str = ""  # stands for the status in a narrow window
    tone: Tone = "note"
    order: int = 0  # plain mode numbers the lower first, so that its numbers need not shift
    brief: str = ""  # stands for the status where that would cut the label short


class Listing(NamedTuple):
    """A menu, or a form whose statuses can be changed."""

    rows: Sequence[Row]
    selected: int
    ornament: Diagram | Ornament | None = None
    bars: Mapping[str, tuple[int, int]] = {}  # by group, how many are solved and how many there are
    is_form: bool = False
    unlisted: Mapping[str, Hashable] = {}  # further names for plain mode, with what each clicks


class Month(NamedTuple):
    days: Mapping[date, Tag]  # each one's mark
    selected: date
    today: date
    facts: Facts
    preview: Diagram


class Scores(NamedTuple):
    """The selection counts through the first list, and then on through the second."""

    totals: Facts
    lists: Mapping[str, Sequence[Row]]
    selected: int


class KeyLine(NamedTuple):
    cap: str
    text: str


class Text(NamedTuple):
    lines: Sequence[Heading | Sketch | KeyLine | str]
    width: int
    has_more: tuple[bool, bool]  # above, and below


Body = GameScene | Listing | Month | Scores | Text
Lists = Mapping[str, Sequence[ListedMove]]  # by heading


class Drawing(NamedTuple):
    """A board, and what is said under it."""

    body: Body
    message: Message = ()
    lists: Lists | None = None  # in place of the screen's own


class Takeaway(NamedTuple):
    """What a player should learn from some slips, for a review's last page."""

    message: Message = ()
    diagram: Diagram | None = None  # that the message speaks of


class Scene(NamedTuple):
    section: str
    title: str
    body: Body
    message: Message = ()
    is_assisted: bool = False
    news: str = ""  # what the last event did, for someone who cannot see it
    lists: Mapping[str, Sequence[ListedMove]] = {}  # of moves, beside the board
    asks_for: str = ""  # what there is to type in plain mode, such as "a hole"
    played: Sequence[str] | None = None  # a sentence for each move, where no list shows them
    listed: Sequence[str] = ()  # for plain mode, what a board shows only a part of at a time
    is_ending: bool = False  # a game has ended, and Enter leads away from it
    is_question: bool = False  # the next key answers it
    notice: str = ""  # a trouble that lasts; the store's comes first
    # The app adds the rest.
    call: str = ""  # a friend has played in another game
    is_picture: bool = False  # a drawing stands in for the screen's own
    keys: Sequence[Binding] = ()
    is_interrupted: bool = False  # the message is the app's, and not the screen's
    line: str = ""  # that is being typed


KEY_COLUMN = 13  # of Text
COACH_WAITS: Message = [("Coach", "quiet"), ("It starts when you move", "text")]
