"""Puts a campaign together."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import army_names, dice_seed, opponent_name
from pegwaterloo.control.games.campaign.coach import CampaignCoach
from pegwaterloo.control.games.campaign.controller import CampaignController
from pegwaterloo.control.games.campaign.findings import Findings
from pegwaterloo.control.games.campaign.rules import CampaignHistory, CampaignRules
from pegwaterloo.control.games.campaign.view import CampaignView
from pegwaterloo.control.play.answers import Wait
from pegwaterloo.control.play.opponents import Computer, Opponent
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.campaign.levels import BY_RULE, Request, by_rule
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.dice import Dice


def campaign_parts(context: Context, saved: SavedGame) -> Parts[Campaign, int]:
    findings = Findings()
    controller = CampaignController()
    coach = CampaignCoach(findings, army_names(saved.name))
    view = CampaignView(context, saved.name, controller, coach)
    return Parts(CampaignRules(), controller, view, coach, _opponent(saved, findings))


def _opponent(saved: SavedGame, findings: Findings) -> Opponent[Campaign, int]:
    level = saved.name

    def choose(start: str, history: CampaignHistory) -> int | Wait | None:
        """Recruit and Classic answer at once. The others think in the background."""
        seed = dice_seed(start, history.played)
        if level in BY_RULE:
            return Dice(seed).pick(by_rule(history.now, level))
        request = Request(history.now, level, seed)
        if advice := findings.answer(request):
            return advice.move
        return None if findings.trouble else Wait(request)

    return Computer(opponent_name(level), choose)
