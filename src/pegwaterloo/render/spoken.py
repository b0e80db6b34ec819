"""A scene as lines to be listened to: short, the news first, and no pictures."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pegwaterloo.control.events import Stop
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.scene import (
    Battlefield,
    Diagram,
    Facts,
    Listing,
    Message,
    Month,
    PegTable,
    Row,
    Scene,
    Scores,
)
from pegwaterloo.control.sentences import spoken
from pegwaterloo.engine.waterloo.field import EMPTY, ROWS
from pegwaterloo.engine.wording import capitalised, listed, sentence

_PAGE = 20
_FLAGS = {"slip": "the slip", "why": "where the reason shows"}


def arrival(scene: Scene) -> Iterator[str]:
    """All that someone needs who has just come to a screen."""
    yield sentence(", ".join(filter(None, (scene.section, scene.title))) or "Main menu")
    match scene.body:
        case PegTable() | Battlefield() as body:
            yield scene.news
            yield _facts(body.facts if isinstance(body, PegTable) else ())
            yield from aside(scene)
            yield said(scene.message)
        case Listing() | Month() | Scores():
            yield from overview(scene)
    yield prompt(scene)


def aside(scene: Scene) -> list[str]:
    """What stands beside the board."""
    match scene.body:
        case PegTable(diagram, notes=notes, text=text):
            return [said(notes), spoken(text), _figure(diagram), *_groups(diagram)]
        case Battlefield(notes=notes):
            return [said(notes)]
    return []


def said(message: Message) -> str:
    ends = ((spoken(text).strip(), ":" if tone == "quiet" else ".") for text, tone in message)
    line = " ".join(text if text[-1] in ".!?" else text + end for text, end in ends if text)
    return line.replace(" on +", " on plus").replace(" on -", " on minus")  # signs go unspoken


def prompt(scene: Scene) -> str:
    words = [binding.word for binding in scene.keys if binding.is_spoken and binding.word != "quit"]
    choices = [*_to_type(scene), *words[:4], "help"]
    return f"Type {listed(choices, 'or')}."


def is_in_play(scene: Scene) -> bool:
    """Whether it has keys for pointing at a board or a list."""
    return any(not binding.is_spoken for binding in scene.keys)


def _to_type(scene: Scene) -> list[str]:
    if scene.asks_for and is_in_play(scene):
        return [scene.asks_for, "board", "moves"]
    match scene.body:
        case PegTable() | Battlefield():
            return ["board", "list", "a move's number"] if move_targets(scene) else ["board"]
        case Listing(is_form=True):
            return ["a number to change that line"]
        case Month():
            return ["a day's number"]
    return ["a number"] if rows_of(scene) else []


def rows_of(scene: Scene) -> Sequence[Row]:
    """Those that a number chooses, from 1."""
    match scene.body:
        case Listing(rows):
            return rows
        case Scores(lists=lists):
            return [row for rows in lists.values() for row in rows]
    return ()


def overview(scene: Scene) -> Iterator[str]:
    """The board, a row to a line; or the lines of a menu."""
    match scene.body:
        case PegTable(diagram, facts=facts):
            yield _facts(facts)
            yield from _peg_rows(diagram)
            yield _figure(diagram)
            yield from _groups(diagram)
        case Battlefield() as body:
            for row in ROWS:
                yield sentence("; ".join(_square(body, square) for square in row))
        case Listing(rows, selected):
            yield from _numbered(rows, 1, selected - selected % _PAGE)
        case Scores(totals, lists):
            yield from (f"{name}: {line}." for name, line in totals)
            first = 1
            for heading, rows in lists.items():
                yield f"{heading}{'' if rows else ': none yet'}."
                yield from _numbered(rows, first)
                first += len(rows)
        case Month(days, selected, _, facts):
            won = [
                f"{day.day}{' with help' * (mark == '+')}"
                for day, (mark, tone) in days.items()
                if tone == "good"
            ]
            yield f"{selected:%B} {selected.year}. {_facts(facts)}"
            yield f"Won: {listed(won)}." * bool(won)
            yield said(scene.message)


def move_lists(scene: Scene) -> Iterator[str]:
    lists = scene.lists
    for heading, entries in lists.items():
        yield f"{heading}{'' if entries else ': nothing yet'}."
        for number, entry in enumerate(entries, 1):
            flags = [_FLAGS[flag] for flag in entry.flag.split()]
            yield f"{number}. {', '.join(filter(None, (entry.who, entry.text, *flags)))}."


def move_targets(scene: Scene) -> list[Stop]:
    """Those of the moves that a number goes to, in a review."""
    lists = scene.lists
    active = max(lists.values(), key=lambda each: any(e.is_selected for e in each), default=())
    return [] if is_in_play(scene) else [entry.target for entry in active if entry.target]


def legal_moves(scene: Scene) -> str:
    match scene.body:
        case PegTable(diagram):
            moves = list(map(diagram.position.board.jump_name, diagram.position.jumps()))
        case Battlefield(field, tags=tags):
            free = [] if field.is_over else field.free
            moves = [f"{s + 1}, {tags[s][0]}" if s in tags else str(s + 1) for s in free]
        case _:
            moves = []
    return f"You can play {'; '.join(moves)}." if moves else "There is no move to play."


def guide(scene: Scene, manual: Manual) -> Iterator[str]:
    yield from (b for b in manual.rules if isinstance(b, str))
    yield prompt(scene).replace(" or help.", ", or one of these words.")
    if isinstance(scene.body, PegTable | Battlefield):
        yield "board: The position, a row to a line."
        yield "moves: The moves that can be played."
        yield "list: The moves that were played." * bool(scene.lists)
    else:
        yield "list: Say this page again."
    described = {key.word for key in manual.keys}
    bindings = [*manual.keys, *(key for key in scene.keys if key.word not in described)]
    yield from (
        f"{key.word}: {key.help or sentence(key.label)}" for key in bindings if key.is_spoken
    )


def _facts(facts: Facts) -> str:
    return " ".join(f"{label}: {value}." for label, value in facts)


def _numbered(rows: Sequence[Row], first: int, skipped: int = 0) -> Iterator[str]:
    page = rows[skipped : skipped + _PAGE]
    for number, row in enumerate(page, first + skipped):
        yield f"{number}. {row.label.rstrip('.')}{f', {row.status}' * bool(row.status)}."
    if len(page) < len(rows):
        yield f"They run from {first} to {first + len(rows) - 1}."


def _peg_rows(diagram: Diagram) -> Iterator[str]:
    position, board = diagram.position, diagram.position.board
    for row, holes in groupby(board.holes, lambda hole: board.cells[hole].row):
        names = {board.name(hole): position.has_peg(hole) for hole in holes}
        pegs, empty = (
            [name for name in names if names[name] == is_full] for is_full in (True, False)
        )
        span = f"{min(names)} to {max(names)}" if len(names) > 1 else min(names)
        is_unbroken = ord(max(names)[0]) - ord(min(names)[0]) + 1 == len(names)
        if not is_unbroken:
            span = listed(list(names))
        if not pegs or not empty:
            state = "full" if pegs else "empty"
        elif len(pegs) <= len(empty):
            state = f"{'pegs' if pegs[1:] else 'a peg'} in {listed(pegs)}"
        else:
            state = f"full but for {listed(empty)}"
        yield f"Row {row + 1}, {span}: {state}."


def _figure(diagram: Diagram) -> str:
    names = list(map(diagram.position.board.name, diagram.finish))
    return f"The figure: {listed(names)}." if names[1:] else ""


def _groups(diagram: Diagram) -> list[str]:
    name = diagram.position.board.name
    return [
        f"{f'Block {group.signs[0]}, ' * group.signs[0].isdigit()}{capitalised(group.name)}: "
        f"{listed(list(map(name, group.holes)))}."
        for group in diagram.groups
        if group.name and group.holes
    ]


def _square(scene: Battlefield, square: int) -> str:
    side, fuse = scene.field.at(square), scene.field.fuse(square)
    if side == EMPTY:
        return f"square {square + 1} is free"
    owner = {"You": "yours", "Computer": "the computer's"}.get(
        name := scene.armies[side], f"{name}'s"
    )
    return f"square {square + 1} is {owner}" + f", with a fuse of {fuse}" * bool(fuse)
