"""A list of puzzles, with a preview of the one selected."""

from pegwaterloo.control.pegs.menus import PuzzleMenu
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.par import PARS
from pegwaterloo.engine.pegs.position import Puzzle
from pegwaterloo.engine.pegs.sharecode import encode
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome, lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import board

_BAR = 10


def draw(canvas: Canvas, body: Area, menu: PuzzleMenu) -> None:
    chrome.header(canvas, *menu.heading)
    puzzle = menu.puzzle
    left, preview = beside_preview(body, 32 if body.width >= 58 else 17)
    rows = lists.rows_for(menu, body)
    bars = menu.bars if left.holds(32, rows + len(menu.bars) + 1) else {}
    left = left.centred(left.width, rows + len(bars) + bool(bars))
    lists.draw_items(canvas, left._replace(height=rows), menu)
    for y, (name, (done, of)) in enumerate(bars.items(), left.y + rows + 1):
        canvas.put(left.x + 2, y, name, "quiet")
        canvas.put(left.x + 12, y, "·" * _BAR, "quiet")
        canvas.put(left.x + 12, y, "▄" * (done * _BAR // of), "good")
        canvas.put(left.right - 9, y, f"{done:2} of {of}")
    draw_preview(canvas, preview, puzzle)
    pegs = counted(puzzle.start.pegs_left, "peg")
    facts = f"{pegs}; finish {puzzle.goal}; par {PARS[encode(puzzle)]}."
    chrome.message(canvas, [(f"{menu.item.about}. {facts}", "text")])


def beside_preview(body: Area, width: int) -> tuple[Area, Area]:
    both = body.centred(min(body.width - 2, 120 if body.height >= 38 else 76), body.height)
    return both.split(width, gap=1)


def draw_preview(canvas: Canvas, area: Area, puzzle: Puzzle) -> None:
    # One scale for all square grids, so that the preview does not leap about with the selection.
    yardstick = puzzle.board if puzzle.board.triangular else built_in("wiegleb").board
    scale = board.largest_view(yardstick, area, labelled=False).scale
    view = board.BoardView(puzzle.board, scale, area, labelled=False)
    view.draw(canvas, puzzle.start, puzzle.finish)
