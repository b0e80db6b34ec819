"""The whole app, with a real store, but no terminal, clock or thread."""

import importlib
import inspect
import pkgutil
import re
from functools import cache

from pegwaterloo import control
from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse, consult, make
from pegwaterloo.cli.arguments import read_options
from pegwaterloo.cli.play import first_screen
from pegwaterloo.content.orders import Order
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Key, Refresh, Resize, Solved, Tick
from pegwaterloo.control.lists import Menu
from pegwaterloo.control.play.screen import PlayScreen
from pegwaterloo.control.screen import Screen
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, QUICK_LOOK, Request
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.loop import frame
from pegwaterloo.session import Session
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store

TODAY = "2027-01-01"


class Player:
    def __init__(self, arguments, size=(80, 24)):
        self.store = Store(store_path())
        self.session = Session(self.store)
        self.app = self.session.app
        self.context = self.app.context
        self.context.today, self.context.fresh_seed = lambda: TODAY, lambda: 7
        self.app.go(first_screen(read_options(arguments))(self.context))
        self.resize(*size)

    def send(self, event):
        self.app.update(event)
        return self

    def resize(self, width, height):
        return self.send(Resize(width, height))

    def press(self, *keys):
        for key in keys:
            self.send(Key(key))
        while self.app.effect.is_animation:
            self.send(Tick())
        return self

    def think(self):
        """Answer questions until the app has none, but for a campaign's unseen judging in play."""
        while question := self.question:
            is_unseen = not self.app.effect.job and isinstance(self.screen, PlayScreen)
            if is_unseen and isinstance(question, Request):
                break
            self.send(Solved(question, answer(question)))
        return self.press()

    def think_in_haste(self):
        """Answer only the questions that the player is waiting for."""
        while question := self.app.effect.job:
            self.send(Solved(question, answer(question)))
        return self

    def listen(self):
        """Look at the friends' folder, as the loop does between keys."""
        while self.session.listen():
            self.send(Refresh())
        return self

    def wait_for(self, pattern):
        """As on a real terminal: let the solver and the clock run until the screen says this."""
        while not re.search(pattern, self.think().text):
            assert self.pause, f"the screen never says {pattern!r}:\n{self.text}"
            self.send(Tick())

    def click(self, x, y):
        if event := self.canvas.clicked(x, y):
            self.send(event)
        return self.press()

    def click_on(self, text):
        return self.click(*find(self.lines, text))

    def choose(self, label):
        """Open a menu's item with the keys."""
        if label in ("Puzzle ladder", "Board editor"):
            return self.choose("Peg solitaire").choose(f"{label}...")
        self.press("home")
        for _ in self.screen.items:
            if self.screen.item.row.label == label:
                return self.press("enter")
            self.press("down")
        raise LookupError(label)

    @property
    def screen(self):
        """Within a round of practice, the game's own."""
        return getattr(self.app.screen, "screen", self.app.screen)

    @property
    def game(self):
        return getattr(self.screen, "game", None)

    @property
    def puzzle(self):
        return (self.screen.coach if self.game else self.screen).puzzle

    @property
    def diagram(self):
        return self.app.scene().body.diagram

    @property
    def prose(self):
        return " ".join(self.text.split())

    @property
    def canvas(self):
        return frame(self.app)

    @property
    def question(self):
        return self.app.effect.job or self.app.effect.idle_job

    @property
    def pause(self):
        return self.app.effect.pause

    @property
    def lines(self):
        return self.canvas.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor(self):
        return self.puzzle.board.name(self.screen.controller.cursor)

    @property
    def moves(self):
        """As stored. In a review, those that lead to the position shown."""
        if shown := getattr(self.screen, "shown", None):
            return [self.screen.rules.write_move(move) for move in shown.played]
        return self.game.saved().moves_played

    @property
    def history(self):
        return getattr(self.screen, "shown", None) or self.game.history

    @property
    def exercise(self):
        return self.game.saved().start

    @property
    def attempt(self):
        return self.screen.tutor.attempt(self.history)

    @property
    def line(self):
        """The best line that the solver has found from here."""
        return self.screen.coach.opinion(self.history).line()

    @property
    def best(self):
        return int(re.search(r"Your best +(\d+)", self.text)[1])

    @property
    def opponent(self):
        return self.game.saved().name

    @property
    def first(self):
        return self.game.saved().start.split()[0]

    @property
    def tally(self):
        return self.store.tally(self.game.saved().game, self.opponent)

    @property
    def records(self):
        return [(record.saved.result, record.saved.assisted) for record in self.store.records()]

    def hole(self, name):
        """At 80x24, the hole's glyph, with the marks that stand either side of it."""
        x, y = place_of(self.lines, name)
        cells = self.lines[y].ljust(x + 3)[x - 2 : x + 3]
        return cells.strip() if cells[1] == "(" else cells[::2]

    def glyph(self, name):
        x, y = place_of(self.lines, name)
        return self.lines[y][x]

    def type(self, text):
        return self.press(":", *("space" if key == " " else key for key in text), "enter")


def answer(question):
    if isinstance(question, Order):
        return made(question)
    if isinstance(question, Request):
        return advice(question)
    return analyse(question, 600, MEMORY_IN_PLAY, _effort(question))


made = cache(make)


@cache
def advice(request):
    """The quick look stands in for the slower searches."""
    if request.level in ("emperor", CLOSE_LOOK):
        return advice(Request(request.campaign, QUICK_LOOK))
    return consult(request)


def _effort(question):
    """The search for the best is cut off by a count, as a clock would make tests differ."""
    return lambda examined: question.aim is Aim.VERDICT or examined < 150_000


def find(lines, text):
    return next((line.index(text), y) for y, line in enumerate(lines) if text in line)


def place_of(lines, name):
    """Where a hole of a square-grid board is, going by the labels on the screen."""
    top, letters = next(
        (y, found)
        for y, line in enumerate(lines)
        if (found := re.search(r"\ba +b +c( +[d-o]\b)*", line))
    )
    rows = (y for y, line in enumerate(lines) if y > top and re.match(rf" *{name[1:]}\D", line))
    return letters.start() + letters[0].index(name[0]), next(rows)


def every_screen_class():
    """Each class in `control/` that has a screen's three methods."""
    modules = pkgutil.walk_packages(control.__path__, "pegwaterloo.control.")
    found = {
        each
        for module in modules
        for _, each in inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        if all(hasattr(each, method) for method in ("keymap", "update", "scene"))
    }
    return found - {App, Menu, Screen}
