"""Two honest friends, with a data folder and a friends' folder each, and all that can go wrong.

They move, resign, call off and rematch. Meanwhile files arrive late, twice and out of order,
backups are put back, files are lost, stores are locked, programs are killed, and two copies run.
"""

import os
import random
import shutil
import sqlite3
from unittest.mock import patch

from pegwaterloo.control.events import Paste
from pegwaterloo.control.friends import situations
from pegwaterloo.control.friends.friend import Friend
from pegwaterloo.store import database, outbox
from pegwaterloo.store.location import FILE_NAME
from player import Player

KINDS = "waterloo", "waterloo", "fuses"


class Person:
    def __init__(self, root, name, other):
        self.name = name
        self.other = other
        self.home = root / f"{name}-games"
        self.folder = root / f"{name}-folder"
        self.folder.mkdir()
        self.file = self.folder / f"{name}.json"
        self.copies = []
        self.sent = []  # every file that they have written
        self.backups = []
        self.lock = None

    def start(self):
        names = {"HOME": self.home, "FRIENDS": self.folder, "NAME": self.name}
        with patch.dict(os.environ, {f"PEGWATERLOO_{key}": str(names[key]) for key in names}):
            copy = Player(["learn"])  # a screen that has nothing to do with friends
            assert copy.context.friends
        self.copies.append(copy)
        return copy

    def note_file(self):
        if self.file.exists() and (data := self.file.read_bytes()) not in self.sent[-1:]:
            self.sent.append(data)

    def unlock(self):
        if self.lock:
            self.lock.close()
            self.lock = None


def listen(copy):
    """What the loop does between keys."""
    if copy.store.database.is_behind:
        copy.store.database.catch_up()
    return copy.listen()


def is_in_a_game(copy):
    return bool(copy.game) and isinstance(copy.game.opponent, Friend)


class Simulation:
    def __init__(self, root, seed):
        self.dice = random.Random(seed)
        self.kind = self.dice.choice(KINDS)
        self.people = Person(root, "left", "right"), Person(root, "right", "left")
        self.loses_files = seed % 2 == 1  # only then can a bomb be beyond getting back
        self.log = []

    def run(self, steps):
        with (
            patch.object(database, "_PATIENCE", 0),
            patch.object(database, "_BLINK", 0),
            patch.object(outbox, "_RETRY_SECONDS", 0),
        ):
            for person in self.people:
                listen(person.start())
                self.back_up(person)
            self.settle()
            acts = {
                self.move: 34, self.deliver: 22, self.look: 8, self.open: 6, self.deliver_late: 8,
                self.end_it: 3, self.back_up: 4, self.put_back: 3, self.lock: 3, self.kill: 3,
                self.start_another: 2,
            }  # fmt: skip
            for act in self.dice.choices(list(acts), list(acts.values()), k=steps):
                person = self.dice.choice(self.people)
                self.log.append(f"{person.name} {act.__name__}")
                act(person)
                person.note_file()
                for copy in person.copies:
                    assert "give it up" not in str(copy.app.scene().message), (
                        "an honest friend is blamed"
                    )
            self.settle()
            self.check()
            self.play_on()

    def copy_of(self, person):
        return self.dice.choice(person.copies) if person.copies else person.start()

    def now_and_then_listen(self, copy):
        """A key can come before the program has looked at the folder, and a kill after it."""
        if self.dice.random() < 0.85:
            listen(copy)

    def look(self, person):
        listen(self.copy_of(person))

    def open(self, person, copy=None):
        copy = copy or self.copy_of(person)
        if copy.context.friends.letter(person.other):
            copy.app.go(situations.play_with(copy.context, person.other, self.kind))
        return copy

    def move(self, person):
        copy = self.copy_of(person)
        self.now_and_then_listen(copy)
        if not is_in_a_game(copy) or copy.game.is_over:
            self.open(person, copy)
        if is_in_a_game(copy) and not (copy.game.is_over or copy.game.is_opponents_turn):
            self.lay_a_bomb(copy)
        self.now_and_then_listen(copy)

    def lay_a_bomb(self, copy):
        """The first squares are likeliest, so that lines are soon made."""
        square = self.dice.choice(copy.game.position.free[:4])
        copy.send(Paste(str(square + 1))).press()

    def end_it(self, person):
        """It calls the game off until both have laid a bomb, and after that resigns."""
        copy = self.copy_of(person)
        if is_in_a_game(copy) and not copy.game.is_over:
            self.now_and_then_listen(copy.press("n", "enter"))

    def deliver(self, person, choose=lambda sent: sent[-1]):
        person.note_file()
        far = next(each for each in self.people if each is not person)
        draft = far.folder / ".syncing"
        draft.write_bytes(choose(person.sent))
        os.utime(draft, (len(self.log), len(self.log) + 4e9))  # no two look alike, or are old
        draft.replace(far.folder / person.file.name)

    def deliver_late(self, person):
        self.deliver(person, lambda sent: self.dice.choice(sent[-6:]))

    def back_up(self, person):
        files = {file.name: file.read_bytes() for file in person.home.iterdir()}
        person.backups.append((files, person.file.read_bytes() if person.file.exists() else b""))

    def put_back(self, person):
        files, letter = self.dice.choice(person.backups[-3:])
        person.unlock()
        if self.dice.random() < 0.7:
            person.copies.clear()
        shutil.rmtree(person.home)
        person.home.mkdir()
        for name, data in files.items():
            (person.home / name).write_bytes(data)
        if self.loses_files and self.dice.random() < 0.6:
            person.file.unlink(missing_ok=True)
            if letter and self.dice.random() < 0.5:
                person.file.write_bytes(letter)

    def lock(self, person):
        if person.lock:
            return person.unlock()
        person.lock = sqlite3.connect(person.home / FILE_NAME, isolation_level=None)
        return person.lock.execute(self.dice.choice(["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"]))

    def kill(self, person):
        if person.copies:
            person.copies.remove(self.dice.choice(person.copies))

    def start_another(self, person):
        if len(person.copies) < 2:
            person.start()

    def settle(self):
        """Every lock is lifted, both run the program, and all is delivered."""
        for person in self.people:
            person.unlock()
            person.start()
        for _ in range(3):
            self.log.append("all is delivered")
            for person in self.people:
                for copy in person.copies:
                    listen(copy)
                self.deliver(person)
        for person in self.people:
            del person.copies[:-1]
            listen(person.copies[0])

    def situations_of(self, person):
        context = person.copies[0].context
        pairs = situations.by_pair(context.archive, context.friends)
        return pairs.get((person.other, self.kind), [])

    def check(self):
        left, right = map(self.situations_of, self.people)
        assert not any(each.trouble for each in left + right)
        assert bool(left) == bool(right)
        if left:
            ours, theirs = left[-1].now, right[-1].now
            assert (ours.number, bool(ours.result)) == (theirs.number, bool(theirs.result))
            if not (self.loses_files and ours.result):
                assert ours.moves == theirs.moves
            if not ours.result:
                assert {left[-1].turn, right[-1].turn} == {"you", "friend"}
        results = [
            {each.now.number: each.now.result for each in side if each.now.is_scored}
            for side in (left, right)
        ]
        opposite = {"won": "lost", "lost": "won", "drawn": "drawn"}
        for number in results[0].keys() & results[1].keys():
            assert results[0][number] == opposite[results[1][number]], f"game {number}"
        for person, side in zip(self.people, (left, right), strict=True):
            recorded = {
                int(saved.start.split()[1]): saved.result
                for _, saved in person.copies[0].store.records()
            }
            seen = {each.now.number: each.now.result for each in side if each.seen.is_scored}
            assert recorded == seen

    def play_on(self):
        """Nobody is stuck: with nothing else going wrong, the two finish a game together."""
        endings = []  # who saw a game end on its board, and after which moves
        for person in self.people * 99:
            copy = listen(person.copies[0])
            if is_in_a_game(copy) and copy.game.position.is_over:
                if (person.other, copy.moves) in endings:
                    return
                endings.append((person.name, copy.moves))
            if not is_in_a_game(copy) or copy.game.is_over:
                self.open(person, copy)
            if not (copy.game.is_over or copy.game.is_opponents_turn):
                self.lay_a_bomb(copy)
            self.log.append("play on")
            listen(copy)
            self.deliver(person)
        raise AssertionError("no game was finished")
