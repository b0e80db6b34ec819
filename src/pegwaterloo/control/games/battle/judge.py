"""The judge of a finished battle. Battles are solved, so it never has to ask."""

from pegwaterloo.control.events import Event, Paste
from pegwaterloo.control.games.battle import keys, view, words
from pegwaterloo.control.games.battle.battle import Battle
from pegwaterloo.control.games.battle.hand import aimed_at
from pegwaterloo.control.games.battle.scene import ARMY_TONES, BattleScene
from pegwaterloo.control.judge import AnyHistory, Judge, Ruling
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Drawing, ListedMove, Phrase
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import label, read_squares
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.wording import capitalised

_AIMS = {WIN: "keeps the win", DRAW: "holds the draw"}


class BattleJudge(Judge[Battle]):
    asks_for = view.ASKS_FOR
    typing_prompt = "Square: "

    def __init__(self, game: Battle, known: None = None) -> None:
        super().__init__(game)
        self._first_threat = game.first_threat()
        self.is_won = game.is_won
        self._mistake = None if self.is_won else game.last_mistake

    @property
    def slip(self) -> int | None:
        return self._mistake.at if self._mistake else None

    def better(self) -> int:
        return self.game.tactics.best(self.game.field)

    def ruling(self) -> Ruling:
        game = self.game
        before = game.history.positions[game.history.at - 1]
        square = game.history.played[-1]
        result = game.tactics.prospects(before)[square]
        if result == game.tactics.outlook(before):
            return Ruling(True, f"Yes: {label(square)} {_AIMS[result]}.")
        harm = "only draws" if result == DRAW else "loses"
        said = f"{capitalised(label(square))} {harm}, and is taken back."
        threat = game.threat_against(before.turn)
        if not threat:
            return Ruling(False, said)
        field, message, _ = view.threat(game, threat, is_past=False)
        return Ruling(False, said, [Drawing(field, [(said, "strong"), *message])])

    def why(self) -> list[Drawing] | Words:
        game = self.game
        threat = game.threat_against(game.field.turn) or game.threat_against(-game.field.turn)
        if threat:
            return [view.threat(game, threat, is_past=True)]
        return words.not_lost(game, is_past=True)

    def begin_try(self) -> None:
        self.game.cursor = self.played.moves[self.game.history.at]

    def handle(self, event: Event) -> None:
        square = aimed_at(self.game, event)
        if isinstance(event, Paste):
            squares = read_squares(event.text)
            if len(squares) != 1:
                raise InputError("Try one square at a time.")
            square = squares[0]
        if square is not None:
            self.game.history = self.game.history.play(square)  # with no reply

    def trying_keys(self) -> Keymap:
        return keys.TRYING

    def trying(self, hint: int | None) -> Drawing:
        game = self.game
        mistake = self._mistake
        tags = view.tags(game, hint)
        field = BattleScene(
            game.field, game.armies, tags, game.cursor, game.cursor, takes_clicks=True
        )
        if hint is not None:
            return Drawing(field, [words.hint_phrase(hint)])
        assert mistake, "there is no try without a slip"
        harm = "lost it" if mistake.led_to == LOSS else "let the win slip"
        slip = f"{game.armies[game.field.turn]} bombed {label(mistake.square)} here, which {harm}."
        task = f"Find a square that {_AIMS[mistake.could_have]}."
        return Drawing(field, [(slip, "bad"), (task, "text")])

    def lines(self) -> dict[str, AnyHistory]:
        return {"Bombs": self.played}

    def listed(self, line: AnyHistory) -> list[ListedMove]:
        bombs = []
        for at, square in enumerate(line.moves):
            flags = []
            if at == self.slip:
                flags.append("slip")
            if self._first_threat and self._first_threat[0] == at + 1:
                flags.append("why")
            side = line.positions[at].turn
            bomb = ListedMove(at // 2 + 1, str(square + 1), ARMY_TONES[side], " ".join(flags))
            bombs.append(bomb._replace(who=self.game.armies[side]))
        return bombs

    def browsing(self, heading: str) -> Drawing:
        game = self.game
        message: list[Phrase] = [(words.last_bomb(game) or "The start.", "text")]
        if game.is_over:
            message.append(words.ending(game))
        return Drawing(BattleScene(game.field, game.armies, view.tags(game), game.cursor), message)

    def reason_here(self) -> Drawing | None:
        if not self._first_threat:
            return None
        at, threat = self._first_threat
        return view.threat(self.game, threat, is_past=True) if at == self.game.history.at else None
