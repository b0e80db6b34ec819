"""Why a position is lost, and what the slip changed, as pages of a picture."""

from pegwaterloo.control.games.pegs import diagrams, words
from pegwaterloo.control.games.pegs.findings import Findings
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import WHY
from pegwaterloo.control.scene import Diagram, Drawing, Group, Tone, jump_pieces
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.pegs import reasons
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import count_moves
from pegwaterloo.engine.pegs.reasons import Reason
from pegwaterloo.engine.pegs.solver.verdicts import Aim, Answer, Question
from pegwaterloo.engine.wording import counted, listed

_ONLY_SEARCH = "There is no plain reason here: only search shows that it is lost."
PLAINEST_DILEMMA = 3  # holes
_TONES: dict[str, Tone] = {
    "+": "note",
    "-": "warm",
    "!": "warm",
    "A": "note",
    "B": "warm",
    "C": "hint",
}


def ask(opinion: Opinion) -> Question | None:
    """What `explained` must know first."""
    question = opinion.ask_why() or opinion.ask_slip()
    if question or not opinion.is_just_lost or opinion.findings.reason(opinion.position):
        return question
    return _whole_line(opinion).ask_first_reason()


def explained(opinion: Opinion) -> list[Drawing]:
    """The reason or the best line, and for a slip what could have been done in its place."""
    if not opinion.is_just_lost:
        return reason(opinion) or _best_line(opinion)
    change = _change(opinion)
    headline = _slip_named(opinion)
    first, *rest = reason(opinion, headline, change) or _without_reason(opinion, headline, change)
    return [first, _before_slip(opinion, change), *rest]


def slip(opinion: Opinion, is_brief: bool) -> list[Drawing]:
    """The position just after the slip, for a review. It keeps the better jump for the try."""
    headline = _slip_named(opinion)
    share = "" if opinion.ask_slip() else f"Before it, {_share_that_won(opinion)}."
    is_held_back = is_brief and is_involved(opinion)
    if not is_held_back and (pages := reason(opinion, headline, share)):
        return pages
    diagram = Diagram(opinion.position, opinion.goal.holes, jump_pieces(opinion.history.last_move))
    said = joined(
        "It does not show yet, but no line wins from here." if is_brief else _ONLY_SEARCH,
        press(WHY, "for a proof.") if is_held_back else "",
    )
    return [
        page(diagram, said, headline, share),
        *([] if is_brief else _best_line(opinion, headline)),
    ]


def is_involved(opinion: Opinion) -> bool:
    """Whether its reason is a dilemma of more holes than a player can hold in mind."""
    found = opinion.findings.reason(opinion.position)
    return found is not None and found.holes.bit_count() > PLAINEST_DILEMMA


def of_start(question: Question, answer: Answer) -> list[Drawing]:
    """Why a puzzle that is known to be lost cannot be won, given the answer to `Aim.REASON`."""
    puzzle = question.puzzle
    findings = Findings(puzzle)
    findings.learn(question, answer)
    headline = "This cannot be won"
    pages = reason(Opinion(findings, History((puzzle.start,))), headline)
    return pages or [page(Diagram(puzzle.start, puzzle.goal.holes), _ONLY_SEARCH, headline)]


def _slip_named(opinion: Opinion) -> str:
    jump = opinion.position.board.jump_name(opinion.history.played[-1])
    return f"{jump}, in move {count_moves(opinion.history.played)}, was the slip"


def unexplained(opinion: Opinion) -> str:
    """Say why there is no picture."""
    if opinion.verdict == "winnable":
        return "This position is not lost: it can still be won."
    if opinion.verdict != "lost":
        return "Not sure that it is lost: no reason was found in time."
    if opinion.is_over:
        return opinion.goal.dead_end(opinion.position)
    return _ONLY_SEARCH


def reason(opinion: Opinion, headline: str = "", aside: str = "") -> list[Drawing]:
    """The reason that the position is lost, if one is known, and then the way to check it."""
    position = opinion.position
    goal = opinion.goal
    found = opinion.findings.reason(position)
    if not found:
        return []
    marks = reasons.marks(found, position, goal)
    legend = reasons.legend(found, position, goal)
    groups = [
        Group(legend.get(sign, name), holes, sign * 2, _TONES[sign]) for name, sign, holes in marks
    ]
    rest = Group("", position.board.holes, "  ", "quiet")
    diagram = Diagram(position, goal.holes, groups=[rest, *groups])
    meaning = _aloud(reasons.meaning(found, position, goal))
    proof = _aloud(reasons.proof(found, position, goal))
    if not meaning:
        return [page(diagram, proof, headline, aside)]
    pages = [page(diagram, meaning, headline, aside)]
    if proof:
        pages.append(page(diagram, proof, headline))
    return pages + _near_miss(opinion, found)


def _near_miss(opinion: Opinion, dilemma: Reason) -> list[Drawing]:
    """A jump to a page, a line that clears all of a dilemma's holes but one."""
    position = opinion.position
    board = position.board
    goal = opinion.goal
    holes = board.holes_in(dilemma.holes)
    misses = [miss for miss in zip(holes, dilemma.near_misses, strict=False) if miss[1]]
    if len(holes) < 2 or not misses:
        return []
    left, line = min(misses, key=lambda miss: len(miss[1]))
    cleared = listed([board.name(hole) for hole in holes if hole != left])
    group = Group("never all empty", holes, "!!", "warm")
    pages = []
    for number, jump in enumerate(line, 1):
        position = position.after(jump)
        said = f"Clearing {cleared}, jump {number} of {len(line)}: {board.jump_name(jump)}."
        last = {hole: piece for hole, piece in jump_pieces(jump).items() if hole not in holes}
        if number == len(line):
            said += f" But {board.name(left)} is full."
        diagram = Diagram(position, goal.holes, last, groups=[group])
        pages.append(page(diagram, said, aside=" ".join(write_moves(board, line))))
    return pages


def _best_line(opinion: Opinion, headline: str = "", aside: str = "") -> list[Drawing]:
    if opinion.verdict != "lost" or not opinion.line():
        return []
    end = opinion.position.after_all(opinion.line())
    best = opinion.answer(Aim.FEWEST_PEGS)
    which = "best line" if best and best.is_proved else "best line found"
    result = words.wrong_hole(end) or counted(end.pegs_left, "peg")
    said = f"{_ONLY_SEARCH} The {which} ends like this, with {result}."
    left = Group("left over", end.peg_holes, "* ", "warm")
    diagram = Diagram(end, opinion.goal.holes, groups=[left])
    return [page(diagram, said, headline, aside)]


def _without_reason(opinion: Opinion, headline: str, change: str) -> list[Drawing]:
    """For a slip that has no reason of its own: the first that shows later, or the best line."""
    later = _whole_line(opinion).first_reason
    jump = opinion.history.last_move
    diagram = Diagram(opinion.position, opinion.goal.holes, jump_pieces(jump))
    pages = _best_line(opinion, headline, change) or [
        page(diagram, unexplained(opinion), headline, change)
    ]
    if later is None:
        return pages
    move = count_moves(opinion.history.moves[:later])
    return pages + reason(opinion.at(later), f"A reason shows after move {move}")


def _whole_line(opinion: Opinion) -> Opinion:
    return opinion.at(len(opinion.history.moves))


def _share_that_won(opinion: Opinion) -> str:
    before = opinion.at(opinion.history.at - 1)
    verdicts = [before.verdict_after(jump) for jump in before.position.jumps()]
    some = f"{verdicts.count('winnable')} of the {len(verdicts)} jumps there still won"
    return f"at least {some}" if "unknown" in verdicts else some


def _change(opinion: Opinion) -> str:
    """Say what could be done just before the slip."""
    before = opinion.at(opinion.history.at - 1)
    name = before.position.board.jump_name
    some = _share_that_won(opinion)
    found = opinion.findings.reason(opinion.position)
    could = "it could be won"
    if found and found.holes:
        holes = before.position.board.holes_in(found.holes)
        could = f"you could clear {listed([before.position.board.name(hole) for hole in holes])}"
    last = name(opinion.history.played[-1])
    return f"Before {last} {could}: {name(before.line()[0])} would have done, and {some}."


def _before_slip(opinion: Opinion, change: str) -> Drawing:
    before = opinion.at(opinion.history.at - 1)
    marks = diagrams.hint_marks(before.position.board, before.line()[0])
    return page(Diagram(before.position, opinion.goal.holes, marks=marks), change)


def page(diagram: Diagram, said: Words, headline: str = "", aside: Words = "") -> Drawing:
    position = diagram.position
    focus = position.board.cells[position.board.middle]
    facts = [("Pegs", str(position.pegs_left))]
    board = PegScene(diagram, focus, facts, [(headline, "bad")], text=aside)
    return Drawing(board, [(said, "text")])


def _aloud(sentences: str) -> Words:
    """A screen reader leaves signs unspoken."""
    spoken = sentences
    for before in ("on", "another", "and"):
        spoken = spoken.replace(f"{before} +", f"{before} plus").replace(
            f"{before} -", f"{before} minus"
        )
    return sentences if spoken == sentences else Worded(sentences, spoken)
