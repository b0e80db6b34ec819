"""The settings screen."""

from pegwaterloo.control import keys
from pegwaterloo.control.archive import LOOKS
from pegwaterloo.control.events import Event
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.lists import LIST_KEYS, Choice, Form
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Context, Effect

_LOOKS = (
    "Solid pegs with a star, in green and red.",
    "Round pegs, for fonts that have them.",
    "Blue and orange, and the last jump has shapes of its own.",
    "Plain ASCII, for any font. It also mends a sheared grid.",
)
_ANIMATION = {
    "off": "Every move is shown at once.",
    "on": "Pegs fly and bombs go off. Any key skips it.",
}
_COACH = {
    "off": "Nothing is said of your chances unless you ask.",
    "on": "Says whether you can still win. Games count as assisted.",
}
_BELL = {
    "off": "A friend's move is only named on the top line.",
    "on": "It rings when a friend moves, and you may have looked away.",
}
_CHOICES = [
    Choice("Look", dict(zip(LOOKS, _LOOKS, strict=True))),
    Choice("Animation", _ANIMATION),
    Choice("Coach", _COACH),
    Choice("Bell", _BELL),
]


class SettingsPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        settings = context.settings
        self._form = Form(
            LOOKS.index(settings.look), settings.animation, settings.coach, settings.bell
        )

    def keymap(self) -> Keymap:
        return Keymap((keys.SELECT, keys.CHANGE), (keys.PAGE,), Manual((*LIST_KEYS, keys.CHANGE)))

    def update(self, event: Event) -> Effect:
        self._form.update(_CHOICES, event)
        look, animation, coach, bell = self._form.chosen
        self._context.settings = self._context.settings._replace(
            look=LOOKS[look], animation=bool(animation), coach=bool(coach), bell=bool(bell)
        )
        return Effect()

    def scene(self) -> Scene:
        return self._form.scene("Settings", "", _CHOICES, "look")
