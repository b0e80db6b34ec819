"""A review's lines of play, and the position in them that is shown."""

from bisect import bisect_left
from typing import Generic

from pegwaterloo.control import keys
from pegwaterloo.control.events import Press, Stop
from pegwaterloo.control.history import History, M, P
from pegwaterloo.control.lists import selection
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import View
from pegwaterloo.control.scene import ListedMove, Lists


class Browser(Generic[P, M]):
    def __init__(self, game: Game[P, M], view: View[P, M], column: int) -> None:
        self._game = game
        self._view = view
        self.column = column  # which of the view's lines is being browsed
        self.shown = game.history  # a place in that line, or a try that has left it

    @property
    def headings(self) -> list[str]:
        return list(self._view.lines(self._game))

    @property
    def heading(self) -> str:
        """Par's line may be asked for before it is known."""
        return self.headings[min(self.column, len(self.headings) - 1)]

    @property
    def line(self) -> History[P, M]:
        return self._view.lines(self._game)[self.heading]

    def seek(self, at: int) -> None:
        """Going to a place in the line takes back any try."""
        self.shown = self.line.seek(at)

    def place_after(self, press: Press) -> int:
        """Where a key for browsing leads."""
        at = self.shown.at
        match press.binding:
            case keys.STEP:
                return at + 1
            case keys.STEP_BACK:
                return at - 1
            case keys.START:
                return 0
            case keys.END:
                return len(self.line.moves)
            case keys.SELECT:
                stops = [0, *self._view.listed(self._game, self.line)]
                return stops[selection(bisect_left(stops, at), range(len(stops)), press)]
        return at

    def lists(self, has_place: bool) -> Lists:
        """Each line's moves. With `has_place`, the move that is shown is selected."""
        headings = enumerate(self.headings)
        return {each: self._listed(column, each, has_place) for column, each in headings}

    def _listed(self, column: int, heading: str, has_place: bool) -> list[ListedMove]:
        line = self._view.lines(self._game)[heading]
        at = self.shown.at
        if heading == self.heading and self.shown.played != line.moves[:at]:
            line = self.shown  # a try takes the place of the moves that it has left
        listed = self._view.listed(self._game, line)
        current = next((stop for stop in listed if stop >= at), None)
        if not (at and has_place) or heading != self.heading:
            current = None
        return [
            move._replace(target=Stop(column, stop), is_selected=stop == current)
            for stop, move in listed.items()
        ]
