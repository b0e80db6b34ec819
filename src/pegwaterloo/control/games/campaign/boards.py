"""The campaign's board as a scene: while a player aims at it, and while nobody does."""

from pegwaterloo.control.games.armies.words import Armies
from pegwaterloo.control.games.campaign.controller import CampaignController
from pegwaterloo.control.games.campaign.rules import CampaignHistory
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.campaign.rules import place_of
from pegwaterloo.engine.waterloo.field import CENTRE


def watched(armies: Armies, history: CampaignHistory) -> CampaignScene:
    campaign = history.now
    last = history.last_move
    focus = 9 * CENTRE + CENTRE if last is None else last
    return CampaignScene(campaign, armies, focus, framed=campaign.fields_in_play, last=last)


def aimed_at(
    armies: Armies, history: CampaignHistory, controller: CampaignController, hint: int | None
) -> CampaignScene:
    """With the cursor, and the field that its square would send the enemy to."""
    campaign = history.now
    cursor = controller.cursor
    field = controller.field(campaign)
    body = CampaignScene(
        campaign,
        armies,
        cursor,
        cursor,
        framed=campaign.fields_in_play if field is None else [field],
        numbered=field,
        choosing=field is None,
        last=history.last_move,
        hint=hint,
        takes_clicks=True,
    )
    if cursor not in campaign.legal or (after := campaign.after(cursor)).is_over:
        return body
    where = "any field" if after.sent_to is None else f"field {after.sent_to + 1}"
    note = Worded(f"Sends {armies[-campaign.turn]} to {where}.")
    return body._replace(sends_to=[place_of(cursor)], notes=[(note, "text")])
