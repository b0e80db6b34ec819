"""A peg board, as lines to be listened to."""

from collections.abc import Iterator

from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import Diagram, Group
from pegwaterloo.control.sentences import spoken
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import capitalised, listed
from pegwaterloo.render.phrases import said, told

NAMES_ARE_MOVES = False
_SIGNS = {"+": "On plus, ", "-": "On minus, "}  # for a name that begins with a count
QUESTIONS = "row 3, column c, or in play a hole such as d4: What is there."


def summary(scene: PegScene) -> str:
    return told(scene.facts)


def aside(scene: PegScene) -> list[str]:
    return [said(scene.notes), spoken(scene.text), _figure(scene.diagram), *groups(scene.diagram)]


def overview(scene: PegScene) -> list[str]:
    diagram = scene.diagram
    return [told(scene.facts), *_peg_rows(diagram.position), _figure(diagram), *groups(diagram)]


def legal_moves(scene: PegScene) -> list[str]:
    position = scene.diagram.position
    return [position.board.jump_name(jump) for jump in position.jumps()]


def about_place(scene: PegScene, name: str) -> str:
    position = scene.diagram.position
    board = position.board
    hole = board.hole(name)
    words = f"{name} is empty."
    if position.has_peg(hole):
        landings = [board.name(jump.landing) for jump in position.jumps_from(hole)]
        reach = f"can jump to {listed(landings, 'or')}" if landings else "cannot jump"
        words = f"{name} has a peg, which {reach}."
    finish = scene.diagram.finish
    if hole in finish:
        words += " It is in the figure." if len(finish) > 1 else " It is the finish."
    return words


def about_part(scene: PegScene, kind: str, name: str) -> str:
    position = scene.diagram.position
    holes = _lines(position, kind).get(name)
    if not holes:
        rows = list(_lines(position, "row"))
        columns = sorted(_lines(position, "column"))
        raise InputError(
            f"ask for row {rows[0]} to {rows[-1]}, or column {columns[0]} to {columns[-1]}"
        )
    return _about_line(position, f"{capitalised(kind)} {name}", holes)


def _lines(position: Position, kind: str) -> dict[str, list[int]]:
    """The holes of each row by its number, or of each column by its letter."""
    lines: dict[str, list[int]] = {}
    for hole in position.board.holes:
        name = position.board.name(hole)
        if line := {"row": name[1:], "column": name[0]}.get(kind):
            lines.setdefault(line, []).append(hole)
    return lines


def _peg_rows(position: Position) -> Iterator[str]:
    for number, holes in _lines(position, "row").items():
        yield _about_line(position, f"Row {number}", holes)


def _about_line(position: Position, heading: str, holes: list[int]) -> str:
    """It names the pegs or the empty holes: whichever the whole board has fewer of."""
    board = position.board
    names = [board.name(hole) for hole in holes]
    pegs = [board.name(hole) for hole in holes if position.has_peg(hole)]
    empty = [name for name in names if name not in pegs]
    first = board.cells[holes[0]]
    last = board.cells[holes[-1]]
    is_unbroken = last.row - first.row + last.column - first.column + 1 == len(holes)
    span = f"{first.name} to {last.name}" if is_unbroken and holes[1:] else listed(names)
    if not pegs or not empty:
        state = "full" if pegs else "empty"
    elif 2 * position.pegs_left <= len(board.holes):
        state = f"{'pegs' if pegs[1:] else 'a peg'} in {listed(pegs)}"
    else:
        state = f"full but for {listed(empty)}"
    return f"{heading}, {span}: {state}."


def _figure(diagram: Diagram) -> str:
    names = list(map(diagram.position.board.name, diagram.finish))
    return f"The figure: {listed(names)}." if names[1:] else ""


def groups(diagram: Diagram) -> list[str]:
    lines = []
    for group in diagram.groups:
        if group.name and group.holes:
            sign = group.signs[0]
            line = f"{capitalised(group.name)}: {_holes_of(group, diagram.position)}."
            lead = f"Block {sign}, " if sign.isdigit() else _SIGNS.get(sign, "")
            lines.append(lead + line if group.name[0].isdigit() or sign.isdigit() else line)
    return lines


def _holes_of(group: Group, position: Position) -> str:
    """Its holes. Pegs are told from empty ones where its signs do that, or they are counted."""
    name = position.board.name
    pegs = [name(hole) for hole in group.holes if position.has_peg(hole)]
    empty = [name(hole) for hole in group.holes if not position.has_peg(hole)]
    on_peg, on_hole = group.signs[0], group.signs[1]
    is_counted = group.name[0].isdigit()
    if (on_hole in (on_peg, " ") and not is_counted) or not pegs or not empty:
        return listed([name(hole) for hole in group.holes])
    return f"{'pegs' if len(pegs) > 1 else 'a peg'} in {listed(pegs)}, with {listed(empty)} empty"
