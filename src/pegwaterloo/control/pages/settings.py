"""The settings screen."""

from pegwaterloo.control.archive import LOOKS
from pegwaterloo.control.keymap import ENTER, SIDEWAYS, Keymap, bind
from pegwaterloo.control.lists import ListScreen

LOOK, ANIMATION, COACH = ROWS = range(3)


class SettingsPage(ListScreen):
    def reach(self) -> range:
        return ROWS

    def keymap(self) -> Keymap:
        return Keymap((self.select, self.change), (self.page,))

    @bind(f"{ENTER} {SIDEWAYS}", "Enter", "change", "Change the selected setting.")
    def change(self, key: str) -> None:
        self._change(-1 if key in ("left", "h") else 1)

    def on_click(self, target: int) -> None:
        self.selected = target
        self._change(1)

    def _change(self, step: int) -> None:
        old = self.context.settings
        self.context.settings = {
            LOOK: old._replace(look=LOOKS[(LOOKS.index(old.look) + step) % len(LOOKS)]),
            ANIMATION: old._replace(animation=not old.animation),
            COACH: old._replace(coach=not old.coach),
        }[self.selected]
