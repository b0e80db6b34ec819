"""The choice of a vacancy and a finish."""

from pegwaterloo.control.pegs.setup import Setup
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs.layout import lay_out
from pegwaterloo.render.pegs.pieces import CURSOR, OPEN


def draw(canvas: Canvas, body: Area, setup: Setup) -> None:
    puzzle = setup.preview
    finishes = possible_finishes(puzzle.start)
    wanted, here = "Vacancy" if setup.wants_vacancy else "Finish", puzzle.board.name(setup.cursor)
    chrome.header(canvas, "Peg solitaire", wanted)
    view, panel, _ = lay_out(puzzle.board, body)
    view.draw(canvas, puzzle.start, brackets=dict.fromkeys(finishes, OPEN) | {setup.cursor: CURSOR})
    view.accept_clicks(canvas)
    note = "Only holes marked {} can be the finish."
    chrome.panel(canvas, panel, [(wanted, here)], [(note, "quiet")])
    if not finishes:
        chrome.message(canvas, [("Warning: this start can never end with one peg.", "bad")])
    elif setup.wants_vacancy:
        chrome.message(canvas, [("Which hole shall start empty?", "text")])
    elif setup.cursor in finishes:
        chrome.message(canvas, [("Where shall the last peg stand?", "text")])
    else:
        chrome.message(canvas, [(f"Warning: this start can never end in {here}.", "bad")])
