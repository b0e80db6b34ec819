"""What is shown of a campaign, in play and in its review."""

from collections.abc import Hashable

from pegwaterloo.control.games.armies import view as armies_view
from pegwaterloo.control.games.armies.records import CAMPAIGNS
from pegwaterloo.control.games.armies.view import Score, shared_result
from pegwaterloo.control.games.armies.words import news
from pegwaterloo.control.games.campaign import boards, keys, why, words
from pegwaterloo.control.games.campaign.coach import CampaignCoach
from pegwaterloo.control.games.campaign.controller import CampaignController
from pegwaterloo.control.games.campaign.findings import EMPEROR
from pegwaterloo.control.games.campaign.rules import CampaignGame, CampaignHistory
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.play.answers import Judgement
from pegwaterloo.control.play.parts import Moment, Sequel, View
from pegwaterloo.control.scene import (
    COACH_WAITS,
    Drawing,
    Facts,
    ListedMove,
    Message,
    Phrase,
    Scene,
)
from pegwaterloo.control.screen import Context, Share
from pegwaterloo.control.sentences import Worded, Words, joined
from pegwaterloo.engine.campaign import LEVELS
from pegwaterloo.engine.campaign.levels import CLOSE_LOOK, Request
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.engine.wording import capitalised

_LAST_FEW = 6


class CampaignView(View[Campaign, int]):
    asks_for = words.ASKS_FOR

    def __init__(
        self, context: Context, level: str, controller: CampaignController, coach: CampaignCoach
    ) -> None:
        self._context = context
        self._level = level
        self._controller = controller
        self._coach = coach
        self._findings = coach.findings
        self._armies = coach.armies
        self._score = Score(context.archive, level)

    def scene(self, game: CampaignGame, moment: Moment[int]) -> Scene:
        if game.is_over or game.is_opponents_turn:
            body = boards.watched(self._armies, game.history)
        else:
            body = boards.aimed_at(self._armies, game.history, self._controller, moment.hint)
        notes = [*body.notes, *self._coach_status(game, moment)]
        bombs = words.bombs(self._armies, game.history)
        return Scene(
            "Campaign",
            capitalised(self._level),
            body._replace(facts=self._facts(), notes=notes),
            self._commentary(game, moment),
            news=news(bombs, game.since),
            asks_for=self.asks_for,
            played=bombs,
            lists={"Bombs": self._last_bombs(game)},
        )

    def _last_bombs(self, game: CampaignGame) -> list[ListedMove]:
        bombs = armies_view.listed(game, game.history, Judgement([]), self._armies, name)
        return [bomb for at, bomb in bombs.items() if 0 <= game.history.at - at < _LAST_FEW]

    def _facts(self) -> Facts:
        """The score between two people. Their names stand above already."""
        if self._level in LEVELS:
            return []
        (_, first), (_, second), *_ = self._score.facts()
        return [("Games", f"{first} to {second}")]

    def _coach_status(self, game: CampaignGame, moment: Moment[int]) -> Message:
        if game.is_over or not moment.has_coach or self._findings.trouble:
            return []
        if not moment.is_coached:
            return COACH_WAITS
        position = game.position
        worth = self._findings.worth(position, position.turn, EMPEROR)
        worth = None if game.is_opponents_turn else worth
        verdict: Phrase = words.verdict(worth) if worth else ("Thinking...", "text")
        return [(" ", "text"), ("Coach", "quiet"), verdict]

    def _commentary(self, game: CampaignGame, moment: Moment[int]) -> Message:
        if game.is_over:
            invitation = armies_view.invitation(game, self.sequel(game))
            return [words.ending(self._armies, game.history), (invitation, "text")]
        is_thinking = game.is_opponents_turn and self._level in LEVELS
        if self._findings.trouble and (is_thinking or moment.is_coached):
            return [(self._findings.trouble, "bad")]
        if moment.hint is not None:
            return [(self._coach.hint(game.position, moment.hint, EMPEROR), "hint")]
        # The last bomb goes unspoken, as the news has told it.
        lead: Words = Worded(words.last_bomb(self._armies, game.history))
        if is_thinking:
            return [(joined(lead, f"{self._armies[COMPUTER]} is thinking..."), "text")]
        if not game.history.at:
            lead = "The square that you bomb chooses the next field."
        return [(joined(lead, words.turn(self._armies, game.position)), "text")]

    def keymap(self, game: CampaignGame, moment: Moment[int]) -> Keymap:
        return armies_view.keymap(game, moment, self.sequel(game), keys.MANUAL)

    def question(self, game: CampaignGame, moment: Moment[int]) -> Request | None:
        return self._findings.ask(game.position, EMPEROR) if moment.is_coached else None

    def spare_question(self, game: CampaignGame) -> Hashable | None:
        """The bombs are judged as they are laid, unseen, so that a review need not wait."""
        return self._coach.judgement(game).question if game.is_begun else None

    def read_scores(self, game: CampaignGame) -> None:
        self._score.read(game.saved())

    def sequel(self, game: CampaignGame) -> Sequel | None:
        return armies_view.sequel(self._context, CAMPAIGNS, game)

    def shared(self, game: CampaignGame) -> Share:
        return shared_result(CAMPAIGNS, game.saved())

    # The review.

    def lines(self, game: CampaignGame) -> dict[str, CampaignHistory]:
        return {"Bombs": game.history}

    def listed(self, game: CampaignGame, line: CampaignHistory) -> dict[int, ListedMove]:
        return armies_view.listed(game, line, self._coach.judgement(game), self._armies, name)

    def browsing(self, game: CampaignGame, shown: CampaignHistory, heading: str) -> Drawing:
        place = words.last_bomb(self._armies, shown) if shown.at else "The start."
        message: list[Phrase] = [(place, "text")]
        worths = self._coach.opinion(game).worths
        if shown.now.is_over:
            message.append(words.result(self._armies, shown.now))
        elif shown.now in game.history.positions and (worth := worths[shown.at]):
            verdict, tone = words.verdict(worth)
            message.append((joined(f"{self._armies[PLAYER]}:", verdict), tone))
        body = boards.watched(self._armies, shown)
        return Drawing(self._coach.charted(game, shown.at, body), message)

    def trying(self, game: CampaignGame, slip: int, hint: int | None) -> Drawing:
        shown = game.history.seek(slip)
        body = boards.aimed_at(self._armies, shown, self._controller, hint)
        body = self._coach.charted(game, slip, body)
        if hint is not None:
            said = self._coach.hint(shown.now, hint, CLOSE_LOOK, shown.moves[slip])
            return Drawing(body, [(said, "hint")])
        harm = f"Here you bombed {name(shown.moves[slip])}, which was a slip."
        if self._coach.judgement(game).slips([slip]):  # in practice, the try does not wait for that
            harm = why.cost(self._findings, shown.now, shown.moves[slip])
        task = f"Find a better bomb, {words.where_to_bomb(shown.now)}."
        return Drawing(body, [(harm, "bad"), (task, "text")])
