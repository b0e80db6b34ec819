"""A plan as a picture: each map of numbered blocks, and after it a page for each of its steps."""

from itertools import product

from pegwaterloo.control.games.pegs import diagrams, keys
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.scene import Diagram, Drawing, Group, ListedMove, Lists, Tone
from pegwaterloo.control.screen import Picture
from pegwaterloo.control.sentences import Worded, Words, joined, press, spoken
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.packages import BLOCK_SIGNS, Map, Package, Stage, in_maps
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.wording import counted, listed

_BLOCK_TONES: tuple[Tone, ...] = "note", "warm", "hint", "good"  # four colours do for any map
_MOST_NAMED = 3  # loose jumps in a map's sentence; the list has them all


def picture(goal: Goal, position: Position, plan: list[Stage]) -> Picture:
    """It starts from the board as it is, so a package that is under way comes before any map."""
    pages: list[Drawing] = []
    if plan[0].start != position:
        pages.append(_under_way(plan[0], position, goal, has_sequel=len(plan) > 1))
        plan = plan[1:]
    maps = in_maps(plan) if plan else []
    chapters = []
    for number, each in enumerate(maps, 1):
        heading = f"Map {number} of {len(maps)}" if len(maps) > 1 else "The plan"
        words = _map_words(goal.board, each, heading)
        if each is not maps[-1]:
            words = joined(words, Worded("", spoken(press(keys.PLAN, "for the next map."))))
        tones = _tones(each.blocks)
        chapters.append(len(pages))
        diagram = _map(each, tones, goal, each is maps[-1])
        pages.append(_page(diagram, words, {heading: _listed(each, tones, None)}))
        for stage in each.stages:
            step = f"Step {plan.index(stage) + 1} of {len(plan)}"
            if stage in each.blocks:
                step += f", block {each.blocks.index(stage) + 1}"
            lists = {heading: _listed(each, tones, stage)}
            pages.append(_page(_step(stage, goal), _step_words(step, stage), lists))
    return Picture(pages, keys.PLAN, chapters, "next map")


def _under_way(stage: Stage, position: Position, goal: Goal, has_sequel: bool) -> Drawing:
    board = position.board
    package = stage.package
    rest = stage.rest_from(position)
    groups = diagrams.package_groups(board, package) if package.is_purge else []
    diagram = Diagram(
        position, goal.holes, marks=diagrams.hint_marks(board, rest[0]), groups=groups
    )
    words: Words = f"Finish the {package.name}: {' '.join(write_moves(board, rest))}."
    if has_sequel:
        words = joined(words, press(keys.PLAN, "for the rest."))
    return _page(diagram, words, {"Under way": [ListedMove(0, package.name, is_selected=True)]})


def _page(diagram: Diagram, words: Words, lists: Lists) -> Drawing:
    board = diagram.position.board
    facts = [("Pegs", str(diagram.position.pegs_left))]
    table = PegScene(diagram, board.cells[board.middle], facts, is_plan=True)
    return Drawing(table, [(words, "text")], lists)


def _listed(each: Map, tones: list[Tone], selected: Stage | None) -> list[ListedMove]:
    """A map's steps. A block has its number and its colour, and any other step has neither."""
    steps = []
    for stage in each.stages:
        package = stage.package
        name = package.name or stage.start.board.jump_name(package.jumps[0])
        step = ListedMove(0, name, is_selected=stage is selected)
        if stage in each.blocks:
            at = each.blocks.index(stage)
            step = step._replace(number=at + 1, tone=tones[at], is_legend=True)
        steps.append(step)
    return steps


def _map(each: Map, tones: list[Tone], goal: Goal, is_last: bool) -> Diagram:
    board = goal.board
    if not each.blocks:
        first = each.lead[0]
        return Diagram(
            first.start, goal.holes, marks=diagrams.hint_marks(board, first.package.jumps[0])
        )
    groups = [
        Group(
            stage.package.name,
            board.holes_in(stage.package.block),
            f"{sign} ",
            tone,
            is_listed=True,
        )
        for sign, stage, tone in zip(BLOCK_SIGNS, each.blocks, tones, strict=False)
    ]
    start = each.blocks[0].start
    if is_last and each.rest:
        groups.append(Group("keep", _kept(each), "K ", "quiet"))
    return Diagram(start, goal.holes, groups=groups)


def _kept(each: Map) -> list[int]:
    """The pegs that the loose jumps at the end of the plan need."""
    brought = Package.of("", [stage.package.jumps[0] for stage in each.rest]).pegs
    return each.rest[0].start.board.holes_in(brought)


def _tones(blocks: list[Stage]) -> list[Tone]:
    """The first colouring in which blocks that touch differ."""
    touching = [
        (one, other)
        for other in range(len(blocks))
        for one in range(other)
        if _touch(blocks[one], blocks[other])
    ]
    colourings = product(_BLOCK_TONES, repeat=len(blocks))
    return list(next(each for each in colourings if all(each[a] != each[b] for a, b in touching)))


def _touch(one: Stage, other: Stage) -> bool:
    board = one.start.board
    cells, others = (
        [board.cells[h] for h in board.holes_in(s.package.block)] for s in (one, other)
    )
    return any(abs(a.row - b.row) + abs(a.column - b.column) == 1 for a in cells for b in others)


def _step(stage: Stage, goal: Goal) -> Diagram:
    package = stage.package
    if package.is_purge:
        return Diagram(stage.start, goal.holes, groups=diagrams.package_groups(goal.board, package))
    return Diagram(stage.start, goal.holes, marks=diagrams.hint_marks(goal.board, package.jumps[0]))


def _step_words(step: str, stage: Stage) -> str:
    moves = " ".join(write_moves(stage.start.board, stage.package.jumps))
    return f"{step}, {stage.package.name or 'a loose jump'}: {moves}."


def _map_words(board: Board, each: Map, heading: str) -> Words:
    if not each.blocks and each.lead[0].package.name:
        return f"{heading}: {listed([f'the {stage.package.name}' for stage in each.lead])}."
    parts = []
    if each.lead:
        parts.append(_jumps_words(board, each.lead))
    if each.blocks:
        parts.append("clear the blocks in order" if len(each.blocks) > 1 else "clear the block")
    if each.rest:
        parts.append(_jumps_words(board, each.rest))
    return f"{heading}: {', then '.join(parts)}."


def _jumps_words(board: Board, stages: list[Stage]) -> str:
    if len(stages) > _MOST_NAMED:
        return f"make {counted(len(stages), 'loose jump')}"
    return f"jump {listed([board.jump_name(stage.package.jumps[0]) for stage in stages])}"
