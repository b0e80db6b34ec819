"""The keys of peg solitaire, and its help."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.keys import ARROWS, ENTER, Binding, Block, Heading, Manual, Sketch

CHOOSE = Binding(ENTER, "choose", "Choose a peg, let it go, or land it here. Space works too.")
AIM = Binding(ARROWS, "jump", "With a peg chosen, jump that way.")
SLANT = Binding(common.SIDEWAYS, "which way", "Pick one of two slanting jumps.")
JUMP = Binding(common.SHIFTED, "jump", "Jump at once. Where the terminal lacks it, use H J K L.")
VISIT = Binding("tab shift+tab", "next peg", "Visit the pegs that can jump, or a peg's landings.")
LET_GO = Binding("esc", "let go", "Let go of the chosen peg.")
SHARE = Binding("x", "share", "Share this position's code or, at the end, your result.")
EDIT = Binding("e", "edit", "Open this position in the editor. In mid-game that counts as help.")

HINT = Binding("i", "hint", "Mark a good jump, even in a lost game. Press again to play it.")
REWIND = Binding("b", "rewind", "Go back to the last position known to be winnable.")
SOLUTION = Binding("s", "solution", "Show the shortest win known, or the way to the fewest pegs.")
CANCEL = Binding("esc", "cancel", "Stop waiting for the solver.")
CLIMB = Binding(ENTER, "next puzzle", "After a win on the ladder, go up a rung.")

WATCH = Binding("s", "watch", "Watch the package being played, and then play it yourself.")
NUDGE = Binding("i", "hint", "Mark the package's next jump. Press again to play it.")
GO_ON = Binding(ENTER, "go on", "After an exercise, go on to the next.")

SWITCH = Binding("space", "peg", "Put a peg in, or take it out. A click does the same.")
PLAY = Binding("enter", "play", "Play this position, as a new game with no help so far.")
FILL = Binding("+ =", "fill", "Put a peg in every hole.")
EMPTY = Binding("-", "empty", "Take every peg out.")
FINISH = Binding("f", "finish", "Finish here; pressed again, anywhere. The finish can be dragged.")
RESHAPE = Binding(".", "cut or add", "Cut this hole out of a square-grid board, or add one here.")
BOARD = Binding("b", "board", "Change to the next built-in board.")
SHARE_DRAFT = Binding("x", "share", "Share this position's code.")
CODE = Binding("c", "type a code", "Type a share code. A code or a picture can also be pasted.")
LETTER = Binding(common.LETTERS, "type", "Type the code, q included.")
OPEN_CODE = Binding("enter", "open", "Open the code that you typed.")
DROP_CODE = Binding("esc", "cancel", "Stop typing the code.")

VARY = Binding("v", "vacancy and finish", "Choose your own vacancy and finish.")
PICK = Binding(ENTER, "choose", "Choose the hole under the cursor.")
ANYWHERE = Binding("a", "anywhere", "Let the last peg finish in any hole.")
GRADE = Binding(common.SIDEWAYS, "grade", "Go to the grade below or above.")
DAY = Binding(ARROWS, "day", "Choose today or any day before. h j k l work too.")
PLAY_DAY = Binding(ENTER, "play", "Play that day's puzzle.")
EARLIER = Binding("pageup wheel+up", "month before", "Go to the month before.")
LATER = Binding("pagedown wheel+down", "after", "Go to the month after.")

_RULES: tuple[Block, ...] = (
    Heading("Peg solitaire"),
    "A peg jumps over a neighbour, up, down, left or right, into an empty hole. The peg that it "
    "jumped over is removed.",
    "",
    Sketch("peg peg hole", "before the jump"),
    Sketch("vacated removed landed", "after it, with its marks"),
    "",
    "The goal is one peg left, in the finish, which is marked ( ). One peg anywhere else is a near "
    "miss.",
    "",
    "A move is one peg's unbroken run of jumps, however long. Par is the fewest moves that win; "
    "where that is not proved, it is marked as the best known.",
    "",
    "On the triangle, pegs jump along rows and both slants. Up and Down take the slant that is "
    "open; when both are, Left or Right then picks one.",
)
_TIPS: tuple[Block, ...] = (
    Heading("Tips"),
    "Clear the corners and the ends of the arms early, and keep the pegs together: a peg left "
    "alone is hard to fetch. Learn to win, on the title screen, teaches the whole English game.",
    "",
    "With the coach on and a peg chosen, +o+ marks a landing that keeps the win and -o- one that "
    "loses it. The coach says lost only when it has a proof.",
    "",
    "A hint, the coach, going back, the solution or the editor marks the game as assisted: it sets "
    "no record. With a mouse, click a peg and then its landing hole.",
)
_PACKAGES: tuple[Block, ...] = (
    Heading("Packages"),
    "People win the English board in packages. A package clears a block of pegs with the help of "
    "a catalyst: a peg and a hole or two beside the block, marked ~ ~. The catalyst ends as it "
    "began, so you can plan one block at a time.",
    "",
    "A 3-purge clears a line of three, a 6-purge two rows of three, and an L-purge six in an L. "
    "In a lesson, any order of jumps that does the package counts.",
)
_EDITOR: tuple[Block, ...] = (
    Heading("The editor"),
    "To copy a wooden board, press - to empty this one, and then put in each peg. The panel says "
    "whether the position can be won, and the best that can be done.",
    "",
    "You can paste a share code, or a picture of a board with * for a peg and o for a hole.",
)

_HISTORY = *common.playback(True), common.UNDO, common.REDO, common.NEW
_BY_HAND = common.MOVE, CHOOSE, AIM, SLANT, JUMP, VISIT, LET_GO, SHARE, EDIT
_DRAFTING = common.MOVE, SWITCH, PLAY, FILL, EMPTY, FINISH, RESHAPE, BOARD, common.UNDO, common.REDO
GAME_MANUAL = Manual(
    (*_HISTORY, common.COACH, *_BY_HAND, HINT, REWIND, SOLUTION, CANCEL, CLIMB), _RULES, _TIPS
)
LESSON_MANUAL = Manual((*_HISTORY, *_BY_HAND, WATCH, NUDGE, GO_ON), _PACKAGES)
EDITOR_MANUAL = Manual((*_DRAFTING, SHARE_DRAFT, CODE, LETTER, OPEN_CODE, DROP_CODE), _EDITOR)
