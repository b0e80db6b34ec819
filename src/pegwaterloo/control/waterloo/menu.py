"""The page that chooses a battle's rules, its opponent and who starts."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Event, Press
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.lists import LIST_KEYS, Choice, Form
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Effect, Play
from pegwaterloo.control.waterloo import keys
from pegwaterloo.control.waterloo.battle import Battle, FuseBattle
from pegwaterloo.control.waterloo.contest import TWO_PLAYERS

_RULES = {
    "standard": "Three bombs in a row win. A full field is a draw.",
    "fuses": "An army has three bombs. Laying a fourth sets off its oldest.",
}
_OPPONENTS = {
    "recruit": "Takes a win when he trips over one, but never sees yours coming.",
    "classic": "Completes a line if he can, else blocks yours, else bombs at random.",
    "emperor": "Never makes a mistake. Only with fuses can he be beaten.",
    TWO_PLAYERS: "Wellington against Napoleon, at one keyboard.",
}
_SWAP = "The other side starts each rematch."
_KEEP = "If the Emperor starts he cannot be beaten, so you start each rematch."


class NewBattle:
    def __init__(self, context: Context) -> None:
        self._context, self._form = context, Form(0, 1, 0)

    def _choices(self) -> list[Choice]:
        has_fuses, opponent = self._form.chosen[0], list(_OPPONENTS)[self._form.chosen[1]]
        names = ("Wellington", "Napoleon") if opponent == TWO_PLAYERS else ("you", "computer")
        sides = dict.fromkeys(names, _KEEP if has_fuses and opponent == "emperor" else _SWAP)
        return [Choice("Rules", _RULES), Choice("Opponent", _OPPONENTS), Choice("Starts", sides)]

    def keymap(self) -> Keymap:
        manual = Manual((*LIST_KEYS, common.CHANGE, keys.BEGIN))
        return Keymap((keys.BEGIN, common.SELECT, common.CHANGE), (common.PAGE,), manual)

    def update(self, event: Event) -> Effect:
        self._form.update(self._choices(), event)
        match event:
            case Press(keys.BEGIN):
                has_fuses, opponent, first = self._form.chosen
                sides = list(_OPPONENTS)[opponent], ("you", "computer")[first]
                return Effect(
                    Play((FuseBattle if has_fuses else Battle).new(self._context, *sides))
                )
        return Effect()

    def scene(self) -> Scene:
        return self._form.scene("Waterloo", "New battle", self._choices(), "bombs")
