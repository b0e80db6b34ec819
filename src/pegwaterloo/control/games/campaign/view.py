"""A campaign as a scene."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.games.battle.contest import TWO_PLAYERS
from pegwaterloo.control.games.campaign import words
from pegwaterloo.control.games.campaign.coach import Coach
from pegwaterloo.control.games.campaign.game import OldCampaign
from pegwaterloo.control.games.campaign.hand import Hand
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.games.campaign.theatre_game import TheatreGame
from pegwaterloo.control.keys import REVIEW
from pegwaterloo.control.scene import COACH_WAITS, Facts, Message, Scene
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.waterloo.field import COMPUTER
from pegwaterloo.engine.wording import capitalised

_MOTTO = "Your square chooses his field."


def scene(
    game: OldCampaign,
    coach: Coach,
    hand: Hand,
    hint: int | None,
    remark: Words,
    next_level: str | None,
) -> Scene:
    table = watched(game) if game.is_over or game.is_computers_turn else hand.table(hint)
    table = table._replace(facts=_record(game), notes=[*table.notes, *_coach_status(game, coach)])
    if game.is_over:
        message: Message = [words.ending(game), (remark or _onward(game, next_level), "text")]
    else:
        message = _commentary(game, coach, hint, remark)
    title = capitalised(game.opponent)
    news = words.news(game)
    shown = Scene("Campaign", title, table, message, game.assisted, news, asks_for=words.ASKS_FOR)
    return shown._replace(played=words.bombs(game), is_ending=game.is_over)


def watched(game: TheatreGame) -> CampaignScene:
    """The campaign while nobody is aiming at it."""
    campaign = game.campaign
    last = game.history.last_move
    focus = game.cursor if last is None else last
    return CampaignScene(campaign, game.armies, focus, framed=campaign.fields_in_play, last=last)


def _record(game: OldCampaign) -> Facts:
    """Between two players the names stand above already, with their fields."""
    if game.opponent != TWO_PLAYERS:
        return game.score()
    (_, first), (_, second), _ = game.score()
    return [("Games", f"{first} to {second}")]


def _coach_status(game: OldCampaign, coach: Coach) -> Message:
    if game.is_over or not game.has_coach or coach.trouble:
        return []
    if not game.is_coached:
        return COACH_WAITS
    worth = None if game.is_computers_turn else coach.worth(game.campaign, game.campaign.turn)
    return [
        (" ", "text"),
        ("Coach", "quiet"),
        words.verdict(worth) if worth else ("Thinking...", "text"),
    ]


def _commentary(game: OldCampaign, coach: Coach, hint: int | None, remark: Words) -> Message:
    if coach.trouble and (game.is_computers_turn or game.is_coached):
        return [(coach.trouble, "bad")]
    if remark:
        return [(remark, "strong")]
    if hint is not None:
        return [(words.hint(game.campaign, hint), "hint")]
    # The last bomb goes unspoken, as the news has told it.
    lead = Worded(words.last_bomb(game).shown) if game.history.at else _MOTTO
    if game.is_computers_turn:
        return [
            (
                joined(lead if game.history.at else "", f"{game.armies[COMPUTER]} is thinking..."),
                "text",
            )
        ]
    return [(joined(lead, words.turn(game)), "text")]


def _onward(game: OldCampaign, next_level: str | None) -> Words:
    if next_level:
        return press(common.NEXT, f"to face the next level: {next_level}.")
    return press(REVIEW, "to see where it turned.")
