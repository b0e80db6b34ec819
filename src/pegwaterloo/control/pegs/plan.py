"""A plan as maps of numbered blocks."""

from pegwaterloo.control.pegs import keys
from pegwaterloo.control.pegs.coach import Opinion
from pegwaterloo.control.pegs.game import PegGame
from pegwaterloo.control.scene import Diagram, Group, Mark, PegTable
from pegwaterloo.engine.pegs.board import Cell
from pegwaterloo.engine.pegs.packages import BLOCK_SIGNS, Stage, in_maps

_MOST_LISTED = 5  # steps, on the full screen


def shown(game: PegGame, opinion: Opinion, number: int) -> PegTable:
    maps, board = in_maps(opinion.plan), game.puzzle.board
    stages = maps[number]
    blocks = [stage.package for stage in stages if stage.package.name]
    groups = [
        Group(block.name, board.holes_in(block.block), f"{sign} ", "warm" if at % 2 else "note")
        for at, (sign, block) in enumerate(zip(BLOCK_SIGNS, blocks, strict=False))
    ]
    loose = [stage.package.jumps[0] for stage in stages[len(blocks) :]]
    ends = (hole for jump in loose[:1] for hole in (jump.source, jump.landing))
    marks: dict[Cell, Mark] = {board.cells[hole]: "hint" for hole in ends}
    position = stages[0].start if number else game.position
    diagram = Diagram(position, game.puzzle.goal.holes, {}, marks, groups)
    return PegTable(diagram, board.cells[game.cursor], [], text=_words(game, maps, number))


def _words(game: PegGame, maps: list[list[Stage]], number: int) -> str:
    stages = maps[number]
    blocks = sum(bool(stage.package.name) for stage in stages)
    steps = [f"clear the {'blocks in order' if blocks > 1 else 'block'}"] * bool(blocks)
    steps += [f"jump {_steps(game, stages[blocks:])}"] * bool(stages[blocks:])
    heading = f"Map {number + 1} of {len(maps)}" if maps[1:] else "The plan"
    words = f"{heading}: {', then '.join(steps)}."
    if later := [stage for each in maps[number + 1 :] for stage in each]:
        words += f" After that: {_steps(game, later)}."
        words += f" {game.context.press(keys.PLAN)} for their map."
    return words


def _steps(game: PegGame, stages: list[Stage]) -> str:
    jump_name = game.puzzle.board.jump_name
    names = [stage.package.name or jump_name(stage.package.jumps[0]) for stage in stages]
    if len(names) > _MOST_LISTED and not game.context.is_plain:
        names[_MOST_LISTED - 1 :] = [f"and {len(names) - _MOST_LISTED + 1} more"]
    return ", ".join(names)
