"""The keys of the campaign, and its help."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.keys import Binding, Block, Heading, Manual

SQUARE = Binding(
    common.DIGITS,
    "bomb",
    "Bomb that square of the field in play. Where any field is allowed, a first digit chooses one.",
    False,
)
_WHY = common.WHY.explained("Show what your worst slip gave away.")
_REWIND = common.REWIND.explained("Go back to before your worst slip.")

RULES: tuple[Block, ...] = (
    Heading("The campaign"),
    "There are nine fields. Three bombs in a row take a field, and three fields in a row win.",
    "",
    "The square that you bomb sends the enemy to the field in the same place: square 3 sends him "
    "to field 3. Fields and squares are both numbered 1 to 9, from the top left.",
    "",
    "A field that is taken or full is closed, and an army sent there may bomb any open field. "
    "A full field that nobody took counts for neither army. With no line and no open field, the "
    "campaign is drawn.",
)
_TIPS: tuple[Block, ...] = (
    Heading("Tips"),
    "Look at where a bomb sends him before you look at what it takes. A free choice of field is a "
    "gift, and the middle field lies on four lines.",
    "",
    "The coach says won, drawn or lost only with a proof. Otherwise it gives an estimate, from -1 "
    "to +1. Undo, or any help in play, marks the campaign as assisted.",
)
_AIMING = SQUARE, common.MOVE, common.BOMB, common.UNDO, common.HINT
_MORE = (
    common.COACH,
    common.REDO,
    common.NEW,
    _WHY,
    _REWIND,
    common.TYPE,
    common.REVIEW,
    common.SHARE,
)
_WEIGHTY = common.HINT, common.COACH, common.WHY, common.REWIND, common.UNDO, common.NEW
MANUAL = Manual(_AIMING + _MORE, RULES, _TIPS, _WEIGHTY)
LESSON_MANUAL = Manual(
    (*_AIMING, common.NEW, common.TYPE), RULES, weighty=(common.HINT, common.NEW)
)
