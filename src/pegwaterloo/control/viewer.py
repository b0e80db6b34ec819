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
    def _next_chapter(self) -> int | None:
        return next((page for page in self._picture.chapters if page > self._page), None)

    def keymap(self, behind: Keymap) -> Keymap:
        """The keys of the screen behind still work: they put the picture away first."""
        key = self._picture.key
        shown: list[Binding] = []
        if len(self._picture.pages) > 1:
            shown += keys.STEP_BACK, keys.STEP
        if self._next_chapter is not None:
            shown.append(key.called(self._picture.onward))
        return Keymap((*shown, keys.CLOSE), (key, *behind.shown, *behind.hidden), behind.manual)

    def turns(self, binding: Binding | None) -> bool:
        """Turn the page, if this key does that."""
        last = len(self._picture.pages) - 1
        if binding is keys.STEP and last:
            self._page = min(self._page + 1, last)
        elif binding is keys.STEP_BACK and last:
            self._page = max(self._page - 1, 0)
        elif binding is self._picture.key and self._next_chapter is not None:
            self._page = self._next_chapter
        else:
            return False
        return True

    def is_closed_by(self, binding: Binding | None) -> bool:
        """Whether this key does no more than put the picture away."""
        return binding in (self._picture.key, keys.CLOSE)

    def over(self, scene: Scene) -> Scene:
        body, message, lists = self._picture.pages[self._page]
        lists = scene.lists if lists is None else lists
        return scene._replace(body=body, message=message, lists=lists, is_picture=True)
