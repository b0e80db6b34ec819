"""The battle's screen."""

from pegwaterloo.control.waterloo import coach
from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER, SQUARE_NAMES
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN, prospects
from pegwaterloo.engine.wording import capitalised
from pegwaterloo.render import chrome
from pegwaterloo.render.canvas import Area, Canvas, TooSmallError
from pegwaterloo.render.chrome import Message
from pegwaterloo.render.theme import Role
from pegwaterloo.render.waterloo import bombs
from pegwaterloo.render.waterloo.field import FIELD_VIEWS, FieldView, Tags

_PROSPECTS: Tags = {WIN: ("win", "good"), DRAW: ("draw", "text"), LOSS: ("loss", "bad")}
_OUTLOOKS: Tags = {
    WIN: ("A win can be forced", "good"),
    DRAW: ("A draw with best play", "text"),
    LOSS: ("Lost against best play", "bad"),
}
_FUSE = ("*", "·*·", "»*«")
_PANEL_WIDTH, _PANEL_ROWS = 16, 12


def draw(canvas: Canvas, body: Area, battle: Battle) -> None:
    chrome.header(canvas, "Waterloo", capitalised(battle.opponent), battle.assisted)
    view, place, panel = _lay_out(body)
    view.accept_clicks(canvas, place)
    below = _legend(canvas, panel, battle)
    if battle.opponent != TWO_PLAYERS:
        tally = [(capitalised(name), str(n)) for name, n in battle.tally._asdict().items()]
        shown = tally if battle.tally.assisted else tally[:-1]
        chrome.panel(canvas, panel._replace(y=below), shown)
        below += len(shown) + 1
    if battle.frames:
        # The reply is already in the history; show the field without it while its fuse burns.
        history = battle.history
        falling: Tags = {history.played[-1]: (_FUSE[-battle.frames], "computer")}
        view.draw(canvas, place, history.positions[history.at - 1], falling, battle.cursor)
        return
    view.draw(canvas, place, battle.field, _tags(battle), None if battle.is_over else battle.cursor)
    if battle.has_coach and not battle.is_over:
        chrome.panel(canvas, panel._replace(y=below), [], _coach_status(battle))
    chrome.message(canvas, _commentary(battle))


def draw_replay(canvas: Canvas, body: Area, battle: Battle) -> None:
    chrome.header(canvas, "Replay", f"Waterloo, {battle.opponent}", battle.assisted)
    view, place, panel = _lay_out(body)
    view.draw(canvas, place, battle.field, _last_tag(battle), None)
    _legend(canvas, panel, battle)
    progress = f"Bomb {battle.history.at} of {len(battle.history.moves)}."
    chrome.message(canvas, [(f"{progress} {_last_bomb(battle)}", "text")])


def _lay_out(body: Area) -> tuple[FieldView, Area, Area]:
    for view in FIELD_VIEWS:
        if body.holds(view.width + _PANEL_WIDTH + 2, view.height):
            gap = min((body.width - view.width - _PANEL_WIDTH) // 2, 6)
            both = body.centred(view.width + gap + _PANEL_WIDTH, view.height)
            if both.y == body.y and body.height > max(view.height, _PANEL_ROWS):
                both = both._replace(y=both.y + 1)  # off the header
            panel = Area(both.right - _PANEL_WIDTH, body.y, _PANEL_WIDTH, body.height)
            return view, both._replace(width=view.width), panel.centred(_PANEL_WIDTH, _PANEL_ROWS)
    raise TooSmallError(view.width + _PANEL_WIDTH + 2, view.height)


def _names(battle: Battle) -> dict[int, str]:
    if battle.opponent == TWO_PLAYERS:
        return {PLAYER: "Wellington", COMPUTER: "Napoleon"}
    return {PLAYER: "You", COMPUTER: "Computer"}


def _legend(canvas: Canvas, panel: Area, battle: Battle) -> int:
    """Whose bombs are whose; returns the row where the panel goes on."""
    for y, (side, name) in enumerate(_names(battle).items(), panel.y):
        bombs.draw(canvas, panel.x + 1, y, bombs.SMALL, side)
        is_to_move = side == battle.field.turn and not battle.is_over
        canvas.put(panel.x + 4, y, name, "strong" if is_to_move else "text")
    return panel.y + 3


def _coach_status(battle: Battle) -> Message:
    if not battle.is_coached:
        return chrome.COACH_WAITS
    return [("Coach", "quiet"), _OUTLOOKS[coach.outlook(battle.field)]]


def _last_tag(battle: Battle) -> Tags:
    square = battle.history.last_move
    return {} if square is None else {square: ("last", "strong")}


def _tags(battle: Battle) -> Tags:
    tags: dict[int, tuple[str, Role]] = {}
    if battle.is_coached and not battle.is_over:
        tags = {square: _PROSPECTS[result] for square, result in prospects(battle.field).items()}
    tags |= _last_tag(battle)
    if battle.hinted is not None:
        tags[battle.hinted] = "hint", "hint"
    return tags


def _last_bomb(battle: Battle) -> str:
    square = battle.history.last_move
    if square is None:
        return ""
    return f"{_names(battle)[-battle.field.turn]} bombed {SQUARE_NAMES[square]}."


def _commentary(battle: Battle) -> Message:
    if battle.is_over:
        return [_ending(battle), (battle.message or _post_mortem(battle), "text")]
    if battle.message:
        return [(battle.message, "strong")]
    if battle.hinted is not None:
        return [(f"Hint: {SQUARE_NAMES[battle.hinted]}. Press i again to bomb it.", "hint")]
    mover = f"{_names(battle)[battle.field.turn]}'s" if battle.opponent == TWO_PLAYERS else "Your"
    lost = battle.is_coached and coach.outlook(battle.field) == LOSS
    news = (_post_mortem(battle) if lost else _last_bomb(battle)) or "Three in a row wins."
    return [(f"{news} {mover} turn.", "text")]


def _ending(battle: Battle) -> tuple[str, Role]:
    winner = battle.field.winner
    if winner == EMPTY:
        return "A draw: the field is full.", "strong"
    if battle.opponent == TWO_PLAYERS:
        return f"{_names(battle)[winner]} won the battle!", "good"
    return ("You won the battle!", "good") if winner == PLAYER else ("You lost the battle.", "bad")


def _post_mortem(battle: Battle) -> str:
    mistake = battle.last_mistake
    if mistake is None or (battle.field.winner == PLAYER and battle.opponent != TWO_PLAYERS):
        return ""
    harm = "lost it" if mistake.led_to == LOSS else "let the win slip"
    better = "won" if mistake.could_have == WIN else "held the draw"
    return (
        f"Bomb {mistake.at + 1}, on {SQUARE_NAMES[mistake.square]}, {harm}; "
        f"{SQUARE_NAMES[mistake.better]} would have {better}."
    )
