"""Which code draws each game's scene, and which speaks it. Each loads when it is first needed."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import GameScene, Lists, Message
from pegwaterloo.render.canvas import Area, Canvas

S = TypeVar("S", contravariant=True)

# It returns any text that found no room beside the board.
Drawer = Callable[[Canvas, Area, S, Lists], Message]


class Voice(Protocol[S]):
    """A module that puts one kind of scene into words, for plain mode."""

    NAMES_ARE_MOVES: bool  # else a lone name, such as d4, asks what is there
    QUESTIONS: str

    def summary(self, scene: S, /) -> str: ...

    def aside(self, scene: S, /) -> list[str]: ...

    def overview(self, scene: S, /) -> list[str]: ...

    def legal_moves(self, scene: S, /) -> list[str]: ...

    def about_place(self, scene: S, name: str, /) -> str: ...

    def about_part(self, scene: S, kind: str, name: str, /) -> str: ...


def drawer_of(scene: GameScene) -> Drawer[Any]:
    if isinstance(scene, PegScene):
        from pegwaterloo.render.pegs.layout import draw as draw_pegs

        return draw_pegs
    from pegwaterloo.control.games.battle.scene import BattleScene
    from pegwaterloo.control.games.campaign.scene import CampaignScene

    if isinstance(scene, BattleScene):
        from pegwaterloo.render.battle.layout import draw as draw_battle

        return draw_battle
    if isinstance(scene, CampaignScene):
        from pegwaterloo.render.campaign.layout import draw as draw_campaign

        return draw_campaign
    raise TypeError(f"nothing draws a {type(scene).__name__}")


def voice_of(body: object) -> Voice[Any] | None:
    """None for a body that is no game's board."""
    from pegwaterloo.control.games.battle.scene import BattleScene
    from pegwaterloo.control.games.campaign.scene import CampaignScene

    match body:
        case PegScene():
            from pegwaterloo.render.pegs import spoken as pegs

            return pegs
        case BattleScene():
            from pegwaterloo.render.battle import spoken as battle

            return battle
        case CampaignScene():
            from pegwaterloo.render.campaign import spoken as campaign

            return campaign
    return None
