"""The course: from the first jump to the central game, as data."""

from typing import NamedTuple

from pegwaterloo.engine.pegs.catalogue import built_in
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.pegs.packages import CENTRAL_GAME, Stage, read_package
from pegwaterloo.engine.pegs.position import Position
from pegwaterloo.engine.pegs.puzzle import Puzzle

Part = tuple[str, str, str]  # a package's name, its moves, and what to say of it


class Chapter(NamedTuple):
    """One lesson of the course. Each exercise is a puzzle, made of parts to play in order."""

    title: str
    about: str
    exercises: tuple[tuple[Part, ...], ...] = ()
    has_marks: bool = True


def _drills(name: str, *drills: tuple[str, str]) -> tuple[tuple[Part, ...], ...]:
    return tuple(((name, moves, text),) for moves, text in drills)


def _whole_board(*texts: str) -> tuple[tuple[Part, ...]]:
    parts = zip([*CENTRAL_GAME, ("", "d2-d4")], texts, strict=True)
    return (tuple((name, moves, text) for (name, moves), text in parts),)


_JUMP = _drills(
    "",
    (
        "b4-d4",
        "A peg jumps over its neighbour into an empty hole, and the neighbour goes. Move to b4, "
        "press Enter, and then Right.",
    ),
    (
        "d2-d4 c4-e4",
        "To win, leave one peg, in the hole marked ( ). Tab finds the pegs that can jump, and u "
        "takes a jump back.",
    ),
)
_RUN = _drills(
    "",
    (
        "b4-d4-f4",
        "A peg that lands beside another can jump again. That is a run, and it counts as one move.",
    ),
    (
        "c6-c4-c2-e2-e4-c4",
        "A run can turn corners. Shift with an arrow jumps at once, and so do H J K L.",
    ),
)
_THREE_PURGE = _drills(
    "3-purge",
    (
        "f4-d4 e2-e4 d4-f4",
        "A 3-purge clears a line of three. A catalyst helps: a peg and a hole, across one end. "
        "Jump across, jump along, and jump back.",
    ),
    (
        "e6-e4 c5-e5 e4-e6",
        "The same, on its side. The catalyst ends as it began, so nothing changes but the block.",
    ),
    ("b4-d4 c6-c4 d4-b4", "Upside down. Across, along, and back."),
    ("c2-c4 a3-c3 c4-c2", "Look for the catalyst first. Its peg makes the first jump."),
)
_SIX_PURGE = _drills(
    "6-purge",
    (
        "g3-e3 d3-f3 g5-g3-e3 f5-f3-d3",
        "A 6-purge clears an arm. Jump the corner into the catalyst's hole, and its peg in over "
        "that. Then run the far corner round, and the last peg home.",
    ),
    (
        "c7-c5 c4-c6 e7-c7-c5 e6-c6-c4",
        "The same, in the bottom arm. Corner out, catalyst in, far corner round, last peg home.",
    ),
    ("e1-e3 e4-e2 c1-e1-e3 c2-e2-e4", "Flipped. Start with the corner in line with the catalyst."),
    (
        "a5-c5 b3-b5 a3-a5 c4-c6 a5-c5 c6-c4",
        "This catalyst lies across the arm, with two holes. Jump a5 out, and slide both rows "
        "down. Then the catalyst's peg takes two, there and back.",
    ),
)
_L_PURGE = _drills(
    "L-purge",
    (
        "d3-b3 c1-c3 c4-c2 e1-c1-c3 b3-d3",
        "An L-purge clears six pegs in an L. Jump across the long leg, then corner down and end "
        "up. Run the short leg round, and jump back.",
    ),
    (
        "d3-f3 e1-e3 e4-e2 c1-e1-e3 f3-d3",
        "In a mirror. As in the 3-purge, the catalyst's peg jumps first and last.",
    ),
    ("c4-c2 a3-c3 d3-b3 a5-a3-c3 c2-c4", "On its side. Across, corner, end, round, and back."),
    ("d5-f5 e7-e5 e4-e6 c7-e7-e5 f5-d5", "Upside down. Now you know every package that you need."),
)
_MARKED = _whole_board(
    "Six packages clear the board, clockwise. Begin with a 3-purge, with the centre as the "
    "catalyst's hole.",
    "That opened the right arm. Clear it with a 6-purge, from the corner g3.",
    "A 3-purge, under the centre, opens the bottom arm.",
    "Clear the bottom arm with a 6-purge, from the corner c7.",
    "Clear the left arm with the other 6-purge, whose catalyst has two holes.",
    "An L-purge takes nearly all that is left.",
    "One jump to go.",
)
_NAMED = _whole_board(
    "A 3-purge, to open the right arm.",
    "A 6-purge, in the right arm.",
    "A 3-purge, to open the bottom arm.",
    "A 6-purge, in the bottom arm.",
    "A 6-purge, in the left arm.",
    "An L-purge, at the top.",
    "One jump to go.",
)

ALONE = "alone"  # no lesson, but an ordinary game
COURSE = {
    "jump": Chapter("The jump", "How a peg moves, and how to win", _JUMP),
    "run": Chapter("The run", "Many jumps in one move", _RUN),
    "3-purge": Chapter("The 3-purge", "Clear a line of three", _THREE_PURGE),
    "6-purge": Chapter("The 6-purge", "Clear a whole arm", _SIX_PURGE),
    "l-purge": Chapter("The L-purge", "Clear an L of six", _L_PURGE),
    "english": Chapter("The whole board", "Six packages, each marked as it comes", _MARKED),
    "names": Chapter("By name only", "The same six, with no marks", _NAMED, has_marks=False),
    ALONE: Chapter("On your own", "An ordinary game, with no help"),
}


def laid_out(name: str, exercise: tuple[Part, ...]) -> tuple[Puzzle, list[Stage]]:
    """The board holds just the pegs that the exercise's jumps need."""
    whole = read_package("", " ".join(moves for _, moves, _ in exercise))
    position = start = Position(built_in("english").board, whole.pegs)
    stages = []
    for package_name, moves, _ in exercise:
        stages.append(Stage(read_package(package_name, moves), position))
        position = stages[-1].end
    return Puzzle(name, start, Goal.at(start.board, whole.jumps[-1].landing)), stages


def exercise_names(name: str) -> list[str]:
    """As the store knows them, so each keeps its place in every release."""
    return [f"{name} {number}" for number in range(1, len(COURSE[name].exercises) + 1)]


def all_exercises() -> list[str]:
    return [exercise for name in COURSE for exercise in exercise_names(name)]
