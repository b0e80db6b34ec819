"""What is shown of a battle, in play and in its review."""

from collections.abc import Iterator

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.armies import view as armies_view
from pegwaterloo.control.games.armies.records import ArmyRecords
from pegwaterloo.control.games.armies.view import Score, shared_result
from pegwaterloo.control.games.armies.words import hint_words, news, whose
from pegwaterloo.control.games.battle import keys, merits, why, words
from pegwaterloo.control.games.battle.coach import BattleCoach, first_threat
from pegwaterloo.control.games.battle.controller import BattleController
from pegwaterloo.control.games.battle.rules import Battle, BattleHistory
from pegwaterloo.control.games.battle.scene import BattleScene, Still, tags_of
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.parts import Moment, Sequel, View
from pegwaterloo.control.scene import COACH_WAITS, Drawing, ListedMove, Message, Phrase, Scene, Tag
from pegwaterloo.control.screen import Context, Share
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.waterloo.field import Field, label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.wording import capitalised

_STEPS = range(3)  # of a bomb's fall, or of its blast
_PROSPECTS: dict[int, Tag] = {WIN: ("win", "good"), DRAW: ("draw", "text"), LOSS: ("loss", "bad")}
_OUTLOOKS: dict[int, Phrase] = {
    WIN: ("A win can be forced", "good"),
    DRAW: ("A draw with best play", "text"),
    LOSS: ("Lost against best play", "bad"),
}


class BattleView(View[Field, int]):
    asks_for = "a square from 1 to 9"

    def __init__(
        self,
        context: Context,
        records: ArmyRecords,
        controller: BattleController,
        coach: BattleCoach,
        score: Score,
    ) -> None:
        self._context = context
        self._records = records
        self._controller = controller
        self._coach = coach
        self._armies = coach.armies
        self._score = score
        self._stills: list[Still] = []

    def scene(self, game: Battle, moment: Moment[int]) -> Scene:
        still = self._stills[-moment.frames] if moment.frames else None
        cursor = self._controller.cursor
        tags = tags_of(game.history)
        if moment.is_coached and not game.is_over:
            prospects = self._coach.tactics.prospects(game.position)
            tags |= {square: _PROSPECTS[result] for square, result in prospects.items()}
        body = BattleScene(
            game.position,
            self._armies,
            tags | _hint_tag(moment.hint),
            focus=cursor,
            cursor=None if game.is_over and not still else cursor,
            facts=self._score.facts(),
            notes=() if still else self._coach_status(game, moment),
            still=still,
            takes_clicks=True,
        )
        bombs = words.bombs(self._armies, game.history)
        return Scene(
            self._records.heading,
            capitalised(game.saved().name),
            body,
            () if still else self._commentary(game, moment),
            news=news(bombs, game.since),
            asks_for=self.asks_for,
            played=bombs,
        )

    def _commentary(self, game: Battle, moment: Moment[int]) -> Message:
        field = game.position
        if game.is_over:
            invitation = armies_view.invitation(game, self.sequel(game))
            return [words.ending(self._armies, field), (invitation, "text")]
        if moment.hint is not None:
            return [self._hint(field, moment.hint)]
        lead: Words = joined("Three in a row wins.", Worded("A digit bombs its square."))
        if moment.is_coached and self._coach.tactics.outlook(field) == LOSS:
            lead = joined(self._coach.why_lost(game), press(common.WHY, "to see why."))
        elif game.history.at:
            lead = Worded(words.last_bomb(self._armies, game.history))  # the news has told it
        elif field.has_fuses:
            lead = "Three in a row wins. A fourth bomb sets off your oldest."
        return [(joined(lead, f"{whose(self._armies[field.turn])} turn."), "text")]

    def _hint(self, field: Field, square: int) -> Phrase:
        return hint_words(label(square), merits.apart(self._coach.tactics, field, square)), "hint"

    def _coach_status(self, game: Battle, moment: Moment[int]) -> Message:
        if game.is_over or not moment.has_coach:
            return []
        if not moment.is_coached:
            return COACH_WAITS
        return [("Coach", "quiet"), _OUTLOOKS[self._coach.tactics.outlook(game.position)]]

    def keymap(self, game: Battle, moment: Moment[int]) -> Keymap:
        manual = keys.FUSE_MANUAL if game.position.has_fuses else keys.MANUAL
        return armies_view.keymap(game, moment, self.sequel(game), manual)

    def read_scores(self, game: Battle) -> None:
        self._score.read(game.saved())

    def moved(self, game: Battle) -> int:
        self._stills = list(_film(game.history, game.turns_taken[-1]))
        return len(self._stills)

    def sequel(self, game: Battle) -> Sequel | None:
        return armies_view.sequel(self._context, self._records, game)

    def shared(self, game: Battle) -> Share:
        return shared_result(self._records, game.saved())

    # The review.

    def lines(self, game: Battle) -> dict[str, BattleHistory]:
        return {"Bombs": game.history}

    def listed(self, game: Battle, line: BattleHistory) -> dict[int, ListedMove]:
        judgement = self._coach.judgement(game)
        return armies_view.listed(
            game, line, judgement, self._armies, lambda square: str(square + 1)
        )

    def browsing(self, game: Battle, shown: BattleHistory, heading: str) -> Drawing:
        at, threat = first_threat(game.history) or (None, None)
        if threat and at == shown.at and shown.now == threat.field:
            return why.page(self._armies, threat, is_past=True)
        message: list[Phrase] = [(words.last_bomb(self._armies, shown) or "The start.", "text")]
        if shown.now.is_over:
            message.append(words.ending(self._armies, shown.now))
        body = BattleScene(shown.now, self._armies, tags_of(shown), self._controller.cursor)
        return Drawing(body, message)

    def trying(self, game: Battle, slip: int, hint: int | None) -> Drawing:
        shown = game.history.seek(slip)
        cursor = self._controller.cursor
        tags = tags_of(shown) | _hint_tag(hint)
        body = BattleScene(shown.now, self._armies, tags, cursor, cursor, takes_clicks=True)
        if hint is not None:
            return Drawing(body, [self._hint(shown.now, hint)])
        task = f"Find a square that {words.AIMS[self._coach.tactics.outlook(shown.now)]}."
        return Drawing(body, [(self._coach.harm(shown, slip), "bad"), (task, "text")])


def _hint_tag(hint: int | None) -> dict[int, Tag]:
    return {} if hint is None else {hint: ("hint", "hint")}


def _film(history: BattleHistory, since: int) -> Iterator[Still]:
    """The computer answers at once. Only the pictures of the bombs take time."""
    for at in range(since, history.at):
        field, after = history.positions[at : at + 2]
        if at > since:
            yield from (Still(field, history.moves[at], step) for step in _STEPS)
        if (square := field.going_off(field.turn)) is not None:
            yield from (Still(after, square, step, is_blast=True) for step in _STEPS)
