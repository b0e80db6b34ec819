"""Which holes --vacancy, --finish and --moves name: by a file's names, or the program's."""

from typing import NamedTuple

from pegwaterloo.cli.options import Options
from pegwaterloo.cli.sources import Source, blaming, from_file
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.notation.move_reader import read_named
from pegwaterloo.engine.pegs.notation.naming import (
    AmbiguousNamesError,
    Choice,
    FileNames,
    Naming,
    agreed,
)
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.variations import with_goal, with_vacancy
from pegwaterloo.engine.wording import listed

_OURS = "from a1 at the top left"


class Setting(NamedTuple):
    """The puzzle and the moves that the options ask for, and what to say of their names."""

    puzzle: Puzzle
    played: list[Jump]
    naming: Naming  # for the text of the answer
    legend: str  # what a board file's characters were taken for
    note: str  # on which naming was taken, for that text
    remark: str  # the same for a game, whose board always has the program's names


def setting_from(options: Options, named: Puzzle | None) -> Setting:
    """The setting for a named puzzle, or else for the board file."""
    source = Source(named) if named else from_file(options.board or "", options)
    theirs = source.names
    ours = FileNames(source.puzzle.board)
    if options.own_labels and not theirs.own:
        cause = theirs.doubt or "this board comes with no labels and no numbering"
        raise InputError(f"--own-labels: {cause}")
    if theirs.doubt and options.own_labels is None and _naming_options(options):
        raise InputError(
            f"{listed([*_naming_options(options)])}: the file's names for holes are unclear: "
            f"{theirs.doubt}; mend the file, or add --no-own-labels to name them {_OURS}"
        )
    if not theirs.own or options.own_labels is False:
        return _setting(ours, source, options)
    try:
        return _setting(theirs, source, options)
    except InputError as error:
        if options.own_labels or isinstance(error, AmbiguousNamesError):
            raise
        their_error = error
    try:
        return _setting(ours, source, options)
    except InputError as error:
        if str(error) == str(their_error):
            raise
        raise InputError(f"{theirs.own.about}, {their_error}; and {_OURS}, {error}") from None


def _naming_options(options: Options) -> dict[str, str]:
    """The options that name any holes, and their text."""
    given = {"--vacancy": options.vacancy, "--finish": options.finish, "--moves": options.moves}
    return {
        option: text.strip()
        for option, text in given.items()
        if text and text.strip().lower() not in ("", "any")
    }


def _setting(names: FileNames, source: Source, options: Options) -> Setting:
    """The one meaning that all the options have in these names. Anything else is refused."""
    choice, (puzzle, played) = agreed(names.choices(), lambda c: _under(c, source, options))
    notes = []
    if not (names.numbered or puzzle.board.is_numbered) and _has_numbers(choice, source, options):
        notes.append(f"Bare numbers were taken to name holes {choice.about}.")
    if names.own:
        notes.append(f"Holes are named {names.own.about}.")
    elif _differs(source.names):
        notes.append(f"Holes are named {_OURS}, not as in the file.")
    legend = source.reading.legend if source.reading else ""
    remark = "" if options.command == "solve" else _remark(names, choice.naming, source, options)
    return Setting(puzzle, played, choice.naming, legend, " ".join(notes), remark)


def _under(choice: Choice, source: Source, options: Options) -> tuple[Puzzle, list[Jump]]:
    """The puzzle and the moves, if holes are named in this way."""
    naming = choice.naming
    puzzle = source.puzzle
    reading = source.reading
    stated = None
    if reading and reading.has_finish and options.finish is None:
        # The file's words are in its own names, whichever the options are in.
        namings = dict(reading.names.choices())
        with blaming(source.name):
            is_shared = choice.about in namings
            stated = reading.goal_by(namings[choice.about]) if is_shared else reading.goal
        puzzle = puzzle._replace(goal=stated)
    if options.vacancy is not None:
        with blaming("--vacancy"):
            puzzle = with_vacancy(puzzle, naming.hole(options.vacancy))
    if options.finish is not None:
        with blaming("--finish"):
            puzzle = with_goal(puzzle, naming.goal(options.finish))
    elif stated:
        puzzle = with_goal(puzzle, stated)
    return puzzle, read_named(puzzle.start, options.moves or "", naming)


def _has_numbers(choice: Choice, source: Source, options: Options) -> bool:
    """Whether any hole is named by a bare number."""
    lettered = {name: hole for name, hole in choice.naming.holes.items() if not name.isdigit()}
    try:
        _under(choice._replace(naming=choice.naming._replace(holes=lettered)), source, options)
    except InputError:
        return True
    reading = source.reading
    stated = reading.stated_finish if reading and options.finish is None else None
    return stated is not None and any(map(str.isdigit, stated.text.split(",")))


def _differs(names: FileNames) -> bool:
    """Whether the file names any hole otherwise than the program does."""
    ours = FileNames(names.board).choices()[-1].naming.holes
    namings = filter(None, (names.labelled, names.numbered))
    return bool(names.doubt) or any(
        ours.get(name) != hole for naming in namings for hole, name in enumerate(naming.names)
    )


def _remark(names: FileNames, naming: Naming, source: Source, options: Options) -> str:
    if not _differs(source.names):
        return ""
    texts = _naming_options(options).values() if names.own else ()
    holes = dict.fromkeys(h for text in texts for h in names.board.holes_in(naming.goal(text).pegs))
    if not holes:
        return f"Holes are named {_OURS}, not as in the file."
    theirs = listed([naming.names[hole] for hole in holes])
    ours = listed([names.board.name(hole) for hole in holes])
    return f"The file's {theirs} {'is' if len(holes) == 1 else 'are'} {ours} here."
