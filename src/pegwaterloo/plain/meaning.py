"""What a line of input means on the screen in front."""

import re
from collections.abc import Hashable

from pegwaterloo.control import keys
from pegwaterloo.control.events import Click, Event, Paste, Press
from pegwaterloo.control.game_lines import is_line
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.scene import Listing, Month, Scene
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.wording import quoted
from pegwaterloo.render import spoken

_SYNONYMS = {"exit": "quit", "h": "help", "?": "help"}


def tidied(line: str) -> str:
    word = " ".join(line.lower().replace("\ufeff", "").split())
    return _SYNONYMS.get(word, word)


def is_named(binding: Binding, word: str) -> bool:
    return binding.is_spoken and word in (binding.word, binding.label, binding.cap.lower())


def _binding_named(word: str, keymap: Keymap) -> Binding | None:
    return next((key for key in keymap.shown + keymap.hidden if is_named(key, word)), None)


def word_to_spell_out(word: str, keymap: Keymap) -> str:
    """For a lone letter that would assist or restart the game, its word. Else nothing."""
    binding = _binding_named(word, keymap) if len(word) == 1 else None
    if binding and keymap.manual and binding.original in keymap.manual.weighty:
        return binding.word
    return ""


def is_choice(word: str, keymap: Keymap, scene: Scene) -> bool:
    """Whether it names a key or an item, even one that does nothing now."""
    known = keymap.manual.keys if keymap.manual else ()
    if any(binding.is_spoken and word == binding.word for binding in known):
        return True
    try:
        return not isinstance(events(word, keymap, scene)[-1], Paste)
    except InputError:
        return False


def events(word: str, keymap: Keymap, scene: Scene) -> list[Event]:
    """The events that a line stands for. Any before the last only move a selection."""
    if binding := _binding_named(word, keymap):
        return [_press(binding)]
    manual = keymap.manual
    if manual and any(binding.is_spoken and word == binding.word for binding in manual.keys):
        raise InputError(f"{word} does nothing now")
    targets = _targets(scene)
    if word in targets:
        return [Click(targets[word])]
    verb, _, item = word.partition(" ")
    binding = _binding_named(verb, keymap)
    if binding in spoken.keys_for_items(scene) and binding and item in targets:
        return [*_selecting(scene, targets[item]), _press(binding)]
    if re.fullmatch(r"move \d+", word) and (moves := len(spoken.move_targets(scene))):
        raise InputError(f"the moves run from 1 to {moves}")
    if keys.PASTE in keymap.hidden and (spoken.voice_of(scene) or _opens_something(word)):
        return [Paste(word, is_typed=True)]
    raise InputError(f"that is no choice here: {quoted(word)}")


def _press(binding: Binding) -> Press:
    return Press(binding.original, binding.keys.partition(" ")[0])


def _opens_something(word: str) -> bool:
    """A menu is given no other text, since a mistyped word could pass for a board's picture."""
    return word.startswith("vary ") or is_line(word) or sharecode.find(word) is not None


def is_meant_as_code(word: str) -> bool:
    """A code has digits, even in its first group, which a word with a number after it has not."""
    first = word.partition(" ")[0]
    is_group = len(first) > 3 and any(map(str.isdigit, first))
    return is_group and "," not in word and sharecode.resembles_code(word)


def _selecting(scene: Scene, row: Hashable) -> list[Press]:
    assert isinstance(scene.body, Listing)
    assert isinstance(row, int)
    distance = row - scene.body.selected
    return [Press(keys.SELECT, "down" if distance > 0 else "up")] * abs(distance)


def _targets(scene: Scene) -> dict[str, Hashable]:
    """What a click would carry, by the number or the name that is typed for it."""
    if isinstance(month := scene.body, Month):
        return {str(day.day): day.day for day in month.days if day <= month.today}
    rows = spoken.rows_of(scene)
    targets = dict(scene.body.unlisted) if isinstance(scene.body, Listing) else {}
    for number, at in enumerate(spoken.in_spoken_order(rows), 1):
        targets[str(number)] = at
        targets.setdefault(rows[at].label.lower().rstrip("."), at)
    for number, stop in enumerate(spoken.move_targets(scene), 1):
        targets[f"move {number}"] = stop
        if not (
            spoken.is_in_play(scene) or scene.is_picture
        ):  # there a bare number may be a square
            targets[str(number)] = stop
    return targets
