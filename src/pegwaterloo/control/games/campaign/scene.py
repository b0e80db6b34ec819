"""What a campaign's screen shows, as data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pegwaterloo.control.scene import Facts, Message
from pegwaterloo.control.sentences import Words
from pegwaterloo.engine.campaign.rules import Campaign


class Chart(NamedTuple):
    """The estimate through a game, from -1 to 1 for the first army of `armies`."""

    estimates: Sequence[float | None]  # for each place in the history; None until it is known
    at: int  # the place that is shown
    slips: Sequence[int] = ()  # the place before each
    here: float | None = None  # for the position that is shown, which may be a try


class CampaignScene(NamedTuple):
    campaign: Campaign
    armies: Mapping[int, str]  # their names, by side
    focus: int  # the square for a braille display
    cursor: int | None = None  # where it is drawn, if anywhere
    framed: Sequence[int] = ()  # the fields in play
    numbered: int | None = None  # the field whose squares the digit keys bomb
    choosing: bool = False  # a digit key chooses a field, so those in play show their numbers
    sends_to: Sequence[int] = ()  # the fields that the cursor's square would send the enemy to
    last: int | None = None  # the square bombed last
    hint: int | None = None
    lit: Sequence[int] = ()  # the fields that a picture is about
    facts: Facts = ()
    notes: Message = ()  # beside the board, the most important first
    text: Words = ""  # beside it if there is room; else under it, when there is no message
    chart: Chart | None = None
    takes_clicks: bool = False  # a click carries its square
