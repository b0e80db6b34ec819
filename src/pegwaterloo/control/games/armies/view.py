"""What a battle's and a campaign's screens share: the keys, the score, and the list of bombs."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from pegwaterloo.control import keys
from pegwaterloo.control.archive import DRAWN, LOST, TWO_PLAYERS, WON, Archive, SavedGame, Tally
from pegwaterloo.control.games.armies.records import CAMPAIGNS, ArmyRecords, new_game
from pegwaterloo.control.games.armies.words import ARMY_TONES, Armies, Fault
from pegwaterloo.control.history import History
from pegwaterloo.control.keys import Keymap, Manual
from pegwaterloo.control.play.answers import Judgement
from pegwaterloo.control.play.game import Game
from pegwaterloo.control.play.parts import Moment, Sequel
from pegwaterloo.control.scene import ListedMove, Takeaway
from pegwaterloo.control.screen import Context, Play, Share
from pegwaterloo.control.sentences import SEE_WHAT_WENT_WRONG, Words, press
from pegwaterloo.engine.wording import capitalised, counted

_BETWEEN_TWO = {WON: "Wellington", LOST: "Napoleon", DRAWN: "Drawn"}
_HIDDEN = keys.COACH, keys.WHY, keys.REWIND, keys.REVIEW


def sequel(context: Context, records: ArmyRecords, game: Game[Any, int]) -> Sequel | None:
    """A win leads to the next level, which is then the one that a new game's page offers."""
    level = dict(pairwise(records.levels)).get(game.saved().name)
    if not (level and game.is_won):
        return None

    def begin() -> Play:
        if records is CAMPAIGNS:
            context.settings = context.settings._replace(campaign_level=level)
        else:
            context.settings = context.settings._replace(battle_level=level)
        return new_game(context, records.kind, level)

    return Sequel("next level", f"to face the next level: {capitalised(level)}", begin)


def invitation(game: Game[Any, int], onward: Sequel | None) -> Words:
    if onward:
        return press(keys.NEXT, f"{onward.invitation}.")
    return "" if game.is_won else SEE_WHAT_WENT_WRONG


def keymap(
    game: Game[Any, int], moment: Moment[int], onward: Sequel | None, manual: Manual
) -> Keymap:
    if not game.is_over:
        hint = keys.HINT if moment.hint is None else keys.HINT.called("bomb it")
        return Keymap((keys.UNDO, hint, keys.COACH, keys.NEW), _HIDDEN, manual)
    if game.is_won and not onward:
        return Keymap((keys.AGAIN.called("rematch"), keys.REVIEW, keys.SHARE), _HIDDEN, manual)
    first = keys.NEXT.called(onward.label) if onward else keys.WHAT_WENT_WRONG
    return Keymap((first, keys.NEW.called("rematch"), keys.SHARE), _HIDDEN, manual)


class Score:
    """The record against one opponent, or the score of two players since they sat down."""

    def __init__(self, archive: Archive, opponent: str) -> None:
        self._archive = archive
        self._opponent = opponent
        self._tally = Tally()
        self._results: dict[str, str] = {}  # by start, of this game and its rematches

    def read(self, saved: SavedGame) -> None:
        self._tally = self._archive.tally(saved.game, self._opponent)
        if saved.result:
            self._results.setdefault(saved.start, saved.result)

    def facts(self) -> list[tuple[str, str]]:
        if self._opponent == TWO_PLAYERS:
            results = list(self._results.values())
            return [(name, str(results.count(result))) for result, name in _BETWEEN_TWO.items()]
        tally = [(name.title(), str(count)) for name, count in self._tally._asdict().items()]
        return tally if self._tally.assisted else tally[:-1]


def shared_result(records: ArmyRecords, saved: SavedGame) -> Share:
    outcome = f"{records.outcome(saved)} in {counted(saved.played, 'bomb')}"
    if saved.assisted:
        outcome += ", assisted"
    if saved.friend:
        return Share(f"{records.title(saved)}: {outcome}.")
    who = "--two-players" if saved.name == TWO_PLAYERS else f"--level {saved.name}"
    return Share(f"{records.title(saved)}: {outcome}. Try it: pegwaterloo {records.command} {who}")


def slips_counted(game: Game[Any, int], judgement: Judgement, if_none: str) -> str:
    """How many slips people made, or how far the judge has come."""
    slips = len(judgement.slips(game.turns_taken))
    if judgement.question:
        done = f"Checked {len(judgement.moves)} of {counted(game.history.at, 'bomb')}"
        return f"{done}: {counted(slips, 'slip')} so far."
    if judgement.trouble or not slips:
        return judgement.trouble or if_none
    return "There was 1 slip." if slips == 1 else f"There were {slips} slips."


def listed(
    game: Game[Any, int],
    line: History[Any, int],
    judgement: Judgement,
    armies: Armies,
    name: Callable[[int], str],
) -> dict[int, ListedMove]:
    """A line's bombs, each by the place after it. Only those of the game itself can be slips."""
    shared = line.shares_with(game.history)
    slips = {at for at in judgement.slips(game.turns_taken) if at < shared}
    bombs = {}
    for at, square in enumerate(line.moves):
        side = line.positions[at].turn
        flag = "slip" if at in slips else ""
        bombs[at + 1] = ListedMove(at + 1, name(square), ARMY_TONES[side], flag, who=armies[side])
    return bombs


def takeaway(faults: Sequence[Fault | None]) -> Takeaway:
    """Name the commonest kind of slip, or the first of several, with its rule of thumb."""
    kinds = Counter((fault.kind, fault.rule) for fault in faults if fault)
    if not kinds:
        return Takeaway()
    (kind, rule), count = kinds.most_common(1)[0]
    which = "The slip" if len(faults) == 1 else f"Of the {len(faults)} slips, {count}"
    return Takeaway([(f"A rule of thumb: {rule}", "strong"), (f"{which} {kind}.", "text")])
