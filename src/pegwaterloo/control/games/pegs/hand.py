"""Playing by hand: moving the cursor, choosing pegs, jumping them and taking jumps back."""

from collections.abc import Sequence

from pegwaterloo.control import keys as common
from pegwaterloo.control import turns
from pegwaterloo.control.events import Click, Drag, Event, Press
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.games.pegs.game import PegGame
from pegwaterloo.control.games.pegs.mode import Hinting, Holding, Idle, Mode, Showing, hint_of
from pegwaterloo.control.keys import STEPS, Binding, Keymap
from pegwaterloo.control.places import Edit
from pegwaterloo.control.screen import Ask, Go, Open, Share
from pegwaterloo.engine.errors import IllegalMoveError, InputError
from pegwaterloo.engine.pegs import arrows, sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.grid import LEFT, Step
from pegwaterloo.engine.pegs.puzzle import OWN, Puzzle

ANY_TIME = common.UNDO, common.REDO, common.NEW, common.SHARE, common.EDIT


def keymap(game: PegGame, mode: Mode, usual: Sequence[Binding], more: Sequence[Binding]) -> Keymap:
    """The keys of a game in play. The `usual` are shown, unless the mode has some of its own."""
    steering = keys.AIM if isinstance(mode, Holding) else common.MOVE
    aslant = keys.aslant(game.puzzle.board.grid)
    match mode:
        case Showing(is_playing):
            shown = *common.playback(is_playing), common.STOP
        case Holding(is_fork=True):
            shown = keys.SLANT, common.LET_GO
        case Holding(peg):
            land = () if game.cursor == peg else (keys.CHOOSE.called("jump here"),)
            shown = keys.AIM, *aslant, keys.VISIT.called("landings"), *land, common.LET_GO
        case _:
            shown = tuple(usual)
    hidden = steering, keys.CHOOSE, keys.VISIT, keys.JUMP, common.TYPE, common.PASTE, *more, *aslant
    return Keymap(shown, hidden)


def pause(mode: Mode) -> float | None:
    return common.STEP_SECONDS if isinstance(mode, Showing) and mode.is_playing else None


def stops_showing(event: Event) -> bool:
    match event:
        case Press(binding):
            return binding not in (None, common.HELP, common.PAUSE, common.STEP, common.STEP_BACK)
    return isinstance(event, Click)


def after(game: PegGame, mode: Mode, event: Event) -> Mode:
    """The mode after one of the hand's events. A new position ends any mode."""
    history = game.history
    held = mode if isinstance(mode, Holding) else None
    match event:
        case Press(common.MOVE, key):
            game.cursor = arrows.moved(game.puzzle.board, game.cursor, STEPS[key])
        case Press(keys.VISIT, key):
            game.cursor = _cycled(_worth_a_visit(game, held), game.cursor, key == "shift+tab")
        case Press(keys.CHOOSE):
            mode = _touch(game, mode, game.cursor)
        case Click(int(hole)) if not game.is_over:
            mode = _touch(game, mode, hole)
        case Press(common.LET_GO):
            mode = _let_go(mode)
        case Press(keys.AIM | keys.JUMP | keys.JUMP_ASLANT, key):
            mode = _jump_towards(game, mode, held.peg if held else game.cursor, STEPS[key])
        case Press(keys.SLANT, key) if held:
            game.play(held.jumps[0 if STEPS[key] == LEFT else 1])
        case Drag(int(source), int(target)) if not game.is_over:
            for jump in game.position.jumps_from(source):
                if jump.landing == target:
                    game.play(jump)
        case _ if remark := turns.act(game, event):
            return Idle(remark)
    return mode if game.history is history else Idle()


def way_out(game: PegGame, event: Event, result: str = "") -> Go | None:
    """Go to a line to type on, a friend or the editor. `result` adds to a shared ending."""
    puzzle = game.puzzle
    match event:
        case Press(common.TYPE):
            return Ask("Moves: ", "play")
        case Press(common.SHARE) if game.is_over:
            saved = game.saved()
            code = sharecode.encode(puzzle)
            result = f"{game.title(saved)}: {game.outcome(saved)}{result}"
            return Share(f"{result}. Try it: pegwaterloo pegs {code}")
        case Press(common.SHARE):
            return share_code(puzzle._replace(start=game.position))
        case Press(common.EDIT):
            if game.is_begun:
                game.note_help()
            name = OWN if game.history.at else puzzle.name
            return Open(Edit(Puzzle(name, game.position, puzzle.goal)))
    return None


def share_code(puzzle: Puzzle) -> Share:
    return Share(sharecode.encode(puzzle), "Share code: ")


def _touch(game: PegGame, mode: Mode, hole: int) -> Mode:
    """Choose a peg, let it go, or land it."""
    game.cursor = hole
    position = game.position
    held = mode.peg if isinstance(mode, Holding) else None
    if hole == held:
        return _let_go(mode)
    if jumps := position.jumps_from(hole):
        return _hold(game, mode, jumps)
    if held is None:
        problem = "cannot jump" if position.has_peg(hole) else "is empty"
        raise InputError(f"{position.board.name(hole)} {problem}. Tab finds a peg that can jump.")
    try:
        game.play(position.jump_between(held, hole))
    except IllegalMoveError as error:
        raise InputError(f"Cannot jump: {error}.") from None
    return mode


def _hold(game: PegGame, mode: Mode, jumps: list[Jump], is_fork: bool = False) -> Holding:
    game.cursor = jumps[0].source
    game.wake_coach()
    return Holding(game.cursor, tuple(jumps), is_fork, hint_of(mode))


def _let_go(mode: Mode) -> Mode:
    hint = hint_of(mode)
    return Hinting(hint) if hint else Idle()


def _jump_towards(game: PegGame, mode: Mode, source: int, step: Step) -> Mode:
    board = game.puzzle.board
    jumps: list[Jump] = []
    refusals: list[IllegalMoveError] = []
    for heading in arrows.headings(board, step):
        try:
            jumps.append(game.position.jump_towards(source, heading))
        except IllegalMoveError as error:
            # Of two reasons, the edge of the board is the less telling.
            refusals.insert(len(refusals) if board.jump(source, heading) is None else 0, error)
    if len(jumps) > 1:
        return _hold(game, mode, jumps, is_fork=True)
    if not jumps:
        raise InputError(f"Cannot jump: {refusals[0]}.")
    game.play(jumps[0])
    return mode


def _worth_a_visit(game: PegGame, held: Holding | None) -> list[int]:
    if held:
        return [jump.landing for jump in held.jumps]
    return [jump.source for jump in game.position.jumps()]


def _cycled(holes: Sequence[int], cursor: int, backwards: bool) -> int:
    """The next of some holes in reading order, going round."""
    ordered = sorted(holes, reverse=backwards)
    return next((h for h in ordered if (h < cursor if backwards else h > cursor)), ordered[0])
