"""Whatever is done on any screen, nothing is raised, an ended game stays ended, and saves open."""

import pytest

from known import CROSS, WIN_IN_TWO
from monkey import Monkey
from pegwaterloo.control.archive import TWO_PLAYERS
from pegwaterloo.control.friends.situations import play_with
from pegwaterloo.control.games import GAMES, for_two
from pegwaterloo.control.games.armies.records import new_game
from pegwaterloo.control.pages.friends import Day, Friends, FriendsGames, Watching
from player import every_screen_class
from sweeps import one_in

SLIP = "d3-d1 d5-d3 d3-b3"

# A command line, moves to type, and keys to press: each takes the monkey to another screen.
STARTS = {
    "title": ("", "", ""),
    "boards": ("", "", "down enter"),
    "patterns": ("", "", "down enter end up up enter"),
    "figures": ("", "", "down enter end up enter"),
    "new battle": ("", "", "down down enter"),
    "new campaign": ("", "", "down down down enter"),
    "ladder": ("", "", "down enter end up up up enter"),
    "calendar": ("", "", "down down down down enter"),
    "settings": ("", "", "end enter"),
    "scoreboard": ("pegs cross", SLIP, "esc end up enter"),
    "saved games": ("waterloo", "5", "n 5 esc end up up enter"),
    "help": ("pegs cross", "", "?"),
    "problems": ("problems", "", ""),
    "problems of a triangle": ("problems triangle", "", "enter"),
    "course": ("learn", "", ""),
    "cross": ("pegs cross", "", "c"),
    "triangle": ("pegs triangle", "", ""),
    "plan": ("pegs pyramid", "", "p"),
    "figure made": ("pegs cross --finish b3,d2,c3", "d3-b3 d5-d3 e3-c3", ""),
    "review of a loss": ("pegs cross", SLIP, "v"),
    "what next": ("waterloo --two-players", "1 4 2 5 3", "v n n"),
    "review of a win": ("pegs cross", CROSS, "v"),
    "editor": ("edit cross", "", ""),
    "editor on a triangle": ("edit triangle", "", ""),
    "drill": ("learn 6-purge", "", ""),
    "lesson done": ("learn spot", "b5-d5 c7-c5 d5-b5", ""),
    "whole board": ("learn english", "", ""),
    "planning": ("learn plan", "", ""),
    "planning backward": ("learn backward", "", ""),
    "triangle lesson": ("learn triangle", "", ""),
    "battle": ("waterloo --seed 1", "", "c"),
    "fuses": ("waterloo --fuses --seed 1", "", ""),
    "review of a battle": ("waterloo --two-players", "1 2 5 9 3 7 4 6 8", "v"),
    "campaign": ("campaign --level captain", "", "c"),
    "end of a campaign": (
        "campaign --level sergeant --moves " + WIN_IN_TWO.replace(" ", ","),
        "",
        "",
    ),
    "review of a campaign": ("campaign --two-players", f"{WIN_IN_TWO} i4 g1 c4", "v"),
    "practice": ("practice", "", ""),
    "new board": ("practice pegs", "", ""),
    "find the win": ("practice campaign --grade 2", "", ""),
    "own slip": ("waterloo --two-players", "1 4 2 5 3", "v n n end enter end enter"),
    "drills": ("learn campaign", "", ""),
    "review with fuses": ("waterloo --fuses --two-players", "1 4 2 5 3", "v"),
}


@pytest.fixture
def start(play):
    def at(name):
        command, moves, keys = STARTS[name]
        player = play(*command.split())
        if command.startswith("practice"):
            player.think_in_haste()
        if moves:
            assert player.type(moves).moves
        return player.press(*keys.split())

    return at


@pytest.mark.parametrize("seed", one_in(2, range(2)))
@pytest.mark.parametrize("name", STARTS)
def test_on_the_full_screen(start, name, seed):
    Monkey(start(name), f"{name} {seed}").use_the_screen(90)


@pytest.mark.parametrize("seed", one_in(4, range(40)))
def test_in_a_review_that_is_still_thinking(start, seed):
    Monkey(start("review of a loss").think_in_haste().type("d4-d6"), seed).use_the_screen(15)


@pytest.mark.parametrize("name", one_in(3, STARTS))
def test_in_plain_mode(start, name):
    Monkey(start(name), name).talk(80)


def test_the_starts_take_in_every_screen(start):
    with_friends = {Friends, FriendsGames, Day, Watching}  # see test_friends.py
    assert {type(start(name).app.screen) for name in STARTS} == every_screen_class() - with_friends


def opponents(kind):
    """All but nobody, whom the starts cover, and a friend."""
    return [*GAMES[kind].records.levels, *[TWO_PLAYERS] * GAMES[kind].is_for_two]


@pytest.mark.parametrize(
    ("kind", "opponent"), [(kind, opponent) for kind in GAMES for opponent in opponents(kind)]
)
def test_every_kind_of_game_against_every_opponent_with_the_animation_on(play, kind, opponent):
    player = play()
    player.app.go(new_game(player.context, kind, opponent))
    monkey = Monkey(player, f"{kind} {opponent}")
    for _ in range(300):
        if not player.game.is_over:
            monkey.move_and_watch()
    assert (player.context.settings.animation, len(player.records)) == (True, 1)
    monkey.use_the_screen(20)


@pytest.mark.parametrize("seed", one_in(3, range(3)))
@pytest.mark.parametrize("kind", for_two())
def test_every_kind_of_game_between_two_monkeys_with_the_animation_on(friend, kind, seed):
    players = [friend("left"), friend("right")]
    for player, other in zip(players, ["right", "left"], strict=True):
        player.app.go(play_with(player.listen().context, other, kind))
    monkeys = [Monkey(each, seed + 10 * at) for at, each in enumerate(players)]
    for monkey in monkeys * 300:
        if not monkey.player.listen().game.is_over:
            monkey.move_and_watch()
            monkey.player.listen()
    assert players[0].moves == players[1].moves
    assert [len(player.records) for player in players] == [1, 1]
    for monkey in monkeys * 8:
        monkey.player.listen()
        monkey.use_the_screen(6)
    left, right = (each.listen().store.games_with_friends() for each in players)
    for ours, theirs in zip(left, right, strict=False):
        if ours.game == theirs.game:
            assert ours.moves.startswith(theirs.moves) or theirs.moves.startswith(ours.moves)
