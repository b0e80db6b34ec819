"""A tiny game, to copy from. Two take one or two of five pegs in turn, and the last peg wins."""

from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.control.archive import LOST, WON
from pegwaterloo.control.events import Press
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.play.answers import Help, Judged, Judgement
from pegwaterloo.control.play.kind import GameKind
from pegwaterloo.control.play.opponents import Computer
from pegwaterloo.control.play.parts import Coach, Controller, Parts, View
from pegwaterloo.control.play.records import Records
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.scene import Diagram, Drawing
from pegwaterloo.engine.errors import IllegalMoveError, NotationError
from pegwaterloo.engine.pegs.position import Position

TAKE = Binding("1 2", "take", "Take so many pegs.", is_spoken=False)


class Heap(NamedTuple):
    is_yours: bool
    pegs: int = 5

    def after(self, taken):
        if taken > self.pegs:
            raise IllegalMoveError("too few pegs are left")
        return Heap(not self.is_yours, self.pegs - taken)

    @property
    def best(self):
        return self.pegs % 3 or 1


class HeapRules(Rules):
    def start(self, saved):
        return Heap(saved.do_you_start)

    def read_move(self, heap, name):
        if name not in ("1", "2"):
            raise NotationError("take 1 or 2")
        return int(name)

    def result(self, heap):
        return "" if heap.pegs else LOST if heap.is_yours else WON

    def is_opponents_turn(self, heap):
        return not heap.is_yours


class HeapController(Controller):
    def keys(self, heap):
        return Keymap((TAKE,))

    def update(self, heap, event):
        return int(event.key) if isinstance(event, Press) and event.binding is TAKE else None


class HeapView(View):
    def browsing(self, game, shown, heading):
        row = Position.from_picture([("*" * shown.now.pegs).ljust(5, "o")])
        body = PegScene(Diagram(row), row.board.cells[0], [])
        return Drawing(body, [(f"{shown.now.pegs} left.", "text")])


class HeapCoach(Coach):
    """A game can do without this, and then has no hints and no slips."""

    def help(self, key, game):
        return Help(hint=game.position.best)

    def judgement(self, game):
        steps = pairwise(game.history.positions)
        return Judgement([Judged(bool(a.pegs % 3 and b.pegs % 3), a.best) for a, b in steps])


class HeapKind(GameKind):
    is_for_two = True

    def rules(self, saved):
        return HeapRules()

    def parts(self, context, saved):
        computer = Computer("Max", lambda start, history: history.now.best)
        return Parts(HeapRules(), HeapController(), HeapView(), HeapCoach(), computer)


HEAP = HeapKind(Records("heap", "Heap", levels=("max",)))
