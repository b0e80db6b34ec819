"""The battle's screen."""

from pegwaterloo.control.waterloo.battle import TWO_PLAYERS, Battle, Still
from pegwaterloo.control.waterloo.coach import TACTICS
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER, label
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN
from pegwaterloo.engine.wording import capitalised, ordinal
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
_FALLING = ("*", "·*·", "»*«")
_PANEL_WIDTH, _WIDE_PANEL, _PANEL_ROWS = 14, 16, 14


def draw(canvas: Canvas, body: Area, battle: Battle) -> None:
    chrome.header(canvas, battle.heading, capitalised(battle.opponent), battle.assisted)
    view, place, panel = _lay_out(body)
    view.accept_clicks(canvas, place)
    below = _legend(canvas, panel, battle)
    if still := battle.still:
        chrome.panel(canvas, below, _score(battle))
        _draw_still(canvas, view, place, battle, still)
        return
    chrome.panel(canvas, below, _score(battle), _coach_status(battle), battle)
    view.draw(canvas, place, battle.field, _tags(battle), None if battle.is_over else battle.cursor)
    chrome.message(canvas, _commentary(battle))


def _draw_still(canvas: Canvas, view: FieldView, place: Area, battle: Battle, still: Still) -> None:
    """Both bombs are already in the history; this shows the field as it was on the way."""
    field = battle.history.positions[still.at]
    falling: Tags = {} if still.is_blast else {still.square: (_FALLING[still.step], "computer")}
    view.draw(canvas, place, field, falling, battle.cursor)
    if still.is_blast:
        inside = view.inside(place, still.square)
        bombs.draw_blast(canvas, inside, view.size, -field.turn, still.step)


def draw_replay(canvas: Canvas, body: Area, battle: Battle) -> None:
    chrome.header(canvas, "Replay", battle.title(battle.saved()), battle.assisted)
    view, place, panel = _lay_out(body)
    view.draw(canvas, place, battle.field, _bomb_tags(battle), None)
    _legend(canvas, panel, battle)
    progress = f"Bomb {battle.history.at} of {len(battle.history.moves)}."
    chrome.message(canvas, [(f"{progress} {_last_bomb(battle)}", "text")])


def _lay_out(body: Area) -> tuple[FieldView, Area, Area]:
    for view in FIELD_VIEWS:
        if body.holds(view.width + _PANEL_WIDTH + 1, view.height):
            spare = body.width - view.width
            width = _WIDE_PANEL if spare > _WIDE_PANEL + 3 else _PANEL_WIDTH
            gap = min((spare - width + 1) // 2, 6)
            place, panel = body.centred(view.width + gap + width, body.height).split(
                view.width, gap
            )
            place = place.centred(view.width, view.height)
            if place.y == body.y and body.height > view.height + (view.size is bombs.SMALL):
                place = place._replace(y=place.y + 1)  # off the header
            return view, place, panel.centred(width, _PANEL_ROWS)
    raise TooSmallError(view.width + _PANEL_WIDTH + 1, view.height)


def _names(battle: Battle) -> dict[int, str]:
    if battle.opponent == TWO_PLAYERS:
        return {PLAYER: "Wellington", COMPUTER: "Napoleon"}
    return {PLAYER: "You", COMPUTER: "Computer"}


def _legend(canvas: Canvas, panel: Area, battle: Battle) -> Area:
    """Whose bombs are whose; returns the rest of the panel."""
    for y, (side, name) in enumerate(_names(battle).items(), panel.y):
        bombs.draw(canvas, Area(panel.x, y, 3, 1), bombs.SMALL, side)
        is_to_move = side == battle.field.turn and not battle.is_over
        canvas.put(panel.x + 4, y, name, "strong" if is_to_move else "text")
    return panel._replace(y=panel.y + 3, height=panel.height - 3)


def _score(battle: Battle) -> list[tuple[str, str]]:
    if battle.opponent == TWO_PLAYERS:
        winners = list(battle.winners.values())
        sides = _names(battle) | {EMPTY: "Drawn"}
        return [(name, str(winners.count(side))) for side, name in sides.items()]
    tally = [(capitalised(name), str(n)) for name, n in battle.tally._asdict().items()]
    return tally if battle.tally.assisted else tally[:-1]


def _coach_status(battle: Battle) -> Message:
    if battle.is_over or not battle.has_coach:
        return []
    if not battle.is_coached:
        return chrome.COACH_WAITS
    return [("Coach", "quiet"), _OUTLOOKS[TACTICS.outlook(battle.field)]]


def _bomb_tags(battle: Battle) -> dict[int, tuple[str, Role]]:
    tags: dict[int | None, tuple[str, Role]] = {battle.history.last_move: ("last", "strong")}
    if not battle.is_over:
        tags |= {battle.field.going_off(side): ("going", bombs.ROLES[side]) for side in bombs.ROLES}
    return {square: tag for square, tag in tags.items() if square is not None}


def _tags(battle: Battle) -> Tags:
    tags = _bomb_tags(battle)
    if battle.is_coached and not battle.is_over:
        tags |= {s: _PROSPECTS[result] for s, result in TACTICS.prospects(battle.field).items()}
    if battle.hinted is not None:
        tags[battle.hinted] = "hint", "hint"
    return tags


def _last_bomb(battle: Battle) -> str:
    square = battle.history.last_move
    return "" if square is None else f"{_names(battle)[-battle.field.turn]} bombed {label(square)}."


def _commentary(battle: Battle) -> Message:
    if battle.is_over:
        return [_ending(battle), (battle.message or _post_mortem(battle), "text")]
    if battle.message:
        return [(battle.message, "strong")]
    if battle.hinted is not None:
        return [(f"Hint: {label(battle.hinted)}. Press i again to bomb it.", "hint")]
    mover = f"{_names(battle)[battle.field.turn]}'s" if battle.opponent == TWO_PLAYERS else "Your"
    lost = battle.is_coached and TACTICS.outlook(battle.field) == LOSS
    news = (lost and _post_mortem(battle)) or _last_bomb(battle) or battle.motto
    return [(f"{news} {mover} turn.", "text")]


def _ending(battle: Battle) -> tuple[str, Role]:
    winner = battle.field.winner
    if winner == EMPTY:
        why = "the same position three times" if battle.field.free else "the field is full"
        return f"A draw: {why}.", "strong"
    if battle.opponent == TWO_PLAYERS:
        return f"{_names(battle)[winner]} won the battle!", "good"
    return ("You won the battle!", "good") if winner == PLAYER else ("You lost the battle.", "bad")


def _post_mortem(battle: Battle) -> str:
    is_against_computer = battle.opponent != TWO_PLAYERS
    if battle.field.winner == PLAYER and is_against_computer:
        return ""
    mistake = battle.last_mistake
    if mistake is None:
        is_lost = battle.field.winner != EMPTY or not battle.is_over
        return "The first bomb forced a win; no mistake was made." * is_lost
    harm = "lost it" if mistake.led_to == LOSS else "let the win slip"
    better = "won" if mistake.could_have == WIN else "held the draw"
    side = battle.history.positions[mistake.at].turn
    whose = "Your" if is_against_computer else f"{_names(battle)[side]}'s"
    return (
        f"{whose} {ordinal(mistake.at // 2 + 1)} bomb, on {label(mistake.square)}, {harm}; "
        f"{label(mistake.better)} would have {better}."
    )
