"""The board and the list of moves in a peg game's review. `ending` is the opinion at its end."""

from collections.abc import Sequence

from pegwaterloo.control.games.pegs import diagrams, verdicts, why, words
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.findings import Findings
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import NEXT
from pegwaterloo.control.scene import Diagram, Drawing, ListedMove, Message, Tone, jump_pieces
from pegwaterloo.control.sentences import press
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.position import count_moves, move_ends

_FLAG_TONES: dict[str, Tone] = {"": "text", "why": "text"}


def lines(game: PegGame, findings: Findings) -> dict[str, PegHistory]:
    """After a win, par's line stands beside the game."""
    found = {"Played": game.history}
    start = findings.puzzle.start
    if game.is_won and (par := findings.par()):
        line: PegHistory = History((start,))
        for jump in findings.win_from(start):
            line = line.play(jump)
        found["Par" if par.is_proved else "Best found"] = line
    return found


def flags(ending: Opinion) -> list[tuple[int, str]]:
    found = []
    if ending.verdict == "lost" and ending.blame.is_exact:
        found.append((ending.blame.first_lost, "slip"))
    if ending.first_reason is not None:
        found.append((ending.first_reason, "why"))
    return found


def listed(
    board: Board, jumps: Sequence[Jump], flags: Sequence[tuple[int, str]]
) -> dict[int, ListedMove]:
    """The moves, by where each ends. A flag goes to the move that holds its jump, from 1."""
    moves = {}
    ends = move_ends(jumps)
    for number, move in enumerate(write_moves(board, jumps), 1):
        flag = " ".join(word for at, word in flags if count_moves(jumps[:at]) == number)
        moves[ends[number]] = ListedMove(number, move, _FLAG_TONES.get(flag, "bad"), flag)
    return moves


def browsing(ending: Opinion, shown: PegHistory, heading: str, cursor: int) -> Drawing:
    is_won = ending.goal.is_met(ending.position)
    is_as_played = shown.moves == ending.history.moves
    if not is_won and is_as_played and shown.at == ending.first_reason:
        return why.reason(ending.at(shown.at), "Here the reason shows")[0]
    total = count_moves(shown.moves)
    if shown.last_move:
        last = shown.now.board.jump_name(shown.last_move)
        place = f"Move {count_moves(shown.played)} of {total}: {last}."
    else:
        place = f"The start, with {total} moves to come."
    if heading != "Played":
        place = f"{heading}. {place}"
    outlook = verdicts.against_par(ending) if is_won else _outlook(ending, shown.at)
    diagram = Diagram(shown.now, ending.goal.holes, jump_pieces(shown.last_move))
    return Drawing(_body(diagram, cursor), [(place, "text"), (outlook, "text")])


def _outlook(ending: Opinion, at: int) -> str:
    blame = ending.blame
    if ending.verdict == "lost" and blame.is_exact and at == blame.first_lost:
        return "That was the slip."
    if at >= blame.first_lost:
        return "It is lost by now."
    if blame.last_winnable is not None and at <= blame.last_winnable:
        return "It can still be won."
    return ""


def trying(ending: Opinion, slip: int, controller: PegController, hint: Jump | None) -> Drawing:
    board = ending.goal.board
    diagram = diagrams.aimed_at(ending.history.seek(slip), ending.goal.holes, controller, hint)
    message: Message
    if controller.held:
        message = [(words.aiming(board, controller.held), "text")]
    elif hint:
        message = [words.hint(board, hint, press(NEXT, "to play it."))]
    else:
        message = [(_slip_words(ending, slip), "bad"), ("Find a jump that keeps the win.", "text")]
    return Drawing(_body(diagram, controller.cursor)._replace(targets=board.hole_at), message)


def _slip_words(ending: Opinion, slip: int) -> str:
    jumps = ending.history.moves[: slip + 1]
    name = ending.goal.board.jump_name(jumps[-1])
    return f"In move {count_moves(jumps)} you played {name}, which threw it away."


def _body(diagram: Diagram, cursor: int) -> PegScene:
    position = diagram.position
    return PegScene(diagram, position.board.cells[cursor], [("Pegs", str(position.pegs_left))])
