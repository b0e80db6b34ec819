"""`pegwaterloo campaign`: where it opens, and what it prints with --json."""

from collections.abc import Callable
from functools import reduce

from pegwaterloo.cli.options import Options
from pegwaterloo.control.archive import TWO_PLAYERS, SavedGame
from pegwaterloo.control.destinations import Start
from pegwaterloo.control.games.armies.records import CAMPAIGNS, dice_seed, new_game
from pegwaterloo.control.saved_games import last_or
from pegwaterloo.control.screen import Context, Open, Play
from pegwaterloo.engine.campaign.levels import BY_RULE, Advice, NoAdvice, Request, by_rule
from pegwaterloo.engine.campaign.rules import READING_ORDER, Campaign, name
from pegwaterloo.engine.campaign.spellings import Opening, read_opening, remark_on
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.waterloo.field import COMPUTER, EMPTY, PLAYER
from pegwaterloo.engine.waterloo.tactics import OUTLOOK_NAMES

_RESULTS = {PLAYER: "first", COMPUTER: "second", EMPTY: "drawn"}


def campaign_screen(options: Options) -> Callable[[Context], Open]:
    opening = _opening(options)
    squares = opening.squares
    opponent = TWO_PLAYERS if options.two_players else options.level
    if all(option is None for option in (opponent, options.first, options.seed, options.moves)):
        return _last_or_next_level
    has_computer_begun = len(squares) % 2 == 1 and opponent != TWO_PLAYERS
    first = options.first or ("computer" if has_computer_begun else "you")

    def begin(context: Context) -> Play:
        seed = context.fresh_seed() if options.seed is None else options.seed
        saved = SavedGame(
            CAMPAIGNS.kind,
            opponent or "classic",
            f"{first} {seed}",
            " ".join(map(name, squares)),
            len(squares),
            assisted=options.moves is not None,
        )
        return Play(Start(saved), remark_on(opening.spelling))

    return begin


def _last_or_next_level(context: Context) -> Play:
    level = CAMPAIGNS.level_to_beat(context.archive)
    return last_or(context, [CAMPAIGNS.kind], new_game(context, CAMPAIGNS.kind, level))


def print_position(options: Options) -> None:
    import json  # a game should not wait for it

    opening = _opening(options)
    campaign = reduce(Campaign.after, opening.squares, Campaign())
    legal = campaign.legal
    fields: dict[str, object] = {"legal": [name(each) for each in READING_ORDER if each in legal]}
    if campaign.is_over:
        fields |= {
            "result": _RESULTS[campaign.winner],
            "move": None,
            "outlook": None,
            "estimate": None,
        }
    else:
        seed = dice_seed(str(options.seed or 0), opening.squares)
        move, outlook, estimate, _ = _advice(Request(campaign, options.level or "emperor", seed))
        fields |= {
            "result": None,
            "move": name(move),
            "outlook": OUTLOOK_NAMES[outlook],
            "estimate": estimate,
        }
    if opening.spelling:
        fields["spelling"] = opening.spelling
    print(json.dumps(fields))


def _opening(options: Options) -> Opening:
    if options.two_players and options.level:
        raise InputError("--level is for the computer, so not with --two-players")
    if options.moves is not None and options.first:
        raise InputError("--moves leaves you to move, so not with --first")
    return read_opening(options.moves) if options.moves else Opening(())


def _advice(request: Request) -> Advice:
    from pegwaterloo.analysis import consult

    if request.level in BY_RULE:
        return Advice(Dice(request.seed).pick(by_rule(request.campaign, request.level)))
    advice = consult(request)
    if isinstance(advice, NoAdvice):
        raise InputError(advice.cause)
    return advice
