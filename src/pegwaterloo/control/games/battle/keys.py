"""The keys of Waterloo, and its help."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.keys import DIGITS, Binding, Block, Heading, Manual, Sketch

SQUARE = Binding(DIGITS, "bomb", "Bomb the square with that digit.", False)
BEGIN = Binding("enter", "begin", "Begin the battle.")

_RULES: tuple[Block, ...] = (
    Heading("Waterloo"),
    "Two armies take turns to bomb a free square. The goal is three of your bombs in a row, a "
    "column or a diagonal. A full field without such a line is a draw.",
    "",
    Sketch("player player player", "three of yours: you win"),
    Sketch("computer computer player", "two of theirs: block them"),
)
_COACH = (
    "The coach shows what each free square leads to with best play. Undo, or any help in play, "
    "marks the battle as assisted: it stays out of your record."
)
_TIPS: tuple[Block, ...] = (
    Heading("Tips"),
    "One bomb that threatens two lines cannot be answered. Against a corner, take the centre.",
    "",
    _COACH,
)

_FUSE_RULES: tuple[Block, ...] = (
    Heading("Waterloo with fuses"),
    "The goal is still three bombs in a row, but an army has only three. When it lays a fourth, "
    "its oldest goes off and frees that square. Only then do lines count.",
    "",
    "A fuse has one length for each bomb that its army can lay until it goes off. The bomb that "
    "goes next is marked going.",
    "",
    "The same position a third time, with the same fuses and side to move, is a draw.",
)
_FUSE_TIPS: tuple[Block, ...] = (
    Heading("Tips"),
    "Only an army's two newest bombs can be part of its next line. Whoever starts can force a "
    "win, even against the Emperor, but not from every square.",
    "",
    _COACH,
)

_FIRST = SQUARE, common.MOVE, common.BOMB, common.UNDO, common.HINT, common.COACH
_KEYS = (
    *_FIRST,
    common.REDO,
    common.NEW,
    common.WHY,
    common.REWIND,
    common.TYPE,
    common.REVIEW,
    common.SHARE,
)
_WEIGHTY = common.HINT, common.COACH, common.WHY, common.REWIND, common.UNDO, common.NEW
MANUAL = Manual(_KEYS, _RULES, _TIPS, _WEIGHTY)
FUSE_MANUAL = Manual(_KEYS, _FUSE_RULES, _FUSE_TIPS, _WEIGHTY)
