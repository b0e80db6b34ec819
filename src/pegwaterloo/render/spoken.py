"""A scene as lines to be listened to: short, the news first, and no pictures."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pegwaterloo.control.events import Stop
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.keys import BACK, NEXT, OPEN, QUIT, Binding, Manual
from pegwaterloo.control.scene import Diagram, Listing, Month, Row, Scene, Scores
from pegwaterloo.engine.wording import listed, sentence
from pegwaterloo.render import games
from pegwaterloo.render.games import Voice
from pegwaterloo.render.pegs.spoken import groups as peg_groups
from pegwaterloo.render.phrases import said, told

END_OF_PART = "\f"  # stands between the parts of a long menu
_PAGE = 20
_FLAGS = {"slip": "a slip", "why": "where the reason shows"}


def voice_of(scene: Scene) -> Voice[Any] | None:
    return games.voice_of(scene.body)


def arrival(scene: Scene) -> Iterator[str]:
    """All that someone needs who has just come to a screen."""
    yield sentence(", ".join(filter(None, (scene.section, scene.title))) or "Main menu")
    if voice := voice_of(scene):
        yield scene.news
        yield voice.summary(scene.body)
        yield from _numbered([Row(line) for line in scene.listed], 1)
        yield from aside(scene)
        yield said(scene.message)
        if scene.is_picture:
            yield way_on(scene)
    else:
        yield from overview(scene)
    yield prompt(scene)


def aside(scene: Scene) -> list[str]:
    """What stands beside the board."""
    voice = voice_of(scene)
    return voice.aside(scene.body) if voice else []


def picture(scene: Scene) -> list[str]:
    """A plan's sentence leads to its blocks. A reason's speaks of its marks, so it follows them."""
    if isinstance(scene.body, PegScene) and scene.body.is_plan:
        return [said(scene.message), *aside(scene)]
    return [*aside(scene), said(scene.message)]


def way_on(scene: Scene) -> str:
    """What Enter does on a page, if anything."""
    onward = next((key for key in scene.keys if key.original is NEXT), None)
    if not onward:
        return ""
    is_named = onward.label not in ("go on", "what next")
    return f"Type {NEXT.word} {f'for {onward.label}' if is_named else 'to go on'}."


def prompt(scene: Scene) -> str:
    return f"Type {listed([*_choices(scene), 'help'], 'or')}."


def _choices(scene: Scene) -> list[str]:
    words = [binding.word for binding in scene.keys if binding.is_spoken and binding is not QUIT]
    return [*_to_type(scene), *words[:4]]


def is_in_play(scene: Scene) -> bool:
    """Whether it has keys for pointing at a board or a list."""
    return any(not binding.is_spoken for binding in scene.keys)


def _to_type(scene: Scene) -> list[str]:
    if scene.asks_for and is_in_play(scene):
        return [scene.asks_for, "board", "list" if scene.listed else "moves"]
    if voice_of(scene):
        is_browsed = move_targets(scene) and not scene.is_picture
        return ["board", "list", "a move's number"] if is_browsed else ["board"]
    match scene.body:
        case Listing(is_form=True):
            return ["a number to change that line"]
        case Month():
            return ["a day's number"]
    return ["a number"] if rows_of(scene) else []


def rows_of(scene: Scene) -> Sequence[Row]:
    """The rows that a number or a name chooses."""
    match scene.body:
        case Listing(rows):
            return rows
        case Scores(lists=lists):
            return [row for rows in lists.values() for row in rows]
    return ()


def in_spoken_order(rows: Sequence[Row]) -> list[int]:
    """The rows' places on the screen, in the order of their numbers."""
    return sorted(range(len(rows)), key=lambda at: rows[at].order)


def keys_for_items(scene: Scene) -> list[Binding]:
    """A menu's keys that act on its selected item, so that an item can be named after them."""
    if not isinstance(scene.body, Listing) or OPEN not in scene.keys:
        return []
    return [key for key in scene.keys if key.is_spoken and key not in (BACK, QUIT)]


def overview(scene: Scene) -> Iterator[str]:
    """The board, a row to a line; or the lines of a menu."""
    match scene.body:
        case Listing(rows, selected):
            yield from _menu(rows, selected)
            yield _about_menu(scene, rows, selected)
            if isinstance(scene.body.ornament, Diagram):
                yield from peg_groups(scene.body.ornament)
        case Scores(totals, lists):
            yield from (f"{name}: {line}." for name, line in totals)
            yield from _score_lists(lists)
        case Month() as month:
            yield f"{month.selected:%B} {month.selected.year}. {told(month.facts)}"
            won = [
                f"{day.day} with help" if mark == "+" else str(day.day)
                for day, (mark, tone) in month.days.items()
                if tone == "good"
            ]
            if won:
                yield f"Won: {listed(won)}."
            yield said(scene.message)
    if voice := voice_of(scene):
        yield from voice.overview(scene.body)


def move_lists(scene: Scene) -> Iterator[str]:
    yield from _numbered([Row(line) for line in scene.listed], 1)
    if scene.played is not None:
        yield "Played." if scene.played else "Played: nothing yet."
        yield from (f"{number}. {words}" for number, words in enumerate(scene.played, 1))
        return
    for heading, entries in scene.lists.items():
        yield f"{heading}{'' if entries else ': nothing yet'}."
        for place, entry in enumerate(entries, 1):
            number = place if entry.target else entry.number  # a review's are gone to by number
            flags = [_FLAGS[flag] for flag in entry.flag.split()]
            words = ", ".join(filter(None, (entry.who, entry.text, *flags)))
            yield f"{number}. {words}." if number else f"{words}."


def move_targets(scene: Scene) -> list[Stop]:
    """Where each move's number goes, in a review."""
    active = max(
        scene.lists.values(), key=lambda each: any(e.is_selected for e in each), default=()
    )
    return [entry.target for entry in active if entry.target]


def legal_moves(scene: Scene) -> str:
    voice = voice_of(scene)
    moves = voice.legal_moves(scene.body) if voice else []
    return f"You can play {'; '.join(moves)}." if moves else "There is no move to play."


def guide(scene: Scene, manual: Manual) -> Iterator[str]:
    yield from (block for block in manual.rules if isinstance(block, str))
    yield f"Type {', '.join(_choices(scene))}, or one of these words."
    if voice := voice_of(scene):
        yield "board: The position, a row to a line."
        yield voice.QUESTIONS
        yield "moves: The moves that can be played."
        if scene.lists or scene.played is not None:
            yield "list: The moves that were played."
        if move_targets(scene):
            yield "move 3: Go to that move."
    else:
        yield "list: Say this page again."
    for key in keys_for_items(scene):
        yield f"{key.word} 2: Do that to the item with this number, or name."
    yield "repeat: Say the last reply again."
    yield "more: The next part of a long reply."
    described = {key.word for key in manual.keys}
    for key in [*manual.keys, *(key for key in scene.keys if key.word not in described)]:
        if key.is_spoken:
            yield f"{key.word}: {key.help or sentence(key.label)}"


def _menu(rows: Sequence[Row], selected: int) -> Iterator[str]:
    """A long one starts with the part that is selected, and goes round."""
    order = in_spoken_order(rows)
    starts = list(range(0, len(rows), _PAGE))
    first = order.index(selected) // _PAGE
    if len(starts) > 1:
        yield f"They run from 1 to {len(rows)}: type a number."
    for part, start in enumerate(starts[first:] + starts[:first]):
        if part:
            yield END_OF_PART
        yield from _numbered([rows[at] for at in order[start : start + _PAGE]], start + 1)


def _about_menu(scene: Scene, rows: Sequence[Row], selected: int) -> str:
    """A menu's message. An ordinary one is about the selected item, which is therefore named."""
    message = said(scene.message)
    is_about_item = message and scene.message[0][1] == "text" and len(rows) > 1
    return sentence(f"{rows[selected].label.rstrip('.')}: {message}") if is_about_item else message


def _score_lists(lists: Mapping[str, Sequence[Row]]) -> Iterator[str]:
    """Each part has some of each list, so that a long one does not bury the other."""
    for start in range(0, max(1, *map(len, lists.values())), _PAGE):
        if start:
            yield END_OF_PART
        first = 1
        for heading, rows in lists.items():
            page = rows[start : start + _PAGE]
            if page or not start:
                yield f"{heading}{'' if rows else ': none yet'}."
            yield from _numbered(page, first + start)
            first += len(rows)


def _numbered(rows: Sequence[Row], first: int) -> Iterator[str]:
    for number, row in enumerate(rows, first):
        label = row.label.rstrip(".")
        yield f"{number}. {label}, {row.status}." if row.status else f"{number}. {label}."
