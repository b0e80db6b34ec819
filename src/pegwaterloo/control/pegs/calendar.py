"""The daily puzzle's calendar: a month of days to play, and those that are won."""

from datetime import date, timedelta

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.keymap import ARROWS, ENTER, STEPS, Keymap, bind
from pegwaterloo.control.pegs import progress
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context, Screen


class Calendar(Screen):
    is_menu = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.day = self.today

    @property
    def today(self) -> date:
        return date.fromisoformat(self.context.today())

    @property
    def month(self) -> list[date]:
        """The days of the selected one's month."""
        first = self.day.replace(day=1)
        days = (first + timedelta(later) for later in range(31))
        return [day for day in days if day.month == first.month]

    def on_front(self) -> None:
        self.run = progress.run_of_days(self.context.archive, self.today)
        self._read_month()

    def _read_month(self) -> None:
        self.wins: dict[date, SavedGame] = progress.days_won(self.context.archive, self.month)

    def _go_to(self, ordinal: int) -> None:
        """Never past today: tomorrow's puzzle is for tomorrow."""
        self.day = date.fromordinal(max(1, min(ordinal, self.today.toordinal())))
        self._read_month()

    def on_click(self, target: int) -> Open:
        self._go_to(target)
        return Open(PegGame.daily(self.context, self.day.isoformat()))

    def keymap(self) -> Keymap:
        return Keymap((self.move, self.play, self.earlier, self.later))

    @bind(ARROWS, "←↑↓→", "day", "Choose today or any day before. h j k l work too.")
    def move(self, key: str) -> None:
        weeks, days = STEPS[key]
        self._go_to(self.day.toordinal() + 7 * weeks + days)

    @bind(ENTER, "Enter", "play", "Play that day's puzzle.")
    def play(self, key: str) -> Open:
        return self.on_click(self.day.toordinal())

    @bind("pageup wheel+up", "PgUp", "month before", "Go to the month before.")
    def earlier(self, key: str) -> None:
        self._go_to(self.month[0].toordinal() - 1)

    @bind("pagedown wheel+down", "PgDn", "after", "Go to the month after.")
    def later(self, key: str) -> None:
        self._go_to(self.month[-1].toordinal() + 1)
