"""The picture that stands in for the board, and the page of it that is showing."""

from pegwaterloo.control import keys
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.scene import Scene
from pegwaterloo.control.screen import Picture


class Viewer:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._page = 0

    @property
    def _has_more(self) -> bool:
        return self._page + 1 < len(self._picture.pages)

    def keymap(self, behind: Keymap) -> Keymap:
        """The keys of the screen behind still work: they put the picture away first."""
        key = self._picture.key
        shown: tuple[Binding, ...] = (keys.CLOSE,)
        if self._has_more:
            shown = key.called(self._picture.onward), *shown
        return Keymap(shown, (key, *behind.shown, *behind.hidden), behind.manual)

    def turns(self, binding: Binding | None) -> bool:
        """Turn the page, if this key does that."""
        if binding is self._picture.key and self._has_more:
            self._page += 1
            return True
        return False

    def is_closed_by(self, binding: Binding | None) -> bool:
        """Whether this key does no more than put the picture away."""
        return binding in (self._picture.key, keys.CLOSE)

    def over(self, scene: Scene) -> Scene:
        body, message, has_lists = self._picture.pages[self._page]
        lists = scene.lists if has_lists else {}
        return scene._replace(body=body, message=message, lists=lists, is_picture=True)
