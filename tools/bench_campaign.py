"""Measure the campaign's opponents.

    python tools/bench_campaign.py ladder     each level against the one below
    python tools/bench_campaign.py peer       the Emperor against OpenSpiel's tree search
    python tools/bench_campaign.py earlier    the Emperor against himself as he was at --commit
    python tools/bench_campaign.py endgames   the Emperor's proofs, his time and his memory

OpenSpiel referees every game: `pip install -e '.[bench]'`. Set OPENBLAS_NUM_THREADS=1, so that
each game keeps to one core. Times are the processor's, and memory needs Linux or macOS.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from campaign_emperor import PROJECT, emperor_in, emperor_of, peak_megabytes
from campaign_endgames import built_endgame, known_endgames, played_endgame
from pegwaterloo.engine.campaign import LEVELS
from pegwaterloo.engine.campaign.levels import BY_RULE, QUICK_LOOK, Request, by_rule
from pegwaterloo.engine.campaign.opponents import MIDDLE_GAME, STYLES, advise
from pegwaterloo.engine.campaign.rules import Campaign, field_of, place_of
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.waterloo.field import PLAYER
from pegwaterloo.shipped import read_data

PEER = "OpenSpiel"
PEER_SIMULATIONS = 100_000
PEER_EXPLORATION = 1.4
PEER_MEGABYTES = 1000


class Referee:
    """OpenSpiel's copy of a game. A free move is two actions there: the field, then the place."""

    def __init__(self, seed):
        import pyspiel  # the endgames are measured without it

        game = pyspiel.load_game("ultimate_tic_tac_toe")
        rollout = pyspiel.RandomRolloutEvaluator(1, seed)
        self._state = game.new_initial_state()
        self._bot = pyspiel.MCTSBot(
            game, rollout, PEER_EXPLORATION, PEER_SIMULATIONS, PEER_MEGABYTES, True, seed, False
        )

    def peer_move(self, campaign):
        state = self._state.clone()
        field = campaign.sent_to
        if field is None:
            field = self._bot.step(state)
            state.apply_action(field)
        return 9 * field + self._bot.step(state)

    def play(self, campaign, square):
        """Make the move in both games, check that they agree, and return our new position."""
        if campaign.sent_to is None:
            self._state.apply_action(field_of(square))
        self._state.apply_action(place_of(square))
        after = campaign.after(square)
        assert after.is_over == self._state.is_terminal()
        if after.is_over:
            assert after.winner * PLAYER == self._state.returns()[0]
        else:
            assert after.legal == self._legal(after.sent_to)
        return after

    def _legal(self, sent_to):
        actions = self._state.legal_actions()
        if sent_to is not None:
            return [9 * sent_to + place for place in actions]
        return [
            9 * field + place
            for field in actions
            for place in self._state.child(field).legal_actions()
        ]


class Game(NamedTuple):
    result: int  # 1, 0 or -1, for the upper player
    moves: tuple
    seconds: dict  # for each player, the time of each move


def ask(campaign, level, seed=""):
    return advise(Request(campaign, level, seed), lambda work: None, read_data)


def choose(player, campaign, seed, referee):
    """A level's square or the peer's, and the seconds that it took."""
    started = time.process_time()
    if player == PEER:
        square = referee.peer_move(campaign)
    elif player in BY_RULE:
        square = Dice(seed).pick(by_rule(campaign, player))
    else:
        square = ask(campaign, player, seed).move
    return square, time.process_time() - started


def play_game(upper, lower, seed, emperors=()):
    """From the empty board. The upper player begins when the seed is even.

    `emperors` has the players that are in processes of their own, by name.
    """
    upper_side = PLAYER if seed % 2 == 0 else -PLAYER
    referee = Referee(seed)
    campaign = Campaign(PLAYER)
    moves = []
    seconds = {upper: [], lower: []}
    while not campaign.is_over:
        player = upper if campaign.turn == upper_side else lower
        move_seed = f"{seed} {len(moves)}"
        if player in emperors:
            square, took = emperors[player].move(moves, move_seed)
        else:
            square, took = choose(player, campaign, move_seed, referee)
        seconds[player].append(took)
        moves.append(square)
        campaign = referee.play(campaign, square)
    return Game(campaign.winner * upper_side, tuple(moves), seconds)


def timing(seconds):
    return f"{1000 * mean(seconds):.1f} ms a move, {1000 * max(seconds):.0f} at worst"


def seeds_of(count, options):
    return range(options.seed, options.seed + (options.games or count))


def match(upper, lower, count, options):
    with ProcessPoolExecutor(options.processes) as pool:
        games = list(pool.map(partial(play_game, upper, lower), seeds_of(count, options)))
    report(upper, lower, games)


def report(upper, lower, games):
    results = [game.result for game in games]
    tally = ", ".join(str(results.count(result)) for result in (1, 0, -1))
    different = len({game.moves for game in games})
    print(f"{upper} against {lower}: {(mean(results) + 1) / 2:.1%} (won, drawn, lost: {tally})")
    print(f"  {different} different games")
    for player in (upper, lower):
        seconds = [each for game in games for each in game.seconds[player]]
        print(f"  {player}: {timing(seconds)}", flush=True)


def ladder(options):
    for lower, upper in pairwise(LEVELS):
        if upper in options.levels:
            match(upper, lower, 40 if upper == "emperor" else 100, options)


def peer(options):
    match("emperor", PEER, 40, options)


def earlier(options):
    """One game at a time, as each Emperor has one process."""
    with emperor_in(PROJECT) as upper, emperor_of(options.commit) as lower:
        emperors = {"emperor": upper, f"emperor of {options.commit}": lower}
        games = [play_game(*emperors, seed, emperors) for seed in seeds_of(100, options)]
    report(*emperors, games)
    for player, emperor in emperors.items():
        print(f"  {player}: {emperor.megabytes:.0f} MB at the peak")


def timed_advice(campaigns, level):
    """The advice on each position, and a summary of the time that it took."""
    answers = []
    seconds = []
    for campaign in campaigns:
        started = time.process_time()
        answers.append(ask(campaign, level))
        seconds.append(time.process_time() - started)
    return answers, timing(seconds)


def endgames(options):
    known = list(known_endgames())
    for level in ("emperor", QUICK_LOOK):
        answers, times = timed_advice([campaign for campaign, _, _ in known], level)
        right = sum(
            advice.outlook == outlook and advice.move in keeps
            for advice, (_, outlook, keeps) in zip(answers, known, strict=True)
        )
        print(f"{level}, known endgames: {right} of {len(known)} proved and kept; {times}")
    random = Random(options.seed)
    free_squares = STYLES["emperor"].exact.perfect_from
    for kind, make in (("played", played_endgame), ("built", built_endgame)):
        campaigns = [make(random, free_squares) for _ in range(options.games or 200)]
        answers, times = timed_advice(campaigns, "emperor")
        proved = sum(advice.outlook is not None for advice in answers)
        print(f"emperor, {kind} endgames: {proved} of {len(campaigns)} proved; {times}")
    # These make the largest trees, which count toward the peak.
    campaigns = [played_endgame(random, MIDDLE_GAME) for _ in range(options.games or 200)]
    print(f"emperor, middle games: {timed_advice(campaigns, 'emperor')[1]}")
    print(f"peak memory: {peak_megabytes():.0f} MB")


def main():
    parts = {"ladder": ladder, "peer": peer, "earlier": earlier, "endgames": endgames}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[2:])
    parser.add_argument("--games", type=int, help="for each match, or endgames of each kind")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--commit", default="HEAD", help="of the earlier Emperor")
    parser.add_argument("--processes", type=int, default=2)
    options = parser.parse_args()
    parts[options.part](options)


if __name__ == "__main__":
    main()
