"""The keys of peg solitaire, and its help."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.keys import ARROWS, ENTER, Binding, Block, Heading, Manual, Sketch
from pegwaterloo.engine.pegs.arrows import can_fork
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.grid import DIAGONAL, SQUARE, TRIANGULAR, Grid

CHOOSE = Binding(
    ENTER,
    "choose",
    "Choose a peg, or one that can land here. An arrow then jumps it.",
    False,
)
AIM = Binding(ARROWS, "jump", is_spoken=False)
SLANT = Binding(common.SIDEWAYS, "which way", is_spoken=False)
JUMP = Binding(common.SHIFTED, "jump", "Jump at once. H J K L work too.", False)
JUMP_ASLANT = Binding(
    common.KEYPAD,
    "aslant",
    "Jump aslant at once, as on a keypad: 7 up left, 9 up right, 1 down left, 3 down right. "
    "Home, PgUp, End and PgDn do the same.",
    False,
)
VISIT = Binding(
    "tab shift+tab", "next peg", "Visit the pegs that can jump, or a peg's landings.", False
)
PLAN = Binding("p", "plan", "Draw the packages that win from here. Hints then follow them.")

_SHARE = common.SHARE.explained("Share this position's code or, at the end, your result.")
_HINT = common.HINT.explained("Show a good jump. A second time, play it.")
_REWIND = common.REWIND.explained("Go back to the last position known to be winnable.")
_WATCH = common.SOLUTION.explained(
    "Watch the jumps being made, and then make them yourself.", "watch"
)

SWITCH = Binding("space", "peg", "Put a peg in, or take it out. A click does the same.", False)
PLAY = Binding("enter", "play", "Play this position, as a new game with no help so far.")
VACANCY = Binding("v", "vacancy", "Fill every hole but this one.")
FINISH = Binding("f", "finish", "Finish in this hole; a second time, anywhere.")
MARK = Binding("m", "mark", "Add this hole to a figure to finish on, or take it out.")
GRID = Binding("g", "grid", "Change the grid: square, diagonal or triangular.")
FILL = Binding("+ =", "fill", "Put a peg in every hole.")
EMPTY = Binding("-", "empty", "Take every peg out.")
RESHAPE = Binding(".", "cut or add", "Cut this hole out, or add one here.", False)
BOARD = Binding("b", "next board", "Change to the next built-in board.")
CODE = Binding(
    "c :", "type a code", "Type a share code. A code or a picture can also be pasted.", False
)

VARY = Binding("v", "vary", "Open it in the editor, to choose your own vacancy and finish.")
PROBLEMS = Binding("p", "problems", "Open the table of this board's vacancies and finishes.")
GRADE = Binding(common.SIDEWAYS, "grade", "Go to the grade below or above.", False)
DAY = Binding(ARROWS, "day", "Choose today or any day before. h j k l work too.", False)
PLAY_DAY = Binding(ENTER, "play", "Play that day's puzzle.")
EARLIER = Binding("pageup wheel+up", "earlier", "Go to the month before.")
LATER = Binding("pagedown wheel+down", "later", "Go to the month after.")

RULES: tuple[Block, ...] = (
    Heading("Peg solitaire"),
    "A peg jumps over a neighbour into an empty hole, and the neighbour is removed. The goal is "
    "one peg left, in the finish; or a figure: pegs in just the holes of its picture.",
    "",
    Sketch("peg peg hole", "before the jump"),
    Sketch("vacated removed landed", "after it, with its marks"),
    "",
    "A move is one peg's unbroken run of jumps. Par is the fewest moves that win.",
)
_LINES_OF_PLAY = {
    DIAGONAL: ("", "On this board pegs jump diagonally too."),
    TRIANGULAR: ("", "On this board pegs jump along rows and both slants."),
}
_FORKS = "Up and Down take the slant that is open; when both are, Left or Right then picks one.", ""
_TIPS: tuple[Block, ...] = (
    "The finish is marked ( ), and a figure is pictured beside the board. With the coach on and a "
    "peg chosen, + + marks a landing that keeps the win, and - - one that loses it. The coach "
    "says lost only when it has a proof.",
    "",
    "Clear the corners early, and keep the pegs together: a peg left alone is hard to fetch.",
    "",
    "Whatever the coach or the editor tells you in play marks the game as assisted: it sets no "
    "record. With a mouse, drag a peg, or click it and then its landing.",
)
PACKAGES: tuple[Block, ...] = (
    Heading("Packages"),
    "People win the English board in packages. A package clears a block of pegs with the help of "
    "a catalyst: a peg and a hole or two beside the block. The catalyst ends as it began, so you "
    "can plan one block at a time.",
    "",
    "A 3-purge clears a line of three, a 6-purge two rows of three, and an L-purge six in an L. "
    "A jump that is in no package is loose. In a lesson, any order of jumps that does the package "
    "counts.",
)
_EDITOR: tuple[Block, ...] = (
    Heading("The editor"),
    "To copy a wooden board, empty this one, and then put in each peg. The editor says whether the "
    "position can be won, and the best that can be done.",
)
_DRAFTING = common.MOVE, SWITCH, PLAY, common.UNDO, common.REDO, VACANCY, FINISH, MARK, EMPTY
EDITOR_MANUAL = Manual((*_DRAFTING, FILL, RESHAPE, GRID, BOARD, CODE, _SHARE), _EDITOR)

_FIRST = common.MOVE, CHOOSE, common.UNDO, _HINT
_REST = common.REDO, common.NEW, VISIT, JUMP, common.TYPE
_WEIGHTY = (
    common.HINT,
    common.COACH,
    common.WHY,
    PLAN,
    common.REWIND,
    common.SOLUTION,
    common.EDIT,
    common.NEW,
)
LESSON_MANUAL = Manual((*_FIRST, _WATCH, *_REST, _SHARE, common.EDIT), PACKAGES, weighty=_WEIGHTY)


def aslant(grid: Grid) -> tuple[Binding, ...]:
    return () if grid == SQUARE else (JUMP_ASLANT,)


def slant_key(board: Board, jump: Jump) -> str:
    """The digit that makes a jump, if it is drawn aslant."""
    source = board.cells[jump.source]
    over = board.cells[jump.over]
    way = board.grid.way((over.row - source.row, over.column - source.column))
    return next((key for key in "7913" if common.STEPS[key] == way), "")


def game_manual(board: Board) -> Manual:
    slants = _LINES_OF_PLAY.get(board.grid, ())
    forks = _FORKS if can_fork(board) else ()
    bindings = (
        *_FIRST,
        *aslant(board.grid),
        common.COACH,
        common.WHY,
        PLAN,
        *_REST,
        _REWIND,
        common.SOLUTION,
        common.REVIEW,
        _SHARE,
        common.EDIT,
    )
    return Manual(bindings, RULES + slants, (Heading("Tips"), *forks, *_TIPS), _WEIGHTY)
