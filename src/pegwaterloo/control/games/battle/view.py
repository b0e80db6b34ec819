"""What is shown of a battle, in play and in its review."""

from collections.abc import Iterator

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.armies.records import ArmyRecords
from pegwaterloo.control.games.armies.score import Score, shared_result
from pegwaterloo.control.games.armies.words import ARMY_TONES, news, whose
from pegwaterloo.control.games.battle import keys, why, words
from pegwaterloo.control.games.battle.coach import AIMS, BattleCoach, first_threat
from pegwaterloo.control.games.battle.controller import BattleController
from pegwaterloo.control.games.battle.rules import Battle, BattleHistory
from pegwaterloo.control.games.battle.scene import BattleScene, Still
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.parts import Moment
from pegwaterloo.control.scene import COACH_WAITS, Drawing, ListedMove, Message, Phrase, Scene, Tag
from pegwaterloo.control.screen import Share
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.waterloo.field import label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.wording import capitalised

_STEPS = range(3)  # of a bomb's fall, or of its blast
_PROSPECTS: dict[int, Tag] = {WIN: ("win", "good"), DRAW: ("draw", "text"), LOSS: ("loss", "bad")}
_OUTLOOKS: dict[int, Phrase] = {
    WIN: ("A win can be forced", "good"),
    DRAW: ("A draw with best play", "text"),
    LOSS: ("Lost against best play", "bad"),
}


class BattleView:
    asks_for = "a square from 1 to 9"

    def __init__(
        self, records: ArmyRecords, controller: BattleController, coach: BattleCoach, score: Score
    ) -> None:
        self._records = records
        self._controller = controller
        self._coach = coach
        self._armies = coach.armies
        self._score = score
        self._stills: list[Still] = []

    def scene(self, game: Battle, moment: Moment[int]) -> Scene:
        still = self._stills[-moment.frames] if moment.frames else None
        cursor = self._controller.cursor
        tags = _tags(game.history)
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
            return [words.ending(self._armies, field), (self._coach.post_mortem(game), "text")]
        if moment.hint is not None:
            return [words.hint(moment.hint)]
        lead: Words = "Three in a row wins."
        if moment.is_coached and self._coach.tactics.outlook(field) == LOSS:
            lead = joined(self._coach.post_mortem(game), press(common.WHY, "to see why."))
        elif game.history.at:
            lead = Worded(words.last_bomb(self._armies, game.history))  # the news has told it
        elif field.standings:
            lead = joined(lead, "A fourth bomb sets off your oldest.")
        return [(joined(lead, f"{whose(self._armies[field.turn])} turn."), "text")]

    def _coach_status(self, game: Battle, moment: Moment[int]) -> Message:
        if game.is_over or not moment.has_coach:
            return []
        if not moment.is_coached:
            return COACH_WAITS
        return [("Coach", "quiet"), _OUTLOOKS[self._coach.tactics.outlook(game.position)]]

    def keymap(self, game: Battle, moment: Moment[int]) -> Keymap:
        manual = keys.FUSE_MANUAL if game.position.standings else keys.MANUAL
        hidden = common.COACH, common.WHY
        if not game.is_over:
            shown = common.UNDO, common.HINT, common.COACH, common.NEW, common.REWIND, common.TYPE
            return Keymap(shown, hidden, manual)
        first = common.NEW.called("rematch"), common.REVIEW
        explaining = (common.WHY,) if game.position.winner else ()
        return Keymap(
            (*first, *explaining, common.UNDO, common.REWIND, common.SHARE), hidden, manual
        )

    def question(self, game: Battle, moment: Moment[int]) -> None:
        return None

    def spare_question(self, game: Battle) -> None:
        return None

    def read_scores(self, game: Battle) -> None:
        self._score.read(game.saved())

    def moved(self, game: Battle) -> int:
        self._stills = list(_film(game.history, game.turns_taken[-1]))
        return len(self._stills)

    def is_telling(self, game: Battle, moment: Moment[int]) -> bool:
        return False  # only undo leads back from its ending, and that is help already

    def sequel(self, game: Battle) -> None:
        return None

    def shared(self, game: Battle) -> Share:
        return shared_result(self._records, game.saved())

    # The review.

    def lines(self, game: Battle) -> dict[str, BattleHistory]:
        return {"Bombs": game.history}

    def listed(self, game: Battle, line: BattleHistory) -> dict[int, ListedMove]:
        slips = self._coach.slips(game).places
        threat = first_threat(game.history)
        bombs = {}
        for at, square in enumerate(line.moves):
            flags = ["slip"] if at in slips else []
            if threat and threat[0] == at + 1:
                flags.append("why")
            side = line.positions[at].turn
            bomb = ListedMove(at // 2 + 1, str(square + 1), ARMY_TONES[side], " ".join(flags))
            bombs[at + 1] = bomb._replace(who=self._armies[side])
        return bombs

    def browsing(self, game: Battle, shown: BattleHistory, heading: str) -> Drawing:
        at, threat = first_threat(game.history) or (None, None)
        if threat and at == shown.at and shown.now == threat.field:
            return why.page(self._armies, threat, is_past=True)
        message: list[Phrase] = [(words.last_bomb(self._armies, shown) or "The start.", "text")]
        if shown.now.is_over:
            message.append(words.ending(self._armies, shown.now))
        body = BattleScene(shown.now, self._armies, _tags(shown), self._controller.cursor)
        return Drawing(body, message)

    def trying(self, game: Battle, slip: int, hint: int | None) -> Drawing:
        shown = game.history.seek(slip)
        cursor = self._controller.cursor
        tags = _tags(shown) | _hint_tag(hint)
        body = BattleScene(shown.now, self._armies, tags, cursor, cursor, takes_clicks=True)
        if hint is not None:
            return Drawing(body, [words.hint(hint)])
        mistake = self._coach.mistake_at(shown, slip)
        assert mistake, "there is no try without a slip"
        army = self._armies[shown.now.turn]
        harm = f"{army} bombed {label(mistake.square)} here, which {mistake.harm}."
        task = f"Find a square that {AIMS[mistake.could_have]}."
        return Drawing(body, [(harm, "bad"), (task, "text")])


def _tags(history: BattleHistory) -> dict[int, Tag]:
    tags: dict[int, Tag] = {}
    if history.last_move is not None:
        tags[history.last_move] = "last", "strong"
    for side, tone in ARMY_TONES.items():
        square = history.now.going_off(side)
        if square is not None and not history.now.is_over:
            tags[square] = "going", tone
    return tags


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
