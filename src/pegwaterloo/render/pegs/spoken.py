"""A peg board, as lines to be listened to."""

from collections.abc import Iterator
from itertools import groupby

from pegwaterloo.control.pegs.scene import PegTable
from pegwaterloo.control.scene import Diagram, Group
from pegwaterloo.control.sentences import spoken
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import capitalised, listed
from pegwaterloo.render.phrases import said, told


def summary(table: PegTable) -> str:
    return told(table.facts)


def aside(table: PegTable) -> list[str]:
    return [said(table.notes), spoken(table.text), _figure(table.diagram), *_groups(table.diagram)]


def overview(table: PegTable) -> list[str]:
    diagram = table.diagram
    return [told(table.facts), *_peg_rows(diagram), _figure(diagram), *_groups(diagram)]


def legal_moves(table: PegTable) -> list[str]:
    position = table.diagram.position
    return [position.board.jump_name(jump) for jump in position.jumps()]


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
    lines = []
    for group in diagram.groups:
        if group.name and group.holes:
            sign = group.signs[0]
            line = f"{capitalised(group.name)}: {_holes_of(group, diagram.position)}."
            lines.append(f"Block {sign}, {line}" if sign.isdigit() else line)
    return lines


def _holes_of(group: Group, position: Position) -> str:
    """Where a group's signs tell its pegs from its empty holes, so do its words."""
    name = position.board.name
    pegs = [name(hole) for hole in group.holes if position.has_peg(hole)]
    empty = [name(hole) for hole in group.holes if not position.has_peg(hole)]
    on_peg, on_hole = group.signs[0], group.signs[1]
    if on_hole in (on_peg, " ") or not pegs or not empty:
        return listed([name(hole) for hole in group.holes])
    return f"{'pegs' if len(pegs) > 1 else 'a peg'} in {listed(pegs)}, with {listed(empty)} empty"
