"""The settings screen."""

from pegwaterloo.control.archive import LOOKS
from pegwaterloo.control.keymap import Keymap
from pegwaterloo.control.lists import Choice, Form

_LOOKS = (
    "Solid pegs with a star, in your terminal's green and red.",
    "Round pegs, for fonts that have them.",
    "Blue and orange, and the last jump has shapes of its own.",
    "Plain ASCII, for any font. It also mends a sheared grid.",
)
_ANIMATION = "Pegs fly and bombs go off. Any key skips it."
_COACH = "Says whether you can still win. Games count as assisted."


class SettingsPage(Form):
    def choices(self) -> list[Choice]:
        look, animation, coach, _ = self.context.settings
        return [
            Choice("Look", dict(zip(LOOKS, _LOOKS, strict=True)), LOOKS.index(look)),
            Choice("Animation", dict.fromkeys(("off", "on"), _ANIMATION), animation),
            Choice("Coach", dict.fromkeys(("off", "on"), _COACH), coach),
        ]

    def choose(self, row: int, at: int) -> None:
        chosen = [choice.at for choice in self.choices()]
        chosen[row] = at
        self.context.settings = self.context.settings._replace(
            look=LOOKS[chosen[0]], animation=bool(chosen[1]), coach=bool(chosen[2])
        )

    def keymap(self) -> Keymap:
        return Keymap((self.select, self.change), (self.page,))
