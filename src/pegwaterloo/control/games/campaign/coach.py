"""A campaign's coach. Short of a proof, it goes by an estimate."""

from pegwaterloo.control import keys
from pegwaterloo.control.games.armies.words import Armies
from pegwaterloo.control.games.campaign import why, words
from pegwaterloo.control.games.campaign.findings import Findings, Opinion
from pegwaterloo.control.games.campaign.rules import CampaignGame, CampaignHistory
from pegwaterloo.control.games.campaign.scene import CampaignScene, Chart
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help, Ruling, Slips, Wait
from pegwaterloo.control.scene import Drawing
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Words, joined
from pegwaterloo.engine.campaign.levels import Advice, NoAdvice, Request
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.engine.waterloo.tactics import LOSS

_ENOUGH = 2 / 3  # of what the slip cost, for a try to win back


class CampaignCoach:
    keys = keys.HINT, keys.WHY, keys.REWIND
    tells_of_start = True

    def __init__(self, findings: Findings, armies: Armies) -> None:
        self.findings = findings
        self.armies = armies

    def begin(self) -> None:
        """What it has found holds for any game."""

    def learn(self, question: Request, answer: Advice | NoAdvice) -> None:
        self.findings.learn(question, answer)

    def help(self, key: Binding, game: CampaignGame) -> Help[int] | Wait:
        findings = self.findings
        if findings.trouble:
            return Help(findings.trouble, is_telling=False)
        if key is keys.HINT:
            request = findings.ask(game.position)
            return Wait(request) if request else Help(hint=self.better(game.position))
        opinion = Opinion(findings, game.history, game.turns_taken)
        if request := opinion.ask_worst():
            return Wait(request)
        worst = opinion.worst
        if worst is None:
            remark = "By the coach's estimate, no bomb has cost much."
            return Help(remark, is_telling=bool(game.turns_taken))
        before = game.history.positions[worst]
        square = game.history.moves[worst]
        if key is keys.REWIND:
            remark = f"Back to before {name(square)}. {words.turn(self.armies, before)}"
            return Help(remark, back_to=worst)
        if request := why.ask(findings, before, square):
            return Wait(request)
        if pages := why.pages(findings, self.armies, before, square):
            return Help(go=Picture(pages, keys.WHY))
        return Help(f"{name(square)} cost most: it ended the campaign.")

    def slips(self, game: CampaignGame) -> Slips:
        positions = game.history.positions
        losing = [at for at in game.turns_taken if positions[at].turn != game.position.winner]
        opinion = Opinion(self.findings, game.history, game.turns_taken if game.is_won else losing)
        remark = self.findings.trouble or "By the coach's estimate, no single bomb cost much."
        return Slips([] if opinion.worst is None else [opinion.worst], opinion.ask_worst(), remark)

    def better(self, position: Campaign) -> int:
        advice = self.findings.advice(position)
        assert advice, "it has been asked for"
        return advice.move

    def ruling(self, game: CampaignGame, slip: int, tried: CampaignHistory) -> Ruling | Wait:
        findings = self.findings
        before = tried.positions[slip]
        square = tried.moves[slip]
        if request := why.ask(findings, before, square):
            return Wait(request)
        if findings.trouble:
            return Ruling(False, findings.trouble)
        best, left = findings.change(before, square)
        _, slipped = findings.change(before, game.history.moves[slip])
        if best.outlook is not None and left.outlook is not None:
            keeps = left.outlook == best.outlook
        else:
            enough = slipped.estimate + _ENOUGH * (best.estimate - slipped.estimate)
            keeps = left.estimate >= enough and left.outlook != LOSS
        result = f"{name(square)} leaves {words.in_short(left)}"
        if keeps or square == self.better(before):
            return Ruling(True, joined(f"Yes: {result}.", words.merits(before, square)))
        said = f"{result}, and is taken back. The best leaves {words.in_short(best)}."
        pages = self._pages(game, tried)
        if pages and isinstance(body := pages[0].body, CampaignScene):
            pages[0] = pages[0]._replace(body=body._replace(notes=[("Taken back.", "bad")]))
        return Ruling(False, said, pages)

    def why(self, game: CampaignGame, shown: CampaignHistory) -> list[Drawing] | Words | Wait:
        if shown.last_move is None:
            return "No bomb has been laid yet."
        if request := why.ask(self.findings, shown.positions[shown.at - 1], shown.last_move):
            return Wait(request)
        return self.findings.trouble or self._pages(game, shown) or "That bomb ended the campaign."

    def _pages(self, game: CampaignGame, shown: CampaignHistory) -> list[Drawing]:
        before = shown.positions[shown.at - 1]
        pages = why.pages(self.findings, self.armies, before, shown.played[-1])
        return [page._replace(body=self.charted(game, shown.at, page.body)) for page in pages]

    def charted(self, game: CampaignGame, at: int, body: object) -> CampaignScene:
        assert isinstance(body, CampaignScene)
        positions = list(game.history.positions)
        positions[at] = body.campaign  # which may be a try, or what follows one
        worths = (self.findings.worth(position, PLAYER) for position in positions)
        estimates = [worth.estimate if worth else None for worth in worths]
        return body._replace(chart=Chart(estimates, at, next(iter(self.slips(game).places), None)))
