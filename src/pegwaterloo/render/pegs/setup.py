"""The choice of a vacancy and a finish."""

from pegwaterloo.control.pegs.setup import Setup
from pegwaterloo.engine.pegs.position_class import possible_finishes
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas
from pegwaterloo.render.pegs.board import CURSOR, OPEN
from pegwaterloo.render.pegs.game import lay_out


def draw(canvas: Canvas, body: Area, setup: Setup) -> None:
    puzzle = setup.preview
    finishes = possible_finishes(puzzle.start)
    wanted, here = "Vacancy" if setup.wants_vacancy else "Finish", puzzle.board.name(setup.cursor)
    chrome.header(canvas, "Peg solitaire", wanted)
    view, place, panel = lay_out(puzzle.board, body)
    brackets = dict.fromkeys(finishes, OPEN) | {setup.cursor: CURSOR}
    view.draw(canvas, place, puzzle.start, brackets=brackets)
    view.accept_clicks(canvas, place)
    below = chrome.figures(canvas, panel, [(wanted, here)])
    note = "Only holes marked {} can be the finish."
    chrome.paragraphs(canvas, panel, below + 1, [(note, "quiet")])
    if not finishes:
        chrome.message(canvas, [("Warning: this start can never end with one peg.", "bad")])
    elif setup.wants_vacancy:
        chrome.message(canvas, [("Which hole shall start empty?", "text")])
    elif setup.cursor in finishes:
        chrome.message(canvas, [("Where shall the last peg stand?", "text")])
    else:
        chrome.message(canvas, [(f"Warning: the position's class rules out {here}.", "bad")])
