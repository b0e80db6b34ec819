"""A game that the source knows nothing of, added through the table alone.

Five pegs stand in a row. The player and the computer take one or two in turn, and the last wins.
"""

from itertools import pairwise
from typing import NamedTuple

import pytest

from pegwaterloo.control import keys
from pegwaterloo.control.archive import LOST, WON, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.events import Press
from pegwaterloo.control.games import GAMES, Kind
from pegwaterloo.control.games.armies.records import ArmyRecords
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.play.answers import Help, Judged, Judgement, Ruling
from pegwaterloo.control.play.opponents import Computer
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.scene import Diagram, Drawing, ListedMove, Scene
from pegwaterloo.control.screen import Play
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.plain import Dialogue

TAKE = keys.Binding("1 2", "take", is_spoken=False)


class Heap(NamedTuple):
    pegs: int = 5
    is_yours: bool = True

    def after(self, taken):
        return Heap(self.pegs - taken, not self.is_yours)


class Rules:
    def start(self, saved):
        return Heap()

    def is_over(self, heap):
        return heap.pegs <= 0

    def read_move(self, heap, name):
        if name not in ("1", "2"):
            raise InputError("take 1 or 2")
        return int(name)

    def write_move(self, taken):
        return str(taken)

    def split_moves(self, heap, text):
        return text.split()

    def scored(self, saved, history):
        result = LOST if history.now.is_yours else WON
        return saved._replace(result=result if self.is_over(history.now) else "")

    def next_game(self, saved):
        return SavedGame(*saved[:3])


class Controller:
    is_holding = False

    def keys(self, heap):
        return keys.Keymap((TAKE,))

    def update(self, heap, event):
        return int(event.key) if isinstance(event, Press) and event.binding is TAKE else None

    def point_at(self, heap, move, is_made): ...

    def let_go(self, hint=None): ...


class Coach:
    keys = (keys.HINT,)

    def begin(self): ...

    def help(self, key, game):
        return Help(hint=self.better(game.position))

    def better(self, heap):
        return heap.pegs % 3 or 1

    def judgement(self, game):
        steps = pairwise(game.history.positions)
        return Judgement(
            [Judged(bool(a.pegs % 3 and b.pegs % 3), self.better(a)) for a, b in steps]
        )

    def story(self, game):
        return View().drawing(game.position, "Max took the last.")

    def habit(self, game):
        return "leave three."

    def ruling(self, game, slip, tried):
        return Ruling(False, "Not that.") if tried.now.pegs % 3 else Ruling(True, "That wins.")

    def why(self, game, shown):
        return "Three pegs beat whoever is to move."


class View:
    asks_for = "1 or 2"

    def drawing(self, heap, words):
        position = Position.from_picture([("*" * heap.pegs).ljust(5, "o")])
        body = PegScene(Diagram(position), position.board.cells[0], [])
        return Drawing(body, [(f"{heap.pegs} left. {words}", "text")])

    def scene(self, game, moment):
        hint = f"Take {moment.hint}." if moment.hint else ""
        body, message, _ = self.drawing(game.position, game.saved().result or hint)
        return Scene("Heap", "", body, message, asks_for=self.asks_for)

    def keymap(self, game, moment):
        return keys.Keymap((keys.REVIEW,) if game.is_over else (keys.UNDO, keys.HINT))

    def lines(self, game):
        return {"Taken": game.history}

    def listed(self, game, line):
        return {at: ListedMove(at, str(move)) for at, move in enumerate(line.moves, 1)}

    def browsing(self, game, shown, heading):
        return self.drawing(shown.now, "")

    def trying(self, game, slip, hint):
        return self.drawing(game.history.positions[slip], "Find a better move.")

    def __getattr__(self, name):
        """It has no scores, animation, sequel or questions."""
        return lambda *arguments: 0 if name == "moved" else None


def heap_parts(context, saved):
    computer = Computer(
        "Max", lambda heap: not heap.is_yours, lambda _, history: Coach().better(history.now)
    )
    return Parts(Rules(), computer, Controller(), Coach(), View())


@pytest.fixture
def heap(play, monkeypatch):
    monkeypatch.setitem(GAMES, "heap", Kind(ArmyRecords("heap", "Heap", "", ("max",)), heap_parts))
    player = play()
    player.app.go(Play(Start(SavedGame("heap", "max", "you 1"))))
    return player


def test_it_is_played_with_undo_redo_and_hints(heap):
    assert heap.press("2").moves == ["2", "1"]
    assert (heap.press("u").moves, heap.press("r").moves) == ([], ["2", "1"])
    assert "Take 2." in heap.press("i").text
    assert heap.press("i").records == [("won", True)]


def test_it_is_saved_and_resumed(heap, play):
    heap.type("1")
    assert play().choose("Continue").press("2").moves == ["1", "1", "2", "1"]
    assert "Heap, max" in play().choose("Scoreboard").text


def test_its_review_finds_the_slip_and_judges_tries(heap):
    assert "Max took the last." in heap.press("1", "1", "v").prose
    assert "Three pegs beat" in heap.press("enter").prose
    assert "Not that." in heap.press("1").prose
    assert "That wins." in heap.press("2").prose
    assert "heap 1 1 1 2" in heap.press("x").prose


def test_it_is_played_in_plain_mode(heap):
    dialogue = Dialogue(heap.app, None)
    assert "Type 1 or 2" in " ".join(dialogue.begin())
    assert dialogue.reply("1") == ["3 left."]
    assert dialogue.reply("undo") == ["5 left."]
    assert "Take 1 or 2." in " ".join(dialogue.reply("3"))
