"""The campaign's entries in the table of games."""

from collections.abc import Sequence
from typing import Any

from pegwaterloo.control.archive import TWO_PLAYERS, SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.games.armies.records import CAMPAIGNS
from pegwaterloo.control.keys import Block
from pegwaterloo.control.lists import Item, page_item
from pegwaterloo.control.play.kind import AnyParts, GameKind, Kind, PracticeKind, Written
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.wording import capitalised, counted


class CampaignKind(GameKind):
    is_for_two = True

    def rules(self, saved: SavedGame) -> Rules[Any, Any]:
        from pegwaterloo.control.games.campaign.rules import CampaignRules

        return CampaignRules()

    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.campaign.parts import campaign_parts

        return campaign_parts(context, saved)

    def title_item(self, context: Context) -> Item:
        level = CAMPAIGNS.level_to_beat(context.archive)
        onward = "" if level == CAMPAIGNS.levels[0] else f"next, {capitalised(level)}"
        about = "Waterloo on nine fields, against seven opponents"
        return page_item("The campaign", Page.NEW_CAMPAIGN, about, "ultimate tic-tac-toe", onward)

    def explanation(self) -> tuple[Block, ...]:
        from pegwaterloo.control.games.campaign.keys import RULES

        return RULES

    def lessons(self, saved: SavedGame) -> Sequence[str]:
        return ["campaign"]

    def read_line(self, moves: str, result: str) -> Written:
        from pegwaterloo.engine.campaign.rules import name
        from pegwaterloo.engine.campaign.spellings import read_opening, remark_on

        squares, spelling, _ = read_opening(f"{moves} {result}")  # 1-0 may be a bomb here
        return Written(self.between_people(list(map(name, squares))), spelling, remark_on(spelling))


class CampaignLessonKind(Kind):
    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.campaign.lesson import lesson_parts

        return lesson_parts(context, saved)


class FindTheWinKind(PracticeKind):
    """Its start is the moves that led to the puzzle, and its grade is how many bombs it takes."""

    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.campaign.lesson import puzzle_parts

        return puzzle_parts(saved.start, self.records.grade_of(saved))

    def as_whole_game(self, saved: SavedGame) -> SavedGame:
        opening = saved.start.split()
        return saved._replace(
            game=self.records.game.kind,
            name=TWO_PLAYERS,
            start="computer 0" if len(opening) % 2 else "you 0",
            moves=" ".join(opening + saved.moves.split()),
            played=len(opening) + saved.played,
        )

    def about(self, grade: int) -> str:
        return f"A campaign in which you can force a win in {counted(grade, 'bomb')}."
