"""A battle's coach. Both kinds of battle are solved, so it never has to wait for an answer."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pegwaterloo.control import keys
from pegwaterloo.control.games.armies import view as armies_view
from pegwaterloo.control.games.armies.words import Armies, Fault, whose
from pegwaterloo.control.games.battle import merits, why, words
from pegwaterloo.control.games.battle.rules import Battle, BattleHistory
from pegwaterloo.control.games.battle.scene import BattleScene, tags_of
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help, Judged, Judgement, Ruling
from pegwaterloo.control.play.parts import Coach
from pegwaterloo.control.scene import Drawing, Phrase, Takeaway
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.waterloo.field import CENTRE, Field, label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, Tactics
from pegwaterloo.engine.waterloo.threats import Threat, threat_ahead, threat_in
from pegwaterloo.engine.wording import capitalised, ordinal


class BattleCoach(Coach[Field, int]):
    keys = keys.HINT, keys.WHY, keys.REWIND
    tells_of_start = True

    def __init__(self, tactics: Tactics, armies: Armies) -> None:
        self.tactics = tactics
        self.armies = armies
        # With fuses, a long battle is slow to judge afresh, and a frame needs that several times.
        self._judged = cache(self._judge)
        self._judgement_of = lru_cache(maxsize=1)(self._judge_all)

    def help(self, key: Binding, game: Battle) -> Help[int]:
        if key is keys.HINT:
            return Help(hint=self.tactics.best(game.position))
        if key is keys.REWIND:
            if made := self._slips(game):
                square = game.history.moves[made[-1]]
                return Help(f"Back to before {label(square)}.", back_to=made[-1])
            return Help("No slip to take back.", is_telling=game.is_begun)
        is_telling = game.history.at > 0
        if threat := self._threat_against(game.history, game.position.turn):
            page = why.page(self.armies, threat, is_past=game.is_over)
            return Help(go=Picture([page], keys.WHY), is_telling=is_telling)
        return Help(words.not_lost(self.armies, game.position, game.is_over), is_telling=is_telling)

    def judgement(self, game: Battle) -> Judgement:
        return self._judgement_of(game.history)

    def _judge_all(self, history: BattleHistory) -> Judgement:
        return Judgement(list(map(self._judged, history.positions, history.played)))

    def _judge(self, field: Field, square: int) -> Judged:
        outlook = self.tactics.prospects(field)[square]
        is_slip = outlook < self.tactics.outlook(field)
        return Judged(is_slip, self.tactics.best(field) if is_slip else None, outlook)

    def _slips(self, game: Battle) -> list[int]:
        return self.judgement(game).slips(game.turns_taken)

    def story(self, game: Battle) -> Drawing | None:
        if page := self._late_miss(game):
            return page
        if self._slips(game):
            return None
        field = game.position
        if_none = "No bomb was a slip."
        if field.winner and field.winner == game.history.positions[0].turn:
            if_none = "The first bomb forced a win, and no slip was made against it."
        ending: Phrase = "The battle stopped here.", "text"
        if field.is_over:
            ending = words.ending(self.armies, field)
        body = BattleScene(field, self.armies, tags_of(game.history), CENTRE)
        return Drawing(body, [ending, (if_none, "text")])

    def _late_miss(self, game: Battle) -> Drawing | None:
        """A block that the loser missed at the end is no slip if the battle was lost already."""
        history = game.history
        at = history.at - 2
        if not game.position.winner or at not in game.turns_taken or at in self._slips(game):
            return None
        missed = merits.missed_block(history.positions[at], history.moves[at])
        threat = threat_in(history.positions[at + 1])
        if not (missed and threat):
            return None
        said = f"{self._bomb(history, at)}, was the last. {missed.said}"
        but = "But against best play the battle was lost before that."
        return why.page(self.armies, threat, is_past=True)._replace(
            message=[(said, "bad"), (but, "text")]
        )

    def ruling(self, game: Battle, slip: int, tried: BattleHistory) -> Ruling:
        before = tried.positions[slip]
        square = tried.moves[slip]
        judged = self._judged(before, square)
        if judged.is_slip:
            harm = "only draws" if judged.outlook == DRAW else "loses"
            said = f"{capitalised(label(square))} {harm}, and is taken back."
            return Ruling(False, said, why.sequel(self.armies, self.tactics, tried, (said, "bad")))
        said = f"Yes: {label(square)} {words.AIMS[self.tactics.outlook(before)]}."
        apart = merits.apart(self.tactics, before, square, is_aim_said=True)
        return Ruling(
            True, said, why.sequel(self.armies, self.tactics, tried, (said, "good"), apart)
        )

    def why(self, game: Battle, shown: BattleHistory) -> list[Drawing] | Words:
        if shown.at and self._judged(shown.positions[shown.at - 1], shown.played[-1]).is_slip:
            said = self.harm(shown, shown.at - 1)
            fault = self._fault(shown, shown.at - 1)
            return why.sequel(
                self.armies, self.tactics, shown, (said, "bad"), fault.said if fault else ""
            )
        side = shown.now.turn
        if threat := self._threat_against(shown, side) or self._threat_against(shown, -side):
            return [why.page(self.armies, threat, is_past=True)]
        return words.not_lost(self.armies, shown.now, is_past=True)

    def takeaway(self, game: Battle, slips: Sequence[int]) -> Takeaway:
        return armies_view.takeaway([self._fault(game.history, at) for at in slips])

    def _fault(self, history: BattleHistory, slip: int) -> Fault | None:
        return merits.fault(self.tactics, history.positions[slip], history.moves[slip])

    def harm(self, history: BattleHistory, slip: int) -> str:
        """Name a slip, and say what it did."""
        is_lost = self._judged(history.positions[slip], history.moves[slip]).outlook == LOSS
        return f"{self._bomb(history, slip)}, {'lost it' if is_lost else 'let the win slip'}."

    def _bomb(self, history: BattleHistory, at: int) -> str:
        army = self.armies[history.positions[at].turn]
        return f"{whose(army)} {ordinal(at // 2 + 1)} bomb, on {label(history.moves[at])}"

    def why_lost(self, game: Battle) -> str:
        made = self._slips(game)
        return self.harm(game.history, made[-1]) if made else "The first bomb forced a win."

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
