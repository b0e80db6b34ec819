"""A plan as maps of numbered blocks."""

from pegwaterloo.control.pegs import keys
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.pegs.scene import PegTable
from pegwaterloo.control.scene import Diagram, Drawing, Group, Mark
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.pegs.board import Board, Cell
from pegwaterloo.engine.pegs.packages import BLOCK_SIGNS, Stage, in_maps

_MOST_LISTED = 5  # steps, on the full screen


def maps(game: PegGame, plan: list[Stage]) -> list[Drawing]:
    every_map = in_maps(plan)
    return [_map(game, every_map, number) for number in range(len(every_map))]


def _map(game: PegGame, every_map: list[list[Stage]], number: int) -> Drawing:
    board = game.puzzle.board
    stages = every_map[number]
    blocks = [stage.package for stage in stages if stage.package.name]
    groups = [
        Group(block.name, board.holes_in(block.block), f"{sign} ", "warm" if at % 2 else "note")
        for at, (sign, block) in enumerate(zip(BLOCK_SIGNS, blocks, strict=False))
    ]
    marks: dict[Cell, Mark] = {}
    if len(blocks) < len(stages):
        source, _, landing = stages[len(blocks)].package.jumps[0]
        marks = {board.cells[source]: "hint", board.cells[landing]: "hint"}
    position = stages[0].start if number else game.position
    diagram = Diagram(position, game.puzzle.goal.holes, {}, marks, groups)
    table = PegTable(diagram, board.cells[game.cursor], [], text=_words(board, every_map, number))
    return Drawing(table, has_lists=False)


def _words(board: Board, every_map: list[list[Stage]], number: int) -> Words:
    stages = every_map[number]
    blocks = sum(bool(stage.package.name) for stage in stages)
    parts: list[Words] = [
        f"Map {number + 1} of {len(every_map)}:" if every_map[1:] else "The plan:"
    ]
    if blocks:
        clear = f"clear the {'blocks in order' if blocks > 1 else 'block'}"
        parts.append(f"{clear}, then" if stages[blocks:] else f"{clear}.")
    if stages[blocks:]:
        parts += "jump", _steps(board, stages[blocks:])
    if later := [stage for each in every_map[number + 1 :] for stage in each]:
        parts += "After that:", _steps(board, later), press(keys.PLAN, "for their map.")
    return joined(*parts)


def _steps(board: Board, stages: list[Stage]) -> Words:
    names = [stage.package.name or board.jump_name(stage.package.jumps[0]) for stage in stages]
    few = names
    if len(names) > _MOST_LISTED:
        few = [*names[: _MOST_LISTED - 1], f"and {len(names) - _MOST_LISTED + 1} more"]
    return Worded(", ".join(few) + ".", ", ".join(names) + ".")
