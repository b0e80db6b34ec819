"""The whole app, with a real store, but no terminal, clock or thread."""

import re

from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse
from pegwaterloo.cli.options import read_options
from pegwaterloo.cli.play import first_screen
from pegwaterloo.control.app import App
from pegwaterloo.control.events import Key, Resize, Solved, Tick
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.pegs.solver.verdicts import Aim
from pegwaterloo.loop import apply
from pegwaterloo.render.frame import render
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store

TODAY = "2027-01-01"


class Player:
    def __init__(self, arguments, size=(80, 24)):
        self.store = Store(store_path())
        context = Context(self.store, lambda: TODAY, lambda: 7)
        self.app = App(context, first_screen(read_options(arguments))(context))
        self.resize(*size)

    def send(self, event):
        apply(event, self.app, self.store)
        return self

    def resize(self, width, height):
        return self.send(Resize(width, height))

    def press(self, *keys):
        for key in keys:
            self.send(Key(key))
        while getattr(self.screen, "frames", 0):
            self.send(Tick())
        return self

    def think(self):
        """Answer questions until the app has none."""
        while question := self.question:
            self.send(Solved(question, analyse(question, 600, MEMORY_IN_PLAY, _effort(question))))
        return self.press()

    def wait_for(self, pattern):
        """As on a real terminal: let the solver and the clock run until the screen says this."""
        while not re.search(pattern, self.think().text):
            assert self.pause, f"the screen never says {pattern!r}:\n{self.text}"
            self.send(Tick())

    def click(self, x, y):
        if event := render(self.app).clicked(x, y):
            self.send(event)
        return self.press()

    def click_on(self, text):
        return self.click(*find(self.lines, text))

    def choose(self, label):
        """Open a menu's item with the keys."""
        self.press("home")
        for _ in self.screen.items:
            if self.screen.item.label == label:
                return self.press("enter")
            self.press("down")
        raise LookupError(label)

    @property
    def screen(self):
        return self.app.screen

    @property
    def question(self):
        return self.screen.question()

    @property
    def pause(self):
        return self.screen.pause()

    @property
    def lines(self):
        return render(self.app).lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor(self):
        return self.screen.puzzle.board.name(self.screen.cursor)

    @property
    def moves(self):
        saved = self.screen.saved()
        return saved.moves.split()[: saved.played]

    @property
    def records(self):
        return [(record.saved.result, record.saved.assisted) for record in self.store.records()]

    def hole(self, name):
        """The hole's glyph, with what stands either side of it."""
        x, y = place_of(self.lines, name)
        return self.lines[y].ljust(x + 2)[x - 1 : x + 2]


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
    rows = (y for y, line in enumerate(lines) if y > top and line.split()[:1] == [name[1:]])
    return letters.start() + letters[0].index(name[0]), next(rows)
