"""A battle's coach. Both kinds of battle are solved, so it never has to wait for an answer."""

from typing import NamedTuple

from pegwaterloo.control import keys
from pegwaterloo.control.games.armies.words import Armies, whose
from pegwaterloo.control.games.battle import why, words
from pegwaterloo.control.games.battle.rules import Battle, BattleHistory
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help, Ruling, Slips
from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.waterloo.field import EMPTY, Field, label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN, Tactics
from pegwaterloo.engine.waterloo.threats import Threat, threat_ahead, threat_in
from pegwaterloo.engine.wording import capitalised, ordinal

AIMS = {WIN: "keeps the win", DRAW: "holds the draw"}


class Mistake(NamedTuple):
    at: int  # the place in the history
    square: int
    led_to: int  # DRAW or LOSS
    could_have: int  # WIN or DRAW

    @property
    def harm(self) -> str:
        return "lost it" if self.led_to == LOSS else "let the win slip"


class BattleCoach:
    keys = keys.HINT, keys.WHY, keys.REWIND
    tells_of_start = True

    def __init__(self, tactics: Tactics, armies: Armies) -> None:
        self.tactics = tactics
        self.armies = armies

    def begin(self) -> None:
        """It remembers nothing."""

    def learn(self, question: object, answer: object) -> None:
        """It asks nothing."""

    def help(self, key: Binding, game: Battle) -> Help[int]:
        if key is keys.HINT:
            return Help(hint=self.better(game.position))
        if key is keys.REWIND:
            if mistake := self.last_mistake(game):
                return Help(f"Back to before {label(mistake.square)}.", back_to=mistake.at)
            return Help("No mistake to take back.", is_telling=game.is_begun)
        is_telling = game.history.at > 0
        if threat := self._threat_against(game.history, game.position.turn):
            page = why.page(self.armies, threat, is_past=game.is_over)
            return Help(go=Picture([page], keys.WHY), is_telling=is_telling)
        return Help(words.not_lost(self.armies, game.position, game.is_over), is_telling=is_telling)

    def slips(self, game: Battle) -> Slips:
        mistake = None if game.is_won else self.last_mistake(game)
        return Slips([mistake.at] if mistake else [])

    def better(self, position: Field) -> int:
        return self.tactics.best(position)

    def ruling(self, game: Battle, slip: int, tried: BattleHistory) -> Ruling:
        before = tried.positions[slip]
        square = tried.moves[slip]
        result = self.tactics.prospects(before)[square]
        if result == self.tactics.outlook(before):
            return Ruling(True, f"Yes: {label(square)} {AIMS[result]}.")
        harm = "only draws" if result == DRAW else "loses"
        said = f"{capitalised(label(square))} {harm}, and is taken back."
        threat = self._threat_against(tried, before.turn)
        if not threat:
            return Ruling(False, said)
        body, message, _ = why.page(self.armies, threat, is_past=False)
        return Ruling(False, said, [Drawing(body, [(said, "strong"), *message])])

    def why(self, game: Battle, shown: BattleHistory) -> list[Drawing] | Words:
        side = shown.now.turn
        if threat := self._threat_against(shown, side) or self._threat_against(shown, -side):
            return [why.page(self.armies, threat, is_past=True)]
        return words.not_lost(self.armies, shown.now, is_past=True)

    def mistake_at(self, history: BattleHistory, at: int) -> Mistake | None:
        """The bomb there, if it left its army worse off than it had to be."""
        field = history.positions[at]
        square = history.moves[at]
        mistake = Mistake(
            at, square, self.tactics.prospects(field)[square], self.tactics.outlook(field)
        )
        return mistake if mistake.led_to < mistake.could_have else None

    def last_mistake(self, game: Battle) -> Mistake | None:
        mistakes = (self.mistake_at(game.history, at) for at in reversed(game.turns_taken))
        return next(filter(None, mistakes), None)

    def post_mortem(self, game: Battle) -> str:
        if game.is_won:
            return ""
        mistake = self.last_mistake(game)
        if mistake is None:
            is_lost = game.position.winner != EMPTY or not game.is_over
            return "The first bomb forced a win; no mistake was made." if is_lost else ""
        field = game.history.positions[mistake.at]
        bomb = f"{whose(self.armies[field.turn])} {ordinal(mistake.at // 2 + 1)} bomb"
        better = "won" if mistake.could_have == WIN else "held the draw"
        cure = f"{label(self.better(field))} would have {better}"
        return f"{bomb}, on {label(mistake.square)}, {mistake.harm}; {cure}."

    def _threat_against(self, history: BattleHistory, side: int) -> Threat | None:
        """Why this army is lost, or has lost. None if it is not."""
        if not history.now.is_over:
            return threat_ahead(history.now, side, self.tactics)
        first = first_threat(history)
        return first[1] if first and first[1].winner == -side else None


def first_threat(history: BattleHistory) -> tuple[int, Threat] | None:
    """The place from which the winner's line could not be stopped, if there is a winner."""
    for place in range(max(0, history.at - 2), history.at):
        threat = threat_in(history.positions[place])
        if threat and threat.winner == history.now.winner:
            return place, threat
    return None
