"""The reply to each line of plain mode."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.events import Event, Paste, Press, Refresh, Solved, Tick
from pegwaterloo.control.scene import Listing, Month, Scene
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.wording import sentence
from pegwaterloo.plain import meaning
from pegwaterloo.plain.console import LONGEST_LINE
from pegwaterloo.plain.pager import Pager
from pegwaterloo.render import spoken
from pegwaterloo.render.games import Voice
from pegwaterloo.render.phrases import said
from pegwaterloo.session import Session

_OWN_WORDS = ("more", "repeat", "board", "list", "moves", "help")
_PARTS = ("row", "column", "field")


class Dialogue:
    """Turns a line into an event, and says what that changed."""

    def __init__(
        self,
        session: Session,
        answer: Callable[..., object],
        pager: Pager | None = None,
    ) -> None:
        self._session = session
        self._app = session.app
        self._answer = answer
        self._call = ""
        self._pager = pager or Pager()
        self._notice = ""
        self._was_picture = False
        self._aside: list[str] = []
        self._title = ""
        self.has_refused_move = False  # in the last reply

    @property
    def takes_boards(self) -> bool:
        """Whether text on this screen is a board. On a game's it is moves."""
        return keys.PASTE in self._app.screen.keymap().hidden and not self._takes_moves

    @property
    def _takes_moves(self) -> bool:
        return self._app.screen.keymap().find(":") is keys.TYPE

    def is_word(self, line: str) -> bool:
        """Whether it is a word or a choice here, and so neither a move nor a row of a board."""
        word = meaning.tidied(line)
        if word in _OWN_WORDS or re.fullmatch(rf"({'|'.join(_PARTS)}) \w+", word):
            return True
        return meaning.is_choice(word, self._app.keymap(), self._app.scene())

    def begin(self) -> list[str]:
        return self._pager.start(self._arrive())

    def news(self) -> list[str]:
        """What friends have done since the last reply. A menu is left as it was said."""
        app = self._app
        before = app.scene()
        changes: list[str] = []
        if self._session.listen() and spoken.voice_of(before):
            app.update(Refresh())
            scene = app.scene()
            fresh = " ".join((scene.played or ())[len(before.played or ()) :])
            if (scene.played, scene.message) != (before.played, before.message):
                changes += self._changes(scene._replace(news=fresh))
        said = self.fresh_notice(), *changes, self._fresh_call()
        return [row for line in said if line for row in self._pager.rows(line)]

    def _fresh_call(self) -> str:
        """Who has played in another game, unless that has been said. A script is not told."""
        before, self._call = self._call, self._app.call
        is_said = self._pager.is_on_terminal and self._call not in ("", before)
        return f"{self._call}." if is_said else ""

    def reply_to_board(self, text: str) -> list[str]:
        """To several lines that were pasted as one, and whose spacing matters."""
        return self._pager.start(self._send(Paste(text, is_typed=True)))

    def reply(self, line: str) -> list[str]:
        self.has_refused_move = False
        if len(line) > LONGEST_LINE:
            return self._pager.start(["That line is longer than 64 KiB."])
        word = meaning.tidied(line)
        if word == "more":
            return self._pager.more()
        if word == "repeat":
            return self._pager.repeat()
        self._close_picture(word)
        scene = self._app.scene()
        self._was_picture = scene.is_picture and word in (keys.STEP.word, keys.STEP_BACK.word)
        try:
            return self._pager.start(self._whole_reply(line, word, scene))
        except InputError as error:
            # Where no move can be played, as after the end, it may have been one all the same.
            self.has_refused_move = bool(spoken.voice_of(scene)) and not self.is_word(word)
            return self._pager.start([f"{sentence(str(error))} {spoken.prompt(scene)}"])

    def _arrive(self) -> Iterator[str]:
        self._think()
        scene = self._app.scene()
        self._aside = spoken.aside(scene)
        self._title = scene.title
        yield self.fresh_notice()
        yield from spoken.arrival(scene)
        yield from self._play_out(scene)

    def _whole_reply(self, line: str, word: str, scene: Scene) -> Iterator[str]:
        keymap = self._app.keymap()
        voice = spoken.voice_of(scene)
        kind, _, name = word.partition(" ")
        if word in ("board", "list"):
            yield from (word == "list" and list(spoken.move_lists(scene))) or spoken.overview(scene)
        elif word == "moves":
            yield spoken.legal_moves(scene)
        elif word == "help" and keymap.manual:
            yield from spoken.guide(scene, keymap.manual)
        elif voice and kind in _PARTS:
            yield voice.about_part(scene.body, kind, name)
        elif voice and re.fullmatch(r"[a-z]\d\d?", word):
            yield from self._name(word, scene, voice)
        elif self._pager.is_on_terminal and (in_full := meaning.word_to_spell_out(word, keymap)):
            yield f"That letter is short for {in_full}. Type {in_full} if you mean it."
        elif self.takes_boards and meaning.is_meant_as_code(word):
            yield from self._send(Paste(line.strip(), is_typed=True))  # its capitals mark it as one
        elif word:
            yield from self._send(*meaning.events(word, keymap, scene))

    def _name(self, name: str, scene: Scene, voice: Voice[Any]) -> Iterator[str]:
        """A lone name acts if the screen has a use for it. Else it asks what is there."""
        if keys.PASTE in self._app.keymap().hidden:
            reply = list(self._send(Paste(name, is_typed=True)))
            if voice.NAMES_ARE_MOVES or not self._app.scene().is_interrupted:
                yield from reply
                return
            self.has_refused_move = False  # it was a question
            if self._notice in reply:
                yield self._notice
        yield voice.about_place(scene.body, name)

    def _close_picture(self, word: str) -> None:
        """A picture that has been told need not stay, unless the word leads on to the next."""
        shown = self._app.keymap().shown
        onward = [key for key in shown if key not in (keys.CLOSE, keys.QUIT)]
        if (
            keys.CLOSE in shown
            and word != "list"
            and not any(meaning.is_named(key, word) for key in onward)
        ):
            self._app.update(Press(keys.CLOSE))

    def _send(self, *events: Event) -> Iterator[str]:
        app = self._app
        screen = self._app.screen
        for event in events:
            app.update(event)
        if isinstance(events[-1], Paste) and self._takes_moves:
            self.has_refused_move = app.scene().is_interrupted
        if app.has_quit:
            return
        self._think()  # which may lead to another screen too
        if app.screen is not screen:
            yield from self._arrive()
            return
        scene = app.scene()
        yield self.fresh_notice()
        yield from self._changes(scene)
        yield from self._play_out(scene)

    def _changes(self, scene: Scene, repeats_verdict: bool = True) -> Iterator[str]:
        if scene.is_interrupted:
            yield said(scene.message)
        elif isinstance(form := scene.body, Listing):
            row = form.rows[form.selected]
            yield f"{row.label}: {row.status}. {said(scene.message)}"
        elif isinstance(scene.body, Month):
            yield from spoken.overview(scene)
        else:
            before = self._aside
            self._aside = spoken.aside(scene)
            if scene.title != self._title:
                self._title = scene.title
                yield sentence(scene.title)
            if scene.is_picture:
                yield from spoken.picture(scene)
                if keys.STEP in scene.keys and not self._was_picture:
                    yield "Type step to go on through it."
                yield spoken.way_on(scene)
                return
            yield f"{scene.news} {said(scene.message)}".strip()
            # The coach's verdict is worth hearing after every move; a lesson's text only once.
            verdict = (
                self._aside[:1] if repeats_verdict and scene.is_assisted and scene.news else []
            )
            yield from (line for line in self._aside if line not in before or line in verdict)
            if scene.news and not spoken.is_in_play(scene):
                yield spoken.prompt(scene)

    def _play_out(self, scene: Scene) -> Iterator[str]:
        """Let any moves that are being shown run to their end, and say only what is new."""
        while self._app.effect.pause is not None:
            self._app.update(Tick())
            self._think()
            before = scene
            scene = self._app.scene()
            if (scene.news, scene.message) != (before.news, before.message) and scene.message:
                heard = {said([phrase]) for phrase in before.message}
                fresh = [phrase for phrase in scene.message if said([phrase]) not in heard]
                yield from self._changes(scene._replace(message=fresh), repeats_verdict=False)

    def _think(self) -> None:
        """Wait for every answer that the screen needs, and skip its animation."""
        app = self._app
        if self._session.listen():
            app.update(Refresh())
        while app.effect.job or app.effect.is_animation:
            question = app.effect.job
            app.update(Solved(question, self._answer(question)) if question else Tick())

    def fresh_notice(self) -> str:
        """What the store or the friends' folder has to say, unless that has been said."""
        before = self._notice
        self._notice = self._app.scene().notice
        return "" if self._notice == before else self._notice
