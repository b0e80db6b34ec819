"""The judge of a finished campaign. Short of a proof, it goes by the coach's estimate."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Event, Paste
from pegwaterloo.control.games.armies.words import ARMY_TONES
from pegwaterloo.control.games.campaign import view, why, words
from pegwaterloo.control.games.campaign.coach import Coach, Opinion
from pegwaterloo.control.games.campaign.game import OldCampaign
from pegwaterloo.control.games.campaign.hand import Hand
from pegwaterloo.control.games.campaign.scene import CampaignScene, Chart
from pegwaterloo.control.judge import AnyHistory, Judge, Matter, Ruling
from pegwaterloo.control.keys import Keymap
from pegwaterloo.control.scene import Drawing, ListedMove, Phrase
from pegwaterloo.control.sentences import Words, joined
from pegwaterloo.engine.campaign.levels import Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.notation import read_bomb, typed_bombs
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.engine.waterloo.tactics import LOSS

_ENOUGH = 2 / 3  # of what the slip cost, for a try to win back


class CampaignJudge(Judge[OldCampaign]):
    asks_for = words.ASKS_FOR
    typing_prompt = "Square: "

    def __init__(self, game: OldCampaign, known: Coach | None = None) -> None:
        super().__init__(game)
        self._coach = known or Coach()
        self._hand = Hand(game)
        winner = game.campaign.winner
        self.is_won = game.is_won
        blamed = [at for at in game.turns_taken if self.played.positions[at].turn != winner]
        self._opinion = Opinion(
            self._coach, self.played, game.turns_taken if self.is_won else blamed
        )

    @property
    def _last_bomb(self) -> tuple[Campaign, int]:
        """The position before it, and its square."""
        history = self.game.history
        return history.positions[history.at - 1], history.played[-1]

    def question(self, matter: Matter) -> Request | None:
        if matter is Matter.SLIP:
            return self._opinion.ask_worst()
        return why.ask(self._coach, *self._last_bomb) if self.game.history.at else None

    def next_question(self) -> Request | None:
        return self._opinion.ask_worst()

    def learn(self, question: Request, answer: Advice | NoAdvice) -> None:
        self._coach.learn(question, answer)

    @property
    def slip(self) -> int | None:
        return self._opinion.worst

    def without_slip(self) -> Words:
        return self._coach.trouble or "By the coach's estimate, no single bomb cost much."

    def better(self) -> int:
        advice = self._coach.advice(self.game.campaign)
        assert advice, "the slip was found by it"
        return advice.move

    def ruling(self) -> Ruling:
        if self._coach.trouble:
            return Ruling(False, self._coach.trouble)
        before, square = self._last_bomb
        best, tried = self._coach.change(before, square)
        slip = self.played.moves[self.game.history.at - 1]
        _, slipped = self._coach.change(before, slip)
        advice = self._coach.advice(before)
        if best.outlook is not None and tried.outlook is not None:
            keeps = tried.outlook == best.outlook
        else:
            enough = slipped.estimate + _ENOUGH * (best.estimate - slipped.estimate)
            keeps = tried.estimate >= enough and tried.outlook != LOSS
        result = f"{name(square)} leaves {words.in_short(tried)}"
        if keeps or (advice and advice.move == square):
            return Ruling(True, joined(f"Yes: {result}.", words.merits(before, square)))
        said = f"{result}, and is taken back. The best leaves {words.in_short(best)}."
        pages = self._pages()
        if pages:
            table = self._charted(pages[0].body)._replace(notes=[("Taken back.", "bad")])
            pages[0] = pages[0]._replace(body=table)
        return Ruling(False, said, pages)

    def why(self) -> list[Drawing] | Words:
        if self._coach.trouble:
            return self._coach.trouble
        if not self.game.history.at:
            return "No bomb has been laid yet."
        return self._pages() or "That bomb ended the campaign."

    def _pages(self) -> list[Drawing]:
        pages = why.pages(self._coach, self.game.armies, *self._last_bomb)
        return [page._replace(body=self._charted(page.body)) for page in pages]

    def begin_try(self) -> None:
        self._hand.point_at(self.played.moves[self.game.history.at])

    def handle(self, event: Event) -> None:
        square = self._hand.aimed_at(event)
        if isinstance(event, Paste):
            bombs = typed_bombs(event.text)
            if len(bombs) != 1:
                raise InputError("Try one square at a time.")
            square = read_bomb(self.game.campaign, bombs[0])
        if square is not None:
            self.game.history = self.game.history.play(square)  # with no reply

    def trying_keys(self) -> Keymap:
        shown = *self._hand.keys(), common.ANSWER.called("answer"), common.WHY, common.BROWSE
        return Keymap(shown, (common.TYPE, common.PASTE))

    def trying(self, hint: int | None) -> Drawing:
        campaign = self.game.campaign
        table = self._charted(self._hand.table(hint))
        if hint is not None:
            return Drawing(table, [(words.hint(campaign, hint), "hint")])
        slip = self.played.moves[self.game.history.at]
        harm = why.cost(self._coach, campaign, slip)
        task = f"Find a better bomb, {words.where_to_bomb(campaign)}."
        return Drawing(table, [(harm, "bad"), (task, "text")])

    def lines(self) -> dict[str, AnyHistory]:
        return {"Bombs": self.played}

    def listed(self, line: AnyHistory) -> list[ListedMove]:
        slip = self.slip
        bombs = []
        for at, square in enumerate(line.moves):
            side = line.positions[at].turn
            flag = "slip" if at == slip else ""
            bomb = ListedMove(at + 1, name(square), ARMY_TONES[side], flag)
            bombs.append(bomb._replace(who=self.game.armies[side]))
        return bombs

    def browsing(self, heading: str) -> Drawing:
        game = self.game
        place = words.last_bomb(game) if game.history.at else "The start."
        message: list[Phrase] = [(place, "text")]
        if game.is_over:
            message.append(words.ending(game))
        elif worth := self._coach.worth(game.campaign, PLAYER):
            verdict, tone = words.verdict(worth)
            message.append((joined(f"{game.armies[PLAYER]}:", verdict), tone))
        return Drawing(self._charted(view.watched(game)), message)

    def reason_here(self) -> Drawing | None:
        return None

    def _charted(self, table: object) -> CampaignScene:
        assert isinstance(table, CampaignScene)
        campaigns = list(self.played.positions)
        campaigns[self.game.history.at] = table.campaign  # which may be a try, or what follows one
        worths = (self._coach.worth(campaign, PLAYER) for campaign in campaigns)
        estimates = [worth.estimate if worth else None for worth in worths]
        return table._replace(chart=Chart(estimates, self.game.history.at, self.slip))
