"""The sizes that a board is drawn at, and where its fields and squares then lie."""

from collections.abc import Mapping
from typing import NamedTuple

from pegwaterloo.engine.campaign.rules import field_of, place_of
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.render.battle import bombs
from pegwaterloo.render.battle.bombs import Sprite
from pegwaterloo.render.canvas import Area

Bombs = Mapping[int, Sprite]  # by side

_ROUND: Bombs = {PLAYER: (" ▄▄▄ ", "█████", " ▀▀▀ "), COMPUTER: (" ▄▄▄ ", "█   █", " ▀▀▀ ")}


class Scale(NamedTuple):
    across: int  # from one square to the next
    down: int
    field_width: int  # with its border
    field_height: int
    bomb: Bombs  # on a square
    big_bomb: Bombs  # on a taken field
    shares_borders: bool = False  # and then the board has none at its foot
    top: int = 1  # the row where the fields start, or -1 if their top border is cut off
    letters: int = 0  # the row of the columns' letters, which may be a border's

    @property
    def has_rules(self) -> bool:
        """Whether lines run above and below a field. If not, its sides stand like brackets."""
        return self.field_height > 3

    @property
    def margin(self) -> int:
        """The columns that the row numbers take."""
        return 1 if self.shares_borders else 2

    @property
    def field_steps(self) -> tuple[int, int]:
        """The columns and the rows from one field to the next."""
        if not self.shares_borders:
            return self.field_width + 1, self.field_height
        return self.field_width - 1, self.field_height - 1 if self.has_rules else self.field_height

    @property
    def width(self) -> int:
        return self.margin + 2 * self.field_steps[0] + self.field_width

    @property
    def height(self) -> int:
        return self.top + 3 * self.field_steps[1]


_COMPACT = Scale(2, 1, 9, 5, bombs.SMALL.bodies, _ROUND, shares_borders=True, top=0)
SCALES = (
    Scale(9, 4, 31, 13, _ROUND, bombs.LARGE.bodies),
    Scale(7, 3, 25, 11, _ROUND, bombs.LARGE.bodies),
    Scale(5, 2, 17, 7, bombs.SMALL.bodies, bombs.STANDARD.bodies),
    Scale(4, 1, 13, 5, bombs.SMALL.bodies, bombs.STANDARD.bodies),
    _COMPACT,
    _COMPACT._replace(top=-1, letters=3),
    _COMPACT._replace(field_height=3, top=1),
)


class Plan(NamedTuple):
    """A scale, at a place on the canvas."""

    scale: Scale
    area: Area

    def field(self, field: int) -> Area:
        """With its border."""
        row, column = divmod(field, 3)
        across, down = self.scale.field_steps
        x = self.area.x + self.scale.margin + column * across
        y = self.area.y + self.scale.top + row * down
        return Area(x, y, self.scale.field_width, self.scale.field_height)

    def middle(self, square: int) -> tuple[int, int]:
        box = self.field(field_of(square))
        row, column = divmod(place_of(square), 3)
        x = box.x + box.width // 2 + (column - 1) * self.scale.across
        y = box.y + box.height // 2 + (row - 1) * self.scale.down
        return x, y

    def square(self, square: int) -> Area:
        """The cells where a click means that square."""
        x, y = self.middle(square)
        across = self.scale.across
        down = self.scale.down
        return Area(x - (across - 1) // 2, y - (down - 1) // 2, across, down)
