"""A list of puzzles, with a preview of the one selected."""

from pegwaterloo.control.pegs.menus import PuzzleMenu
from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.par import PARS
from pegwaterloo.engine.pegs.sharecode import encode
from pegwaterloo.engine.wording import counted
from pegwaterloo.render import chrome, lists
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs import board


def draw(canvas: Canvas, body: Area, menu: PuzzleMenu) -> None:
    chrome.header(canvas, *menu.heading)
    puzzle = menu.puzzle
    both = body.centred(min(body.width - 2, 120 if body.height >= 38 else 76), body.height)
    width = 32 if both.width >= 56 else 17
    items, preview = both.split(width, gap=1)
    lists.draw_items(canvas, items.centred(width, lists.rows_for(menu, body)), menu)
    # One scale for all square grids, so that the preview does not leap about with the selection.
    yardstick = puzzle.board if puzzle.board.triangular else built_in("wiegleb").board
    scale = board.largest_view(yardstick, preview, labelled=False).scale
    view = board.BoardView(puzzle.board, scale, preview, labelled=False)
    view.draw(canvas, puzzle.start, puzzle.finish)
    pegs = counted(puzzle.start.pegs_left, "peg")
    facts = f"{pegs}; finish {puzzle.goal}; par {PARS[encode(puzzle)]}."
    chrome.message(canvas, [(f"{menu.item.about}. {facts}", "text")])
