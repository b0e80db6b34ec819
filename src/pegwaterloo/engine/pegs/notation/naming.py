"""Namings: from what a person writes to a hole, and back."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pegwaterloo.engine.errors import InputError, NotationError
from pegwaterloo.engine.pegs.board import COLUMN_LETTERS, Board
from pegwaterloo.engine.pegs.goal import Goal
from pegwaterloo.engine.wording import quoted

T = TypeVar("T")


class Naming(NamedTuple):
    """One way to name the holes of a board."""

    board: Board
    about: str  # completes "Holes are named ..."
    names: tuple[str, ...]  # what to write for each hole
    holes: Mapping[str, int]  # every name that is understood, which may be more
    rows: Sequence[str]  # the labels to draw beside the board
    columns: Sequence[str]
    is_drawn: bool = False  # the labels do not give the names, so only a picture can show them

    @property
    def has_cells(self) -> bool:
        """Whether it gives a meaning to names such as d4."""
        return any(re.fullmatch(r"[a-z]\d+", name) for name in self.holes)

    def hole(self, name: str) -> int:
        written = name.strip().lower()
        if turned := re.fullmatch(r"(\d+)([a-z])", written):  # 4d can only be d4
            written = turned[2] + turned[1]
        if written in self.holes:
            return self.holes[written]
        numbers = [known for known in self.holes if known.isdigit()]
        if not (written.isdigit() and numbers):
            hint = f"which runs from {self.names[0]} to {self.names[-1]}"
        elif numbers == list(in_reading_order(self.board).names):
            hint = f"whose holes are numbered row by row, from 1 to {len(numbers)}"
        else:
            hint = f"which runs from {numbers[0]} to {numbers[-1]}"
        raise NotationError(f"{quoted(name)} is not a hole on this board, {hint}")

    def goal(self, text: str) -> Goal:
        """The goal named by a hole, a figure's holes parted by commas, or "any"."""
        if text.lower() == "any":
            return Goal(self.board)
        names = re.findall(r"[^\s,()]+", text) or [text]
        is_a_pair = len(names) == 2 and all(re.fullmatch(r"\d", name) for name in names)
        if is_a_pair and not self.board.is_numbered and names[0] not in self.names:
            raise NotationError(
                f"{quoted(text)} could be two holes, or a row and a column; name a hole like d4"
            )
        return Goal(self.board, sum({1 << self.hole(name) for name in names}))

    def plus(self, other: "Naming") -> "Naming":
        """This naming, understanding the other's names too where it has no such name."""
        return self._replace(holes={**other.holes, **self.holes})

    def translated(self, sentence: str) -> str:
        """One of the program's sentences, with its cells renamed."""
        name_of = dict(zip(by_cell(self.board).names, self.names, strict=True))
        return re.sub(r"\b[a-o]\d\d?\b", lambda cell: name_of.get(cell[0], cell[0]), sentence)


def naming_of(board: Board, about: str, names: Sequence[str]) -> Naming:
    """The naming with these names for the holes, in reading order."""
    holes = {name: hole for hole, name in enumerate(names)}
    return Naming(board, about, tuple(names), holes, counted_to(board.height), letters(board.width))


def counted_to(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]


def letters(count: int) -> list[str]:
    return list(COLUMN_LETTERS[:count])


def by_cell(board: Board) -> Naming:
    """The program's own naming."""
    return naming_of(board, "from a1 at the top left", [cell.name for cell in board.cells])


def in_reading_order(board: Board) -> Naming:
    return naming_of(board, "by number, from 1 in reading order", counted_to(len(board.holes)))


def by_two_digits(labelled: Naming) -> Naming | None:
    """Name holes by the column's digit and the row's, or give None if ten is reached."""
    board = labelled.board
    rows = labelled.rows if labelled.rows[0].isdigit() else counted_to(board.height)
    columns = labelled.columns if labelled.columns[0].isdigit() else counted_to(board.width)
    names = [columns[cell.column] + rows[cell.row] for cell in board.cells]
    if any(len(name) != 2 for name in names):
        return None
    naming = naming_of(board, "by two digits, column and then row", names)
    return naming._replace(rows=rows, columns=columns)


class Choice(NamedTuple):
    """A naming, once it is chosen what bare numbers mean."""

    about: str  # the numbers
    naming: Naming


class AmbiguousNamesError(NotationError):
    """Names that are legal in two ways, where other errors are for names that are legal in none."""


class FileNames(NamedTuple):
    """What a file shows of its own names. For a board from no file, that is nothing."""

    board: Board
    labelled: Naming | None = None  # by labels on its rows and columns
    numbered: Naming | None = None  # by a name for each hole
    doubt: str = ""  # why the names that it shows cannot be used

    @property
    def own(self) -> Naming | None:
        return self.numbered or self.labelled

    def choices(self) -> list[Choice]:
        """The file's naming, or else the program's, for each thing that a bare number may mean."""
        labelled = self.labelled or by_cell(self.board)
        if self.numbered:
            numbered = self.numbered._replace(rows=labelled.rows, columns=labelled.columns)
            if not numbered.has_cells:
                return [Choice(numbered.about, numbered.plus(self.labelled or numbered))]
            labelled = numbered
        digits = None if self.board.is_numbered else by_two_digits(labelled)
        meanings = filter(None, (digits, in_reading_order(self.board)))
        return [Choice(numbers.about, labelled.plus(numbers)) for numbers in meanings]


def agreed(choices: list[Choice], read: Callable[[Choice], T]) -> tuple[Choice, T]:
    """The choice under which something can be read, and what it says. Two readings are refused."""
    readings = []
    errors = []
    for choice in choices:
        try:
            readings.append((choice, read(choice)))
        except InputError as error:
            errors.append((choice, error))
    if not readings:
        if len({str(error) for _, error in errors}) == 1:
            _, only_error = errors[0]
            raise only_error
        raise NotationError("; ".join(f"with holes named {c.about}: {e}" for c, e in errors))
    first_choice, first = readings[0]
    if any(other != first for _, other in readings):
        ways = " or ".join(choice.about for choice in choices)
        raise AmbiguousNamesError(
            f"the holes could be named {ways}, and these differ; name them like d4"
        )
    return first_choice, first
