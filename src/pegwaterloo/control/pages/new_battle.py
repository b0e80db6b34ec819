"""The page that chooses a battle's rules, its opponent and who starts."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.archive import TWO_PLAYERS
from pegwaterloo.control.events import Event, Press, Refresh
from pegwaterloo.control.games.armies.records import CAMPAIGNS, new_game
from pegwaterloo.control.games.battle import keys
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.lists import LIST_KEYS, Choice, Form
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Effect, Play
from pegwaterloo.engine.wording import listed

_RULES = {
    "standard": "Three bombs in a row win. A full field is a draw.",
    "fuses": "An army has three bombs. Laying a fourth sets off its oldest.",
    "campaign": "Ultimate tic-tac-toe. Each bomb chooses the field of the next.",
}
_KINDS = {"standard": "waterloo", "fuses": "fuses", "campaign": "campaign"}
_TWO = {TWO_PLAYERS: "Wellington against Napoleon, at one keyboard."}
_IN_BATTLE = {
    "recruit": "Takes a win when he trips over one, but never sees yours coming.",
    "classic": "Completes a line if he can, else blocks yours, else bombs at random.",
    "emperor": "Never makes a mistake. Only with fuses can he be beaten.",
} | _TWO
_IN_CAMPAIGN = {
    "recruit": "Takes the campaign or a field if he can, and else bombs at random.",
    "classic": "Takes a field or blocks one, and looks out only for a win in one.",
    "sergeant": "Has an eye for the whole campaign, but is often careless.",
    "captain": "Is steadier, and seldom gives a field away.",
    "colonel": "Looks a few bombs ahead, and punishes a careless one.",
    "marshal": "Plans well ahead.",
    "emperor": "Is the strongest, and perfect in the last 18 squares.",
} | _TWO
_SWAP = "The other side starts each rematch."
_KEEP = "If the Emperor starts he cannot be beaten, so you start each rematch."
_RULES_ROW, _OPPONENT_ROW, _STARTS_ROW = range(3)


class NewBattle:
    def __init__(self, context: Context, is_campaign: bool) -> None:
        self._context = context
        self._beaten: list[str] = []
        last = "fuses" if context.settings.battle_rules == "fuses" else "standard"
        self._form = Form(list(_RULES).index("campaign" if is_campaign else last), 0, 0)
        self._form.selected = _OPPONENT_ROW if is_campaign else _RULES_ROW
        self._offer(self._last_opponent())

    @property
    def _rules(self) -> str:
        return list(_RULES)[self._form.chosen[_RULES_ROW]]

    @property
    def _opponents(self) -> dict[str, str]:
        return _IN_CAMPAIGN if self._rules == "campaign" else _IN_BATTLE

    @property
    def _opponent(self) -> str:
        return list(self._opponents)[self._form.chosen[_OPPONENT_ROW]]

    def _choices(self) -> list[Choice]:
        names = (
            ("Wellington", "Napoleon") if self._opponent == TWO_PLAYERS else ("you", self._opponent)
        )
        is_hopeless = self._rules == "fuses" and self._opponent == "emperor"
        sides = dict.fromkeys(names, _KEEP if is_hopeless else _SWAP)
        return [
            Choice("Rules", _RULES),
            Choice("Opponent", self._opponents),
            Choice("Starts", sides),
        ]

    def keymap(self) -> Keymap:
        manual = Manual((*LIST_KEYS, common.CHANGE, keys.BEGIN))
        return Keymap((keys.BEGIN, common.SELECT, common.CHANGE), (common.PAGE,), manual)

    def update(self, event: Event) -> Effect:
        opponents = self._opponents
        opponent = self._opponent
        self._form.update(self._choices(), event)
        if self._opponents is not opponents:
            self._offer(opponent if opponent == TWO_PLAYERS else self._last_opponent())
        match event:
            case Refresh():
                self._beaten = CAMPAIGNS.levels_beaten(self._context.archive)
            case Press(keys.BEGIN):
                return Effect(self._begin())
        return Effect()

    def _offer(self, opponent: str) -> None:
        self._form.chosen[_OPPONENT_ROW] = list(self._opponents).index(opponent)

    def _last_opponent(self) -> str:
        settings = self._context.settings
        if self._rules != "campaign":
            return settings.battle_level if settings.battle_level in _IN_BATTLE else "classic"
        if settings.campaign_level in _IN_CAMPAIGN:
            return settings.campaign_level
        return CAMPAIGNS.level_to_beat(self._context.archive)

    def _begin(self) -> Play:
        context = self._context
        if self._rules == "campaign":
            context.settings = context.settings._replace(campaign_level=self._opponent)
        else:
            context.settings = context.settings._replace(
                battle_rules=self._rules, battle_level=self._opponent
            )
        first = ("you", "computer")[self._form.chosen[_STARTS_ROW]]
        return new_game(context, _KINDS[self._rules], self._opponent, first)

    def scene(self) -> Scene:
        title = "New campaign" if self._rules == "campaign" else "New battle"
        scene = self._form.scene("Waterloo", title, self._choices(), "bombs")
        if self._rules != "campaign" or not self._beaten:
            return scene
        return scene._replace(
            message=[*scene.message, (f"Beaten: {listed(self._beaten)}.", "good")]
        )
