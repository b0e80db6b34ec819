"""Which holes --vacancy, --finish and --moves name: by our names, a file's, or bare numbers."""

from typing import NamedTuple

from pegwaterloo.cli.arguments import Options
from pegwaterloo.cli.notices import tell
from pegwaterloo.cli.sources import Source, blaming, from_file
from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.move_reader import read_named
from pegwaterloo.engine.pegs.notation.naming import FileNames, Naming, NamingPair, agreed, by_cell
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_goal, with_vacancy
from pegwaterloo.engine.wording import listed


class Setting(NamedTuple):
    """The puzzle and the moves that the options ask for, and the names to answer in."""

    puzzle: Puzzle
    played: list[Jump]
    naming: Naming  # for the text of the answer
    note: str = ""  # which naming was taken, when it is not ours
    warning: str = ""


def setting_from(options: Options, named: Puzzle | None) -> tuple[Setting, str]:
    """The setting for a named puzzle, or else for the board file, and that file's legend.

    Any warning goes to standard error.
    """
    source = Source(named) if named else from_file(options.board or "", options)
    setting = _settled(source, options)
    if setting.warning:
        tell(setting.warning)
    legend = source.reading.legend if source.reading else ""
    return setting, legend


def _settled(source: Source, options: Options) -> Setting:
    """The one meaning of all the holes that are named. Anything else is refused."""
    board = source.puzzle.board
    names = source.reading.names if source.reading else FileNames(board)
    if options.own_labels and not (names.labelled or names.numbered):
        cause = names.doubt or "this board comes with no labels and no numbering"
        raise InputError(f"--own-labels: {cause}")
    choice, (puzzle, played) = agreed(names.choices(), lambda c: _under(c, source, options))
    notes = []
    if not (board.is_numbered or _holds_without_numbers(choice, source, options)):
        notes.append(f"Bare numbers were taken to name holes {choice.about}.")
    if options.own_labels:
        notes.append(f"Holes are named {choice.theirs.about}.")
        return Setting(puzzle, played, choice.theirs, " ".join(notes))
    if _moves_by(choice.ours, puzzle, options) is None:
        notes.append(f"The moves were read {choice.theirs.about}.")
    if any(choice.ours.holes.get(name) != hole for name, hole in choice.theirs.holes.items()):
        notes.append("This answer counts from the top left; --own-labels uses the file's names.")
    warning = _warning(choice, names, puzzle, played, options)
    return Setting(puzzle, played, by_cell(board), " ".join(notes), warning)


def _under(choice: NamingPair, source: Source, options: Options) -> tuple[Puzzle, list[Jump]]:
    """The puzzle and the moves, if bare numbers mean this."""
    naming = choice.theirs if options.own_labels else choice.ours
    puzzle = source.puzzle
    reading = source.reading
    stated = None
    if reading and reading.has_finish and options.finish is None:
        with blaming(source.name):
            stated = reading.goal_by(choice.theirs)
        puzzle = puzzle._replace(goal=stated)
    if options.vacancy is not None:
        with blaming("--vacancy"):
            puzzle = with_vacancy(puzzle, naming.hole(options.vacancy))
    if options.finish is not None:
        with blaming("--finish"):
            puzzle = with_goal(puzzle, naming.goal(options.finish))
    elif stated:
        puzzle = with_goal(puzzle, stated)
    try:
        return puzzle, read_named(puzzle.start, options.moves or "", naming)
    except InputError as error:
        if naming.holes == choice.theirs.holes:
            raise
        our_error = error
    try:
        return puzzle, read_named(puzzle.start, options.moves or "", choice.theirs)
    except InputError as error:
        if str(error) == str(our_error):
            raise
        raise InputError(f"{our_error}; and {choice.theirs.about}, {error}") from None


def _holds_without_numbers(choice: NamingPair, source: Source, options: Options) -> bool:
    def lettered(naming: Naming) -> Naming:
        return naming._replace(holes={n: h for n, h in naming.holes.items() if not n.isdigit()})

    try:
        _under(NamingPair("", lettered(choice.ours), lettered(choice.theirs)), source, options)
    except InputError:
        return False
    return True


def _moves_by(naming: Naming, puzzle: Puzzle, options: Options) -> list[Jump] | None:
    try:
        return read_named(puzzle.start, options.moves or "", naming)
    except InputError:
        return None


def _warning(
    choice: NamingPair, names: FileNames, puzzle: Puzzle, played: list[Jump], options: Options
) -> str:
    """A warning of any options that were read in our names, and would differ in the file's."""
    holes = {"--vacancy": options.vacancy, "--finish": options.finish}
    if names.doubt and (played or set(holes.values()) - {None, "any"}):
        return f"holes are named from a1 at the top left, not as in the file: {names.doubt}"
    doubtful = [option for option, text in holes.items() if text and _differs(choice, text)]
    if _moves_by(choice.theirs, puzzle, options) not in (None, played):
        doubtful.append("--moves")
    if not doubtful:
        return ""
    return (
        f"the program's own names were taken for {listed(doubtful)}; "
        "the file's mean other holes, and --own-labels takes those"
    )


def _differs(choice: NamingPair, holes: str) -> bool:
    try:
        return choice.ours.goal(holes) != choice.theirs.goal(holes)
    except NotationError:
        return False
