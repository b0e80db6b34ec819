"""The page that chooses a battle's rules, its opponent and who starts."""

from pegwaterloo.control.keymap import Keymap, bind
from pegwaterloo.control.lists import Choice, Form
from pegwaterloo.control.requests import Open
from pegwaterloo.control.screen import Context
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle, FuseBattle

_RULES = {
    "classic": "Three bombs in a row win. A full field is a draw.",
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


class NewBattle(Form):
    is_menu = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chosen = [0, 1, 0]

    def choices(self) -> list[Choice]:
        has_fuses, opponent = self.chosen[0], list(_OPPONENTS)[self.chosen[1]]
        names = ("Wellington", "Napoleon") if opponent == TWO_PLAYERS else ("you", "computer")
        sides = dict.fromkeys(names, _KEEP if has_fuses and opponent == "emperor" else _SWAP)
        rows = zip(("Rules", "Opponent", "Starts"), (_RULES, _OPPONENTS, sides), strict=True)
        return [Choice(*row, at) for row, at in zip(rows, self.chosen, strict=True)]

    def choose(self, row: int, at: int) -> None:
        self.chosen[row] = at

    def keymap(self) -> Keymap:
        return Keymap((self.begin, self.select, self.change), (self.page,))

    @bind("enter", "Enter", "begin", "Begin the battle.")
    def begin(self, key: str) -> Open:
        rules, opponent, first = self.choices()
        kind = FuseBattle if rules.value == "fuses" else Battle
        return Open(kind.new(self.context, opponent.value, ("you", "computer")[first.at]))
