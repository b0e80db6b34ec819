"""A campaign's board, as lines to be listened to."""

from pegwaterloo.control.games.armies.words import mid_sentence, owners
from pegwaterloo.control.games.campaign.scene import CampaignScene, Chart
from pegwaterloo.control.sentences import spoken
from pegwaterloo.engine.campaign.notation import SQUARE_NAMED
from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, field_of, name
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import EMPTY
from pegwaterloo.engine.wording import capitalised, counted, listed
from pegwaterloo.render.phrases import said, told

NAMES_ARE_MOVES = True
QUESTIONS = "field 5, row 3, column c: What is there."
_EVEN = 0.15  # an estimate nearer to zero favours neither army
_CLEAR = 0.6


def summary(scene: CampaignScene) -> str:
    taken = [
        f"{counted(count, 'field')} by {_army(scene, side)}"
        for side in scene.armies
        if (count := scene.campaign.taken(side).bit_count())
    ]
    if not taken:
        return told(scene.facts)
    return f"Taken: {listed(taken)}. {told(scene.facts)}".strip()


def aside(scene: CampaignScene) -> list[str]:
    lines = [said(scene.notes), spoken(scene.text)]
    if scene.chart:
        lines.append(_about_chart(scene, scene.chart))
    return lines


def overview(scene: CampaignScene) -> list[str]:
    """A line for each field. Empty ones share a line, unless the next bomb must go there."""
    campaign = scene.campaign
    in_play = campaign.fields_in_play
    empty = [f for f in FIELDS if len(campaign.free_in(f)) == len(PLACES) and [f] != in_play]
    if len(empty) == len(FIELDS):
        return ["All nine fields are empty, and any may be bombed."]
    lines = [about_field(scene, field) for field in FIELDS if field not in empty]
    if len(empty) == 1:
        lines.append(about_field(scene, empty[0]))
    elif empty:
        state = ", in play" if empty[0] in in_play else ""
        lines.append(f"Fields {_numbers(empty)}{state}: empty.")
    return lines


def about_field(scene: CampaignScene, field: int) -> str:
    campaign = scene.campaign
    heading = f"Field {field + 1}"
    owner = campaign.owner(field)
    if owner != EMPTY:
        return f"{heading}: taken by {_army(scene, owner)}."
    if not campaign.is_open(field):
        return f"{heading}: full, and taken by neither army."
    if field in campaign.fields_in_play:
        heading += ", in play"
    held = []
    for side, whose in owners(scene.armies).items():
        squares = [9 * field + place for place in PLACES]
        if names := [name(square) for square in squares if campaign.at(square) == side]:
            held.append(f"{whose} {listed(names)}")
    return f"{heading}: {'; '.join(held) or 'empty'}."


def about_place(scene: CampaignScene, square_name: str) -> str:
    if square_name not in SQUARE_NAMED:
        raise InputError("the squares run from a1 to i9")
    square = SQUARE_NAMED[square_name]
    state = owners(scene.armies).get(scene.campaign.at(square), "empty")
    return f"{square_name}, in field {field_of(square) + 1}, is {state}."


def about_part(scene: CampaignScene, kind: str, which: str) -> str:
    if kind == "field" and which in [str(field + 1) for field in FIELDS]:
        return about_field(scene, int(which) - 1)
    line = [
        each for each in SQUARE_NAMED if (kind, which) in (("column", each[0]), ("row", each[1]))
    ]
    if not line:
        raise InputError("ask for field 1 to 9, row 1 to 9, or column a to i")
    held = []
    for side, whose in owners(scene.armies).items():
        if names := [each for each in line if scene.campaign.at(SQUARE_NAMED[each]) == side]:
            held.append(f"{whose} {listed(names)}")
    return f"{capitalised(kind)} {which}: {'; '.join(held) or 'empty'}."


def legal_moves(scene: CampaignScene) -> list[str]:
    campaign = scene.campaign
    in_play = campaign.fields_in_play
    if len(in_play) == len(FIELDS):
        return ["any free square of any field, from a1 to i9"]
    if len(in_play) > 1:
        return [f"any free square of field {_numbers(in_play, 'or')}"]
    return list(map(name, campaign.legal))


def _about_chart(scene: CampaignScene, chart: Chart) -> str:
    estimate = chart.here
    if estimate is None:
        return ""
    if abs(estimate) < _EVEN:
        return "The estimate here is about even."
    first, second = scene.armies
    army = _army(scene, first if estimate > 0 else second)
    verb = "strongly favours" if abs(estimate) >= _CLEAR else "favours"
    return f"The estimate here {verb} {army}."


def _army(scene: CampaignScene, side: int) -> str:
    return mid_sentence(scene.armies[side])


def _numbers(counted_from_zero: list[int], joint: str = "and") -> str:
    return listed([str(each + 1) for each in counted_from_zero], joint)
