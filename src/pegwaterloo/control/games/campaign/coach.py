"""A campaign's coach. Short of a proof, it goes by an estimate."""

from collections.abc import Sequence

from pegwaterloo.control import keys
from pegwaterloo.control.games.armies import view as armies_view
from pegwaterloo.control.games.armies.words import Armies, Fault, hint_words, mid_sentence
from pegwaterloo.control.games.campaign import boards, judge, merits, why, words
from pegwaterloo.control.games.campaign.findings import EMPEROR, Findings
from pegwaterloo.control.games.campaign.rules import CampaignGame, CampaignHistory
from pegwaterloo.control.games.campaign.scene import CampaignScene, Chart
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help, Judgement, Ruling, Wait
from pegwaterloo.control.play.parts import Coach
from pegwaterloo.control.scene import Drawing, Phrase, Takeaway
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.campaign.levels import Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import PLAYER

_NO_SLIP = "By the coach's estimate, no single bomb cost much."


class CampaignCoach(Coach[Campaign, int]):
    keys = keys.HINT, keys.WHY, keys.REWIND
    tells_of_start = True

    def __init__(self, findings: Findings, armies: Armies) -> None:
        self.findings = findings
        self.armies = armies
        self._latest: tuple[CampaignHistory, judge.Opinion] | None = None

    def learn(self, question: Request, answer: Advice | NoAdvice) -> None:
        self.findings.learn(question, answer)
        self._latest = None

    def opinion(self, game: CampaignGame) -> judge.Opinion:
        """A frame needs it several times, so the latest is kept until something is learnt."""
        if not self._latest or self._latest[0] is not game.history:
            self._latest = game.history, judge.opinion_of(self.findings, game.history)
        return self._latest[1]

    def judgement(self, game: CampaignGame) -> Judgement:
        return self.opinion(game).judgement

    def _slips(self, game: CampaignGame) -> list[int]:
        return self.judgement(game).slips(game.turns_taken)

    def help(self, key: Binding, game: CampaignGame) -> Help[int] | Wait:
        findings = self.findings
        if findings.trouble:
            return Help(findings.trouble, is_telling=False)
        if key is keys.HINT:
            advice = findings.advice(game.position, EMPEROR)
            return Help(hint=advice.move) if advice else Wait(Request(game.position, EMPEROR))
        if question := self.judgement(game).question:
            return Wait(question)
        worst = max(self._slips(game), key=lambda at: self._fall(game, at), default=None)
        if worst is None:
            return Help(_NO_SLIP, is_telling=bool(game.turns_taken))
        if key is keys.REWIND:
            turn = words.turn(self.armies, game.history.positions[worst])
            return Help(f"Back to before {name(game.history.moves[worst])}. {turn}", back_to=worst)
        pages = self._harm(game, game.history.seek(worst + 1))
        return pages if isinstance(pages, Wait) else Help(go=Picture(pages, keys.WHY))

    def _fall(self, game: CampaignGame, slip: int) -> float:
        was, now = self.findings.change(game.history.positions[slip], game.history.moves[slip])
        return was.estimate - now.estimate

    def _harm(self, game: CampaignGame, history: CampaignHistory) -> list[Drawing] | Wait:
        """What the last bomb gave the enemy."""
        findings = self.findings
        before = history.positions[history.at - 1]
        square = history.played[-1]
        if request := why.ask(findings, before, square, -before.turn):
            return Wait(request)
        if findings.trouble:
            return [Drawing(boards.watched(self.armies, history), [(findings.trouble, "bad")])]
        cost: Phrase = why.cost(findings, before, square), "strong"
        first, *rest = why.pages(findings, self.armies, before, square, -before.turn, cost)
        is_as_played = history.played == game.history.moves[: history.at]
        if is_as_played and (fault := self._fault(game, history.at - 1)):
            assert isinstance(first.body, CampaignScene)
            _, (gain, _) = first.message  # it moves beside the board, to make room
            first = Drawing(first.body._replace(text=gain), [cost, (fault.said, "text")])
        return [first, *rest]

    def story(self, game: CampaignGame) -> Drawing:
        ending: Phrase = "The campaign stopped here.", "text"
        if game.position.is_over:
            ending = words.ending(self.armies, game.history)
        count = armies_view.slips_counted(game, self.judgement(game), self._drift(game) or _NO_SLIP)
        body = self.charted(game, game.history.at, boards.watched(self.armies, game.history))
        return Drawing(body, [ending, (count, "text")])

    def _drift(self, game: CampaignGame) -> str:
        """Where a campaign that was lost with no slip began to slide."""
        winner = game.position.winner
        worths = enumerate(self.opinion(game).worths)
        level = [at for at, worth in worths if worth and worth.estimate * winner < judge.SLIP]
        if not winner or game.is_won or not level:
            return ""
        return f"No one bomb cost much, but the estimate slid from bomb {level[-1] + 1} on."

    def why(self, game: CampaignGame, shown: CampaignHistory) -> list[Drawing] | Words | Wait:
        if not shown.at:
            return "No bomb has been laid yet."
        pages = self._harm(game, shown)
        return pages if isinstance(pages, Wait) else self._all_charted(game, shown.at, pages)

    def ruling(self, game: CampaignGame, slip: int, tried: CampaignHistory) -> Ruling | Wait:
        findings = self.findings
        before = tried.positions[slip]
        square = tried.moves[slip]
        if request := findings.ask(tried.now):
            return Wait(request)
        if findings.trouble:
            return Ruling(False, findings.trouble)
        best, left = findings.change(before, square)
        is_the_answer = square == self.judgement(game).moves[slip].better
        passes = is_the_answer or judge.passes(best, left)
        gainer = before.turn if passes else -before.turn
        if request := why.ask(findings, before, square, gainer):
            return Wait(request)
        merit = ""
        if passes:
            merit = merits.apart(self._enemy(before), before, square, slip=game.history.moves[slip])
            worth = best if is_the_answer and best.outlook is not None else left
            said = f"Yes: {name(square)} leaves {words.in_short(worth)}."
        else:
            said = f"{name(square)} leaves {words.in_short(left)}, and is taken back."
        verdict: Phrase = said, "good" if passes else "bad"
        pages = why.pages(findings, self.armies, before, square, gainer, verdict, merit)
        again = f"{said} The best leaves {words.in_short(best)}."
        return Ruling(passes, said if passes else again, self._all_charted(game, tried.at, pages))

    def takeaway(self, game: CampaignGame, slips: Sequence[int]) -> Takeaway:
        return armies_view.takeaway([self._fault(game, at) for at in slips])

    def _fault(self, game: CampaignGame, at: int) -> Fault | None:
        judged = self.judgement(game).moves
        if at >= len(judged) or not judged[at].is_slip:
            return None
        before = game.history.positions[at]
        enemy = mid_sentence(self._enemy(before))
        return merits.fault(enemy, before, game.history.moves[at], judged[at].better)

    def hint(self, position: Campaign, square: int, level: str, slip: int | None = None) -> Words:
        advice = self.findings.advice(position, level)
        outlook = advice.outlook if advice else None
        return hint_words(
            name(square), merits.apart(self._enemy(position), position, square, outlook, slip)
        )

    def _enemy(self, position: Campaign) -> str:
        return self.armies[-position.turn]

    def _all_charted(self, game: CampaignGame, at: int, pages: list[Drawing]) -> list[Drawing]:
        return [page._replace(body=self.charted(game, at, page.body)) for page in pages]

    def charted(self, game: CampaignGame, at: int, body: object) -> CampaignScene:
        assert isinstance(body, CampaignScene)
        worths = self.opinion(game).worths
        here = worths[at]
        if body.campaign != game.history.positions[at]:
            here = self.findings.worth(body.campaign, PLAYER)
        estimates = [worth.estimate if worth else None for worth in worths]
        chart = Chart(estimates, at, self._slips(game), here.estimate if here else None)
        return body._replace(chart=chart)
