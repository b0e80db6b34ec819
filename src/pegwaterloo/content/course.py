"""The course: from the first jump to planning a whole board, as data."""

from itertools import pairwise
from typing import NamedTuple

from pegwaterloo.content.backward import Ending, LongWayBack
from pegwaterloo.content.campaign_exercises import EXERCISES, CampaignExercise
from pegwaterloo.content.clearing import Clearing, Recital
from pegwaterloo.content.peg_exercises import Part, PegExercise, Script, Spot
from pegwaterloo.content.triangle_exercises import Opening, TriangleWin, WayHome
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.packages import ACROSS, ALONG, ELL, THREE
from pegwaterloo.engine.pegs.standard import standard_game


class Lesson(NamedTuple):
    """One lesson of the course."""

    title: str
    about: str
    exercises: tuple[PegExercise | CampaignExercise, ...] = ()
    kind: str = "lesson"  # of game, in which its exercises are played


def _shown(name: str, moves: str, text: str, keys: str = "") -> Script:
    return Script(Part(name, moves, text), is_guided=True, keys=keys)


def _unguided(name: str, moves: str, text: str, keys: str = "") -> Script:
    return Script(Part(name, moves, text), keys=keys)


_JUMP = (
    _shown(
        "",
        "b4-d4",
        "A peg jumps over the next peg, into the empty hole beyond. The peg that it passed is "
        "removed. Jump b4-d4.",
        "Move to b4 with the arrows, press Enter, and then Right.",
    ),
    _unguided(
        "",
        "d2-d4 c4-e4",
        "You win with one peg left, in the finish: here, e4. Jump d2-d4, and then c4-e4.",
        "The finish is marked ( ). Tab finds the pegs that can jump, and u undoes.",
    ),
)
_RUN = (
    _shown(
        "",
        "b4-d4-f4",
        "A peg that has just jumped may jump again. That is a run, and it counts as one move. "
        "Jump b4-d4-f4.",
    ),
    _shown(
        "",
        "c6-c4-c2-e2-e4-c4",
        "A run can turn corners. Take five pegs with one: c6-c4-c2-e2-e4-c4.",
        "Shift with an arrow jumps at once.",
    ),
)
_THREE_PURGE = (
    _shown(
        THREE,
        "f4-d4 e2-e4 d4-f4",
        "A package is a few jumps that clear a block of pegs. A 3-purge clears three in a line. "
        "The peg in f4 helps, and comes home: f4-d4, e2-e4, d4-f4.",
    ),
    _shown(
        THREE,
        "e6-e4 c5-e5 e4-e6",
        "The helping peg and its hole are the catalyst. They flank one end of the line. Jump "
        "across it, along it, and back: e6-e4, c5-e5, e4-e6.",
    ),
    _unguided(
        THREE,
        "b4-d4 c6-c4 d4-b4",
        "Jump the catalyst's peg across the line. Jump the far end of the line into the gap. "
        "Then jump the catalyst's peg back.",
    ),
    _unguided(THREE, "c2-c4 a3-c3 c4-c2", "Once more: across, along, and back."),
)
_SIX_PURGE = (
    _shown(
        ALONG,
        "g3-e3 d3-f3 g5-g3-e3 f5-f3-d3",
        "A 6-purge clears an arm. In the 6-purge along, the catalyst is in line with one side of "
        "the arm. Jump g3-e3, d3-f3, g5-g3-e3, f5-f3-d3.",
    ),
    _shown(
        ALONG,
        "c7-c5 c4-c6 e7-c7-c5 e6-c6-c4",
        "Jump the near corner out, c7-c5, and the catalyst in, c4-c6. Run the far corner round, "
        "e7-c7-c5, and the last peg home, e6-c6-c4.",
    ),
    _unguided(
        ALONG,
        "e1-e3 e4-e2 c1-e1-e3 c2-e2-e4",
        "Start with the corner in line with the catalyst. Corner out, catalyst in, far corner "
        "round, last peg home.",
    ),
    _shown(
        ACROSS,
        "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4",
        "In the 6-purge across, the catalyst crosses the arm's mouth: a peg and two holes. Jump "
        "a5-c5, b3-b5, a3-a5, c4-c6, a5-c5, c6-c4.",
    ),
    _shown(
        ACROSS,
        "e7-e5 c6-e6 c7-e7 d5-f5 e7-e5 f5-d5",
        "Corner out, e7-e5. Slide both rows, c6-e6 and c7-e7. Catalyst over, d5-f5. Corner out "
        "again, e7-e5, and catalyst back, f5-d5.",
    ),
    _unguided(
        ACROSS,
        "g3-e3 f5-f3 g5-g3 e4-e2 g3-e3 e2-e4",
        "Start with g3. Corner out, slide both rows, catalyst over, corner out again, catalyst "
        "back.",
    ),
)
_L_PURGE = (
    _shown(
        ELL,
        "d3-b3 c1-c3 c4-c2 e1-c1-c3 b3-d3",
        "An L-purge clears six pegs in an L. Its catalyst flanks the long leg. Jump d3-b3, c1-c3, "
        "c4-c2, e1-c1-c3, b3-d3.",
    ),
    _shown(
        ELL,
        "d3-f3 e1-e3 e4-e2 c1-e1-e3 f3-d3",
        "Catalyst across, d3-f3. Corner in, e1-e3. Long end in, e4-e2. Run the short end round, "
        "c1-e1-e3. Catalyst back, f3-d3.",
    ),
    _unguided(
        ELL,
        "c4-c2 a3-c3 d3-b3 a5-a3-c3 c2-c4",
        "This L has its corner in a3. Catalyst across, corner in, long end in, short end round, "
        "catalyst back.",
    ),
    _unguided(
        ELL,
        "d5-f5 e7-e5 e4-e6 c7-e7-e5 f5-d5",
        "Once more, with the corner in e7. Then you know all four packages.",
    ),
)
CENTRAL_GAME = (
    Part(
        THREE,
        "f4-d4 e2-e4 d4-f4",
        "Six packages and one jump clear the whole board. Begin with a 3-purge, from f4: across, "
        "along, and back.",
    ),
    Part(
        ALONG,
        "g3-e3 d3-f3 g5-g3-e3 f5-f3-d3",
        "Clear the right arm with a 6-purge along, from g3. Corner out, catalyst in, far corner "
        "round, last peg home.",
    ),
    Part(THREE, "e6-e4 c5-e5 e4-e6", "A 3-purge, from e6, opens the bottom arm."),
    Part(ALONG, "c7-c5 c4-c6 e7-c7-c5 e6-c6-c4", "Clear that arm with a 6-purge along, from c7."),
    Part(
        ACROSS,
        "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4",
        "Now a 6-purge across, from a5. Corner out, slide both rows, catalyst over, corner out "
        "again, catalyst back.",
    ),
    Part(
        ELL,
        "d3-b3 c1-c3 c4-c2 e1-c1-c3 b3-d3",
        "An L-purge, from d3. Catalyst across, corner in, long end in, short end round, catalyst "
        "back.",
    ),
    Part("", "d2-d4", "A jump that is in no package is a loose jump. One is left: d2-d4."),
)
_SPOT = (
    Spot(
        THREE,
        "  o**/  ooo/ooooooo/ooooooo/o**oooo/  *o*/  *o*",
        "Find a 3-purge, and make it. Look for three pegs in a line, with a peg on one side of an "
        "end and a hole on the other.",
    ),
    Spot(
        THREE,
        "  o*o/  o*o/**oo*o*/*o*o***/*oooo**/  **o/  ***",
        "There are many lines of three here, but only one has a catalyst. Make its 3-purge.",
    ),
    Spot(
        ALONG,
        "  *oo/  o**/**oo*oo/**ooo*o/**o*ooo/  ooo/  ***",
        "Make a 6-purge along. Look for two rows of three, with a hole and then a peg in line "
        "with one side.",
    ),
    Spot(
        ACROSS,
        "  oo*/  **o/***oooo/****oo*/***ooo*/  *oo/  ooo",
        "Make a 6-purge across. Its block need not be an arm. Look for a peg and then two holes, "
        "across the block's mouth.",
    ),
    Spot(
        ELL,
        "  oo*/  o*o/*oo*ooo/ooo**oo/oo***oo/  ***/  ***",
        "Make an L-purge. Look for legs of four and three, with a peg and a hole on either side "
        "of the long leg's third peg.",
    ),
    Spot("", "  **o/  **o/oo*o***/oo*oo**/**ooo**/  o**/  o**", "Any package will do. Make one."),
)
_PLAN = (
    Clearing(
        "c3",
        "Choose each package yourself, and one loose jump, to leave one peg in c3. Clear the "
        "arms early, and keep pegs near them as catalysts.",
    ),
    Clearing(
        "c1",
        "From the corner c1 back to c1, by packages and one loose jump. Before each, ask what "
        "will clear the pegs that it leaves.",
    ),
    Clearing("d3", "From d3 back to d3. This time, do not keep the loose jump for the end."),
    Clearing("c2", "From c2 back to c2. This time open with the loose jump; then packages."),
)
_BACKWARD = (
    Ending(
        "  ooo/  ooo/*oooooo/******o/****ooo/  ooo/  ooo",
        "d4",
        "Clear all the others by packages. A kept peg may help as a catalyst.",
    ),
    Ending(
        "  ***/  *oo/oo***oo/oo**ooo/ooo*ooo/  o*o/  ooo",
        "c3",
        "Part the others into blocks, and find a catalyst for each.",
    ),
    Ending(
        "  ooo/  ***/******o/**o*o*o/**o*o*o/  ooo/  ooo",
        "d3",
        "Ask which block can go last, with only those two to help.",
    ),
    Clearing("c3", "Find the block that goes last, and work back from it to the first.", "f3"),
    LongWayBack("No other jump ends in d2. Four jumps are loose, so pegs may leave and return."),
)
_TRIANGLE = (
    Opening("e5", "Done. Learn this position: all 12 outer holes lead to it."),
    Opening("b2", "Done: the same position."),
    Opening("a3", "Done: the same again. Now for the way home."),
    WayHome(is_guided=True),
    WayHome(is_guided=False),
    TriangleWin("e5", "Now from memory: opening, shuttle, loop, fetch, crown."),
    TriangleWin("a1", "A new corner. The method turns with the board, and any win will do."),
    TriangleWin("b5", "Beside a corner. After the opening, see which way the position is turned."),
    TriangleWin("c3", "The middle of a side. Win this, and you can win from any outer hole."),
)

ALONE = "alone"  # no lesson, but an ordinary game
ALONE_GAME = "pegs", "english", sharecode.encode(standard_game("english"))  # kind, name and start
COURSE = {
    "jump": Lesson("The jump", "How a peg moves, and how to win", _JUMP),
    "run": Lesson("The run", "Many jumps in one move", _RUN),
    "3-purge": Lesson("The 3-purge", "Clear a line of three", _THREE_PURGE),
    "6-purge": Lesson("The 6-purges", "Two ways to clear a whole arm", _SIX_PURGE),
    "l-purge": Lesson("The L-purge", "Clear an L of six", _L_PURGE),
    "english": Lesson(
        "The whole board", "Six packages, each marked as it comes", (Script(*CENTRAL_GAME),)
    ),
    "names": Lesson("By name only", "The whole board, with no marks", (Recital(CENTRAL_GAME),)),
    ALONE: Lesson("On your own", "An ordinary game, with no help"),
    "spot": Lesson("Spot a package", "Find the block and its catalyst yourself", _SPOT),
    "plan": Lesson("Plan a board", "Four new starts, and you choose each package", _PLAN),
    "backward": Lesson("Plan backward", "Choose the last jump first", _BACKWARD),
    "triangle": Lesson("The triangle", "A method for the 15-hole board", _TRIANGLE),
    "campaign": Lesson("The campaign", "Waterloo on nine fields", EXERCISES, "drill"),
}
LESSONS_BY_BOARD = {
    "english": [name for name in COURSE if name not in ("jump", "triangle", "campaign")],
    "triangle": ["triangle"],
}
NEXT_LESSON = dict(pairwise(name for name in COURSE if COURSE[name].kind == "lesson"))


def exercise_names(name: str) -> list[str]:
    """A lesson's exercises as the store knows them. Each keeps its place in every release."""
    return [f"{name} {number}" for number in range(1, len(COURSE[name].exercises) + 1)]
