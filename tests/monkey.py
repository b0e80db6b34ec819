"""A seeded monkey. It plays the whole app, on the fake screen or in plain mode, and checks it."""

import random
from collections import defaultdict
from functools import cache

from pegwaterloo.analysis import MEMORY_IN_PLAY, analyse, consult, make
from pegwaterloo.content.orders import Order
from pegwaterloo.control import games
from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.events import Click, Drag, Key, Paste, Resize, Solved, Tick
from pegwaterloo.control.saved_games import opened
from pegwaterloo.engine.campaign.levels import Request
from pegwaterloo.engine.campaign.rules import name
from pegwaterloo.plain import Dialogue
from pegwaterloo.plain.pager import Pager
from pegwaterloo.render import spoken

KEYS = [
    *"hjklHJKLurnicbsxvwp:aefmg.+-?123456789é",
    *["up", "down", "left", "right", "enter", "tab", "space", "esc", "shift+tab", "home", "end"],
    *["pageup", "pagedown", "wheel+up", "backspace"],
]
JUNK = [
    "",
    "0",
    "99",
    "d4",
    "z9",
    "d2-d4",
    "5 5",
    "a1-a3-c3",
    "finish d4",
    "\x1b[2J",
    "é",
    "1" * 50,
]
WORDS = [
    *["board", "moves", "list", "help", "1", "2", "3", "7", "repeat", "more", "exit", "h", "b"],
    *["b2", "row 3", "row 99", "column c", "column", "field 5", "vary hexagon", "vary 2", "vary x"],
]


@cache
def answer(question):
    """What the solver finds with little effort, which on a full board is often nothing."""
    if isinstance(question, Order):
        return make(question)
    if isinstance(question, Request):
        return consult(question._replace(level="sergeant"))
    return analyse(question, 600, MEMORY_IN_PLAY, lambda examined: examined < 3_000)


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.dice = random.Random(seed)
        self.asked = defaultdict(list)  # by screen, so that an answer can be stale

    def use_the_screen(self, steps):
        """Answers come a few events late, to a question long given up, or never."""
        acts = {
            self.press_a_listed_key: 40,
            self.press_any_key: 8,
            self.type_moves: 14,
            self.click: 10,
            self.drag: 6,
            self.paste_junk: 1,
            self.resize: 2,
            self.tick: 5,
            self.answer_late: 12,
            self.answer_stale: 2,
        }
        for act in self.dice.choices(list(acts), list(acts.values()), k=steps):
            self.check(act)
            assert len(self.player.lines) == self.player.context.size.height
        self.check_the_store()

    def move_and_watch(self):
        """Make a legal move, and draw every frame of its animation and of any reply."""
        self.check(self.type_moves)
        while self.player.lines and (
            self.player.app.effect.is_animation or self.player.app.effect.job
        ):
            self.check(self.tick if self.player.app.effect.is_animation else self.answer_late)

    def talk(self, steps):
        """Through a pipe, or on a terminal, where every reply must fit."""
        window = self.dice.choice([None, None, Resize(40, 16), Resize(80, 24)])
        dialogue = Dialogue(self.player.session, answer, Pager(window and (lambda: window)))

        def type_a_line():
            rows = dialogue.reply(self.line())
            assert all(row.isprintable() for row in rows)
            if window:
                assert len(rows) < window.height
                assert all(len(row) < window.width for row in rows)

        dialogue.begin()
        for _ in range(steps):
            self.check(type_a_line)
        self.check_the_store()

    def check(self, act):
        player = self.player
        game = player.game
        ending = game.saved() if game and game.is_over else None
        act()
        player.app.has_quit = False
        if player.question:
            self.asked[player.screen].append(player.question)
        assert player.app.effect.save is None
        if ending and player.game is game:
            assert not goes_on_from(ending, game.saved()), "a move follows the end of the game"
        if player.game:
            history = player.game.history
            reopened = opened(player.context, player.game.saved())[0].history
            assert reopened.positions[history.at] == history.now

    def check_the_store(self):
        """Everything in it opens, as just the game that was saved."""
        store, context = self.player.store, self.player.context
        assert not store.notice
        stored = [saved for _, saved in store.unfinished(games.GAMES)]
        stored += [record.saved for record in store.records() + store.bests()]
        for saved in stored:
            assert opened(context, saved)[0].saved() == saved

    def press_a_listed_key(self):
        keymap = self.player.app.keymap()
        binding = self.dice.choice(keymap.shown * 2 + keymap.hidden)
        self.player.send(Key(self.dice.choice(binding.keys.split() or ["n"])))

    def press_any_key(self):
        self.player.send(Key(self.dice.choice(KEYS)))

    def type_moves(self):
        self.player.send(Paste(self.moves(), is_typed=True))

    def paste_junk(self):
        self.player.send(Paste(self.dice.choice(JUNK)))

    def click(self):
        if clickable := self.clickable():
            self.player.send(self.dice.choice(clickable))

    def drag(self):
        """As the loop tells it: a click where the button went down, and then the drag."""
        targets = [event.target for event in self.clickable() if isinstance(event, Click)]
        position = self.player.game and self.player.history.now
        if (
            hasattr(position, "jumps")
            and position.jumps()
            and position.jumps()[0].source in targets
        ):
            source, _, target = self.dice.choice(position.jumps())
        elif len(targets) > 1:
            source, target = self.dice.sample(targets, 2)
        else:
            return
        screen = self.player.screen
        self.player.send(Click(source))
        if self.player.screen is screen:
            self.player.send(Drag(source, target))

    def resize(self):
        sizes = [
            (40, 16),
            (80, 24),
            (160, 48),
            (self.dice.randint(1, 99), self.dice.randint(1, 40)),
        ]
        self.player.resize(*self.dice.choice(sizes))

    def tick(self):
        if self.player.pause is not None:
            self.player.send(Tick())

    def answer_late(self):
        for _ in range(self.dice.choice([1, 1, 20])):
            if question := self.player.question:
                self.player.send(Solved(question, answer(question)))

    def answer_stale(self):
        if questions := self.asked[self.player.screen]:
            question = self.dice.choice(questions)
            self.player.send(Solved(question, answer(question)))

    def clickable(self):
        return [event for _, event in self.player.canvas._targets]

    def moves(self):
        """Mostly one that can be played now, and at times a few, of which the later may not be."""
        said = spoken.legal_moves(self.player.app.scene())
        if campaign := getattr(self.player.app.scene().body, "campaign", None):
            return name(self.dice.choice(campaign.legal or [0]))
        if not said.startswith("You can play "):
            return self.dice.choice(JUNK)
        legal = [move.split(",")[0] for move in said[len("You can play ") : -1].split("; ")]
        return " ".join(self.dice.choices(legal, k=self.dice.choice([1, 1, 1, 2, 3])))

    def line(self):
        keymap = self.player.app.keymap()
        listed = [binding.word for binding in keymap.shown + keymap.hidden]
        return self.dice.choice(self.dice.choice([listed, listed, [self.moves()], WORDS + JUNK]))


def goes_on_from(ending: SavedGame, later: SavedGame):
    moves = ending.moves_played
    is_same_game = (later.start, later.moves_played[: len(moves)]) == (ending.start, moves)
    return is_same_game and later.played > ending.played
