"""A battle's entry in the table of games, with fuses or without."""

from typing import Any

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.games.armies.records import FUSE_BATTLES
from pegwaterloo.control.keys import Block
from pegwaterloo.control.lists import Item, page_item
from pegwaterloo.control.play.kind import AnyParts, GameKind
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.screen import Context


class BattleKind(GameKind):
    is_for_two = True

    def rules(self, saved: SavedGame) -> Rules[Any, Any]:
        from pegwaterloo.control.games.battle.rules import BattleRules

        return BattleRules()

    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.battle.parts import battle_parts

        return battle_parts(context, saved)

    def title_item(self, context: Context) -> Item | None:
        if self.records is FUSE_BATTLES:
            return None  # it is a choice on the same page
        return page_item("Waterloo", Page.NEW_BATTLE, "A quick battle of bombs", "three in a row")

    def explanation(self) -> tuple[Block, ...]:
        from pegwaterloo.control.games.battle import keys

        return (keys.FUSE_MANUAL if self.records is FUSE_BATTLES else keys.MANUAL).rules
