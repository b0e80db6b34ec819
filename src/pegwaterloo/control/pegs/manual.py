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
    "alone is hard to fetch.",
    "",
    "With the coach on and a peg chosen, +o+ marks a landing that keeps the win and -o- one that "
    "loses it. The coach says lost only when it has a proof.",
    "",
    "A hint, the coach, going back or the solution marks the game as assisted: it sets no record. "
    "With a mouse, click a peg and then its landing hole.",
)
