"""What help says about Waterloo."""

from pegwaterloo.control.manual import Block, Figure, Heading

RULES: tuple[Block, ...] = (
    Heading("Waterloo"),
    "Two armies take turns to bomb a free square. The goal is three of your bombs in a row, a "
    "column or a diagonal. A full field without such a line is a draw.",
    "",
    Figure("player player player", "three of yours: you win"),
    Figure("computer computer player", "two of theirs: block them"),
)
TIPS: tuple[Block, ...] = (
    Heading("Tips"),
    "One bomb that threatens two lines cannot be answered. Against a corner, take the centre.",
    "",
    "The coach shows what each free square leads to with best play. Undo, a hint, the coach or "
    "going back marks the battle as assisted: it stays out of your record.",
)
