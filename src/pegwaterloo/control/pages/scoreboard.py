"""The scoreboard: each game's totals, and two lists whose games can be reviewed."""

from collections.abc import Sequence
from typing import Any

from pegwaterloo.control import games, keys
from pegwaterloo.control.archive import DRAWN, LOST, WON, Archive, Record, SavedGame, Tally
from pegwaterloo.control.destinations import Review
from pegwaterloo.control.events import Click, Event, Press, Refresh
from pegwaterloo.control.games import GAMES
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.lists import LIST_KEYS, selection
from pegwaterloo.control.scene import Facts, Row, Scene, Scores, Tag
from pegwaterloo.control.screen import Context, Effect, Open
from pegwaterloo.engine.wording import capitalised

_MANUAL = Manual((*LIST_KEYS, keys.REVIEW_SELECTED, keys.OTHER_LIST))
_MARKS: dict[str, Tag] = {WON: ("✓", "good"), LOST: ("×", "bad"), DRAWN: ("=", "text")}


def read_scores(archive: Archive) -> tuple[Facts, Sequence[Record], list[Record]]:
    """The totals that are not zero, the finished games with the newest first, and the bests."""
    bests = (best for best in archive.bests() if best.saved.game in GAMES)
    totals: dict[str, str] = {}
    for kind in GAMES:
        totals |= GAMES[kind].records.totals(archive)
    puzzles = [archive.tally(kind.records.kind) for kind in games.for_practice().values()]
    totals["practice"] = Tally(*map(sum, zip(*puzzles, strict=True))).as_share()
    return (
        [(capitalised(name), line) for name, line in totals.items() if line],
        archive.recent(games.whole_games()),
        [best for best in bests if GAMES[best.saved.game].records.is_among_bests(best.saved)],
    )


class Scoreboard:
    """The selection counts through the recent games, and then on through the bests."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.selected = 0

    def keymap(self) -> Keymap:
        if not self.recent:
            return Keymap((), (), _MANUAL)
        other = (keys.OTHER_LIST,) if self.bests else ()
        return Keymap((keys.SELECT, keys.REVIEW_SELECTED, *other), (keys.PAGE,), _MANUAL)

    def update(self, event: Event) -> Effect:
        if isinstance(event, Refresh):
            self._read()
        first = len(self.recent)
        is_on_bests = self.selected >= first
        reach = range(first, first + len(self.bests)) if is_on_bests else range(first)
        self.selected = selection(self.selected, reach or range(1), event)
        match event:
            case Press(keys.OTHER_LIST):
                self.selected = 0 if is_on_bests else first
            case Press(keys.REVIEW_SELECTED) | Click():
                return Effect(Open(Review(self._record.saved, [])))
        return Effect()

    @property
    def _record(self) -> Record:
        first = len(self.recent)
        return (
            self.recent[self.selected]
            if self.selected < first
            else self.bests[self.selected - first]
        )

    def _read(self) -> None:
        totals, self.recent, self.bests = read_scores(self._context.archive)
        rows = {"Recent games": _Rows(self.recent), "Best results": _Rows(self.bests)}
        self._scores = Scores(totals, rows, 0)
        if self.selected >= len(self.recent) + len(self.bests):
            self.selected = 0

    def scene(self) -> Scene:
        about = ""
        if self.recent or self.bests:
            ended, saved = self._record
            row = _row(saved)
            about = f"{self._context.local_time(ended)}  {row.label}: {row.status}"
        scores = self._scores._replace(selected=self.selected)
        return Scene("Scoreboard", "", scores, [(about, "text")] if about else ())


class _Rows(Sequence[Row]):
    """Only a page of them is ever shown, so each is made when it is asked for."""

    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return _Rows(self._records[at])
        return _row(self._records[at].saved)


def _row(saved: SavedGame) -> Row:
    status = games.outcome(saved)
    brief = ""
    if saved.assisted:
        status += ", assisted"
        brief = "assisted"
    mark, tone = _MARKS[saved.result]
    return Row(games.title(saved), status, mark, tone, brief=brief)
