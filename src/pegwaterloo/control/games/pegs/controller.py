"""From keys, clicks and drags to a jump.

The cursor roams until a peg is chosen. Then an arrow, or its landing hole, makes the jump. Where
an arrow fits two slants, the peg stays held until Left or Right picks one.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pegwaterloo.control import keys as common
from pegwaterloo.control.events import Click, Drag, Event, Press
from pegwaterloo.control.games.pegs import keys
from pegwaterloo.control.keys import STEPS, Keymap
from pegwaterloo.control.play.parts import Controller
from pegwaterloo.engine.errors import IllegalMoveError, InputError
from pegwaterloo.engine.pegs import arrows
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.grid import LEFT, Step
from pegwaterloo.engine.pegs.position import Position


class Held(NamedTuple):
    peg: int
    jumps: tuple[Jump, ...]  # where it may go
    is_fork: bool = False  # an arrow fitted two slants


def first_cursor(position: Position) -> int:
    return position.board.middle if position.vacancy is None else position.vacancy


class PegController(Controller[Position, Jump]):
    def __init__(self, start: Position) -> None:
        self.cursor = first_cursor(start)
        self.held: Held | None = None

    @property
    def is_holding(self) -> bool:
        return self.held is not None

    def keys(self, position: Position) -> Keymap:
        aslant = keys.aslant(position.board.grid)
        hidden = keys.CHOOSE, keys.VISIT, keys.JUMP, *aslant
        if not self.held:
            return Keymap((common.MOVE, keys.CHOOSE), hidden)
        if self.held.is_fork:
            return Keymap((keys.SLANT, common.LET_GO), (keys.AIM, *hidden))
        land = () if self.cursor == self.held.peg else (keys.CHOOSE.called("jump here"),)
        return Keymap(
            (*land, keys.AIM, *aslant, keys.VISIT.called("landings"), common.LET_GO), hidden
        )

    def update(self, position: Position, event: Event) -> Jump | None:
        held = self.held
        match event:
            case Press(common.MOVE, key):
                self.cursor = arrows.moved(position.board, self.cursor, STEPS[key])
            case Press(keys.VISIT, key) if held:
                self._visit([jump.landing for jump in held.jumps], key == "shift+tab")
            case Press(keys.VISIT, key):
                self._visit([jump.source for jump in position.jumps()], key == "shift+tab")
            case Press(keys.CHOOSE):
                return self._touch(position, self.cursor)
            case Click(int(hole)):
                return self._touch(position, hole)
            case Press(common.LET_GO):
                self.held = None
            case Press(keys.AIM | keys.JUMP | keys.JUMP_ASLANT, key):
                return self._jump_towards(position, held.peg if held else self.cursor, STEPS[key])
            case Press(keys.SLANT, key) if held:
                return held.jumps[0 if STEPS[key] == LEFT else 1]
            case Drag(int(source), int(target)):
                return next((j for j in position.jumps_from(source) if j.landing == target), None)
        return None

    def point_at(self, position: Position, move: Jump | None, is_made: bool) -> None:
        self.held = None
        if move is None:
            self.cursor = first_cursor(position)
        else:
            self.cursor = move.landing if is_made else move.source

    def point_away(self, position: Position, avoided: Collection[Jump]) -> None:
        """It goes to a peg that can jump, and if it can, to one that made none of these."""
        self.held = None
        used = [jump.source for jump in avoided]
        jump = min(position.jumps(), key=lambda jump: (jump.source in used, jump in avoided))
        self.cursor = jump.landing if jump.source in used else jump.source

    def let_go(self, hint: Jump | None = None) -> None:
        self.held = None

    def _touch(self, position: Position, hole: int) -> Jump | None:
        """Choose a peg, or one that can jump into this hole; let it go; or land it."""
        self.cursor = hole
        if self.held and hole == self.held.peg:
            self.held = None
        elif jumps := position.jumps_from(hole):
            self.held = Held(hole, tuple(jumps))
        elif self.held:
            try:
                return position.jump_between(self.held.peg, hole)
            except IllegalMoveError as error:
                raise InputError(f"Cannot jump: {error}.") from None
        elif into := next((jump for jump in position.jumps() if jump.landing == hole), None):
            self.held = Held(into.source, tuple(position.jumps_from(into.source)))
        else:
            problem = "cannot jump" if position.has_peg(hole) else "is out of every peg's reach"
            name = position.board.name(hole)
            raise InputError(f"{name} {problem}. Tab finds a peg that can jump.")
        return None

    def _jump_towards(self, position: Position, source: int, step: Step) -> Jump | None:
        board = position.board
        jumps: list[Jump] = []
        refusals: list[IllegalMoveError] = []
        for heading in arrows.headings(board, step):
            try:
                jumps.append(position.jump_towards(source, heading))
            except IllegalMoveError as error:
                # Of two reasons, the edge of the board is the less telling.
                refusals.insert(len(refusals) if board.jump(source, heading) is None else 0, error)
        if not jumps:
            raise InputError(f"Cannot jump: {refusals[0]}.")
        if len(jumps) == 1:
            return jumps[0]
        self.cursor = source
        self.held = Held(source, tuple(jumps), is_fork=True)
        return None

    def _visit(self, holes: Sequence[int], backwards: bool) -> None:
        """Go to the next of some holes in reading order, going round."""
        ordered = sorted(holes, reverse=backwards)
        onward = (h for h in ordered if (h < self.cursor if backwards else h > self.cursor))
        self.cursor = next(onward, ordered[0])
