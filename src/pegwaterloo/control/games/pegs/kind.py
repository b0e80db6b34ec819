"""Peg solitaire's entries in the table of games."""

import re
from collections.abc import Sequence
from typing import Any

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.keys import Block
from pegwaterloo.control.lists import Item, page_item
from pegwaterloo.control.play.kind import AnyParts, GameKind, Kind, PracticeKind, Written
from pegwaterloo.control.play.rules import Rules
from pegwaterloo.control.screen import Context


class PegKind(GameKind):
    def rules(self, saved: SavedGame) -> Rules[Any, Any]:
        from pegwaterloo.control.games.pegs.rules import PegRules
        from pegwaterloo.engine.pegs import sharecode

        return PegRules(sharecode.decode(saved.start, saved.name))

    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.pegs.parts import peg_parts

        return peg_parts(context, saved)

    def title_item(self, context: Context) -> Item:
        from pegwaterloo.control.games.pegs.climb import Climb

        solved = f"{Climb(context.archive).in_short()} puzzles"
        return page_item(
            "Peg solitaire", Page.BOARDS, "Nine boards, puzzles, and an editor", solved
        )

    def explanation(self) -> tuple[Block, ...]:
        from pegwaterloo.control.games.pegs.keys import PACKAGES, RULES

        return RULES + PACKAGES

    def lessons(self, saved: SavedGame) -> Sequence[str]:
        from pegwaterloo.content.course import LESSONS_BY_BOARD
        from pegwaterloo.engine.pegs import sharecode
        from pegwaterloo.engine.pegs.standard import board_name

        return LESSONS_BY_BOARD.get(board_name(sharecode.decode(saved.start).board) or "", ())

    def write_line(self, saved: SavedGame) -> list[str]:
        from pegwaterloo.control.games.pegs import line

        return line.written(saved)

    def may_be_line(self, text: str) -> bool:
        """A board's title or key may begin with the same word."""
        _, board, moves, *_ = *text.split(maxsplit=2), "", ""
        is_drawn = "\n" in text.strip() and not re.search(r"\d", moves.partition("\n")[0])
        return bool(board) and not is_drawn

    def read_line(self, moves: str, result: str) -> Written:
        from pegwaterloo.control.games.pegs import line

        return Written(line.read(moves))


class PegLessonKind(Kind):
    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.pegs.lesson import lesson_parts

        return lesson_parts(context, saved)


class NewBoardKind(PracticeKind):
    def parts(self, context: Context, saved: SavedGame) -> AnyParts:
        from pegwaterloo.control.games.pegs.parts import peg_parts

        return peg_parts(context, saved)

    def as_whole_game(self, saved: SavedGame) -> SavedGame:
        return saved._replace(game=self.records.game.kind)

    def about(self, grade: int) -> str:
        return "Peg solitaire on a shape that is made for you, and can be won."
