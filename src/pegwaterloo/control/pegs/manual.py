"""What help says about peg solitaire."""

from pegwaterloo.control.manual import Block, Figure, Heading

RULES: tuple[Block, ...] = (
    Heading("Peg solitaire"),
    "A peg jumps over a neighbour, up, down, left or right, into an empty hole. The peg that it "
    "jumped over is removed.",
    "",
    Figure("peg peg hole", "before the jump"),
    Figure("vacated removed landed", "after it, with its marks"),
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
TIPS: tuple[Block, ...] = (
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
PACKAGES: tuple[Block, ...] = (
    Heading("Packages"),
    "People win the English board in packages. A package clears a block of pegs with the help of "
    "a catalyst: a peg and a hole or two beside the block, marked ~ ~. The catalyst ends as it "
    "began, so you can plan one block at a time.",
    "",
    "A 3-purge clears a line of three, a 6-purge two rows of three, and an L-purge six in an L. "
    "In a lesson, any order of jumps that does the package counts.",
)
EDITOR: tuple[Block, ...] = (
    Heading("The editor"),
    "To copy a wooden board, press - to empty this one, and then put in each peg. The panel says "
    "whether the position can be won, and the best that can be done.",
    "",
    "You can paste a share code, or a picture of a board with * for a peg and o for a hole.",
)
