"""The daily puzzle's calendar: a month of days to play, and those that are won."""

from datetime import date, timedelta

from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control import games
from pegwaterloo.control.events import Click, Event, Press, Refresh
from pegwaterloo.control.games.pegs import daily_wins, keys
from pegwaterloo.control.games.pegs.rules import play_puzzle
from pegwaterloo.control.keys import STEPS, Keymap
from pegwaterloo.control.scene import Diagram, Month, Scene, Tag
from pegwaterloo.control.screen import Context, Effect
from pegwaterloo.engine.wording import counted


class Calendar:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._day = self._today

    @property
    def _today(self) -> date:
        return date.fromisoformat(self._context.today())

    @property
    def _month(self) -> list[date]:
        first = self._day.replace(day=1)
        days = (first + timedelta(later) for later in range(31))
        return [day for day in days if day.month == first.month]

    def keymap(self) -> Keymap:
        return Keymap((keys.DAY, keys.PLAY_DAY, keys.EARLIER, keys.LATER))

    def update(self, event: Event) -> Effect:
        ordinal = self._day.toordinal()
        archive = self._context.archive
        match event:
            case Refresh():
                self._run = daily_wins.run_of_days(archive, self._today)
            case Press(keys.DAY, key):
                ordinal += 7 * STEPS[key][0] + STEPS[key][1]
            case Press(keys.EARLIER):
                ordinal = self._month[0].toordinal() - 1
            case Press(keys.LATER):
                ordinal = self._month[-1].toordinal() + 1
            case Click(int(day)):
                ordinal = self._day.replace(day=day).toordinal()
        # Never past today: tomorrow's puzzle is for tomorrow.
        self._day = date.fromordinal(max(1, min(ordinal, self._today.toordinal())))
        self._wins = daily_wins.days_won(archive, self._month)
        match event:
            case Press(keys.PLAY_DAY) | Click():
                return Effect(play_puzzle(daily_puzzle(self._day.isoformat())))
        return Effect()

    def scene(self) -> Scene:
        day = self._day
        _, start, goal = daily_puzzle(day.isoformat())
        alone = sum(not win.assisted for win in self._wins.values())
        facts = [("Days won", str(alone)), ("Run", counted(self._run, "day"))]
        days = {each: self._mark(each) for each in self._month}
        month = Month(days, day, self._today, facts, Diagram(start, goal.holes))
        win = self._wins.get(day)
        status = games.outcome(win) if win else "not won yet"
        if win and win.assisted:
            status += " with help"
        when = "Today" if day == self._today else day.isoformat()
        about = f"{when}: {status}. {counted(start.pegs_left, 'peg')}; finish {goal.where}."
        return Scene("Peg solitaire", "Daily puzzle", month, [(about, "text")])

    def _mark(self, day: date) -> Tag:
        if win := self._wins.get(day):
            return "+" if win.assisted else "✓", "good"
        return " ", "quiet" if day > self._today else "text"
