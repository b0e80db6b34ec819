"""Pointing at a square of the board: by digits, arrows or the mouse."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Event, Press
from pegwaterloo.control.games.campaign import keys
from pegwaterloo.control.games.campaign.scene import CampaignScene
from pegwaterloo.control.games.campaign.theatre_game import TheatreGame, cursor_among
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import BOMB, Binding
from pegwaterloo.control.sentences import Worded
from pegwaterloo.engine.campaign.rules import (
    Campaign,
    field_of,
    place_of,
    row_and_column,
    square_at,
)
from pegwaterloo.engine.errors import IllegalMoveError


class Hand:
    def __init__(self, game: TheatreGame) -> None:
        self._game = game
        self._choice: tuple[History[Campaign, int], int] | None = None  # it lapses with any move

    @property
    def chosen(self) -> int | None:
        """The field that a first digit chose, where any is allowed."""
        if self._choice and self._choice[0] is self._game.history:
            return self._choice[1]
        return None

    @property
    def _field(self) -> int | None:
        """The one whose squares the digits bomb."""
        sent_to = self._game.campaign.sent_to
        return self.chosen if sent_to is None else sent_to

    def keys(self) -> tuple[Binding, ...]:
        if self._field is None:
            return keys.SQUARE.called("field"), common.MOVE, BOMB
        if self.chosen is None:
            return keys.SQUARE, common.MOVE, BOMB
        return keys.SQUARE, common.MOVE, BOMB, common.LET_GO

    def aimed_at(self, event: Event) -> int | None:
        """The square that an event would bomb. It may only move the cursor, or choose a field."""
        match event:
            case Press(common.MOVE, key):
                self._move(*common.STEPS[key])
            case Press(common.LET_GO):
                self._choice = None
            case Press(keys.SQUARE, key) if self._field is not None:
                return 9 * self._field + int(key) - 1
            case Press(keys.SQUARE, key):
                self._choose(int(key) - 1)
            case Press(binding) if binding is BOMB:
                return self._game.cursor
            case Click(int(square)):
                return square
        return None

    def point_at(self, square: int) -> None:
        self._choice = None
        self._game.cursor = square

    def _move(self, down: int, right: int) -> None:
        """The cursor keeps to the field in play, if there is only one."""
        row, column = row_and_column(self._game.cursor)
        if 0 <= row + down < 9 and 0 <= column + right < 9:
            square = square_at(row + down, column + right)
            if self._field in (None, field_of(square)):
                self._game.cursor = square

    def _choose(self, field: int) -> None:
        campaign = self._game.campaign
        if not campaign.is_open(field):
            raise IllegalMoveError(f"field {field + 1} is closed")
        self._choice = self._game.history, field
        self._game.cursor = cursor_among(campaign.free_in(field), self._game.cursor)

    def table(self, hint: int | None = None) -> CampaignScene:
        """The campaign as the army to move sees it, with where the cursor would send the enemy."""
        game = self._game
        campaign = self._game.campaign
        table = CampaignScene(
            campaign,
            game.armies,
            game.cursor,
            game.cursor,
            framed=campaign.fields_in_play if self._field is None else [self._field],
            numbered=self._field,
            choosing=self._field is None,
            last=game.history.last_move,
            hint=hint,
            takes_clicks=True,
        )
        if game.cursor not in campaign.legal:
            return table
        after = campaign.after(game.cursor)
        if after.is_over:
            return table
        where = "any field" if after.sent_to is None else f"field {after.sent_to + 1}"
        note = Worded(f"Sends him to {where}.")
        return table._replace(sends_to=[place_of(game.cursor)], notes=[(note, "text")])
