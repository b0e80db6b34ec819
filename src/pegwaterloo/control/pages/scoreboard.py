"""The scoreboard: each game's tallies, and two lists whose games can be replayed."""

from pegwaterloo.control.archive import Archive, Record, Tally
from pegwaterloo.control.games import GAMES, restore
from pegwaterloo.control.keymap import ENTER, SIDEWAYS, Keymap, bind
from pegwaterloo.control.lists import ListScreen
from pegwaterloo.control.pages.replay import Replay
from pegwaterloo.control.requests import Open


def read_scores(archive: Archive) -> tuple[dict[str, Tally], list[Record], list[Record]]:
    """The tallies, the finished games with the newest first, and the bests."""
    bests = (best for best in archive.bests() if best.saved.game in GAMES)
    return (
        {name: tally for game in GAMES.values() for name, tally in game.tallies(archive).items()},
        [record for record in archive.records()[::-1] if record.saved.game in GAMES],
        [best for best in bests if GAMES[best.saved.game].is_among_bests(best.saved)],
    )


class Scoreboard(ListScreen):
    """Its lines count through the recent games, and then on through the bests."""

    def on_front(self) -> None:
        self.tallies, self.recent, self.bests = read_scores(self.context.archive)
        if self.selected >= len(self.recent) + len(self.bests):
            self.selected = 0

    @property
    def is_on_bests(self) -> bool:
        return self.selected >= len(self.recent)

    @property
    def record(self) -> Record:
        return (self.recent + self.bests)[self.selected]

    def reach(self) -> range:
        recent = len(self.recent)
        return range(recent, recent + len(self.bests)) if self.is_on_bests else range(recent)

    def keymap(self) -> Keymap:
        if not self.recent:
            return Keymap(())
        other = (self.other_list,) if self.bests else ()
        return Keymap((self.select, self.replay, *other), (self.page,))

    @bind(ENTER, "Enter", "replay", "Replay the selected game.")
    def replay(self, key: str) -> Open:
        return self.on_click(self.selected)

    @bind(f"tab shift+tab {SIDEWAYS}", "Tab", "other list", "Switch lists.")
    def other_list(self, key: str) -> None:
        self.selected = 0 if self.is_on_bests else len(self.recent)

    def on_click(self, target: int) -> Open:
        self.selected = target
        return Open(Replay(restore(self.context, self.record.saved)))
