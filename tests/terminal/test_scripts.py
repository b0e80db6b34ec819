"""Key scripts that run both on the fake screen and on a real terminal."""

import pytest

from known import CROSS, DEAD_END, keys_for

# A command line, then keys and what the screen must come to say after them.
SCRIPTS = {
    "the coach explains a loss and leads back": [
        "pegs",
        (keys_for(DEAD_END), "(?s)No jumps left.*what went wrong"),
        (["v"], "d7-d5, in move 6"),
        (["esc"], "Find a jump"),
        (["esc"], "what went wrong"),
        (["b"], "Back to after g4-e4, in move 5"),
        ("i" * 52, "You won"),
    ],
    "practice leads from one puzzle to the next": [
        "practice campaign",
        ("", "in 1 bomb"),
        ("ii", "Enter for another"),
        ("n", "Bombs left +1"),
        (["esc"], "Find the win +grade 1 of 4"),
    ],
    "a lesson is watched and then played": [
        "learn 3-purge",
        ("s", "Watch: d4-f4"),
        ("", "Pegs +4"),
        (keys_for("f4-d4 e2-e4 d4-f4"), "Done"),
        (["enter"], "2 of 4"),
    ],
    "a board is set up and played": [
        "edit",
        (["-", "h", "space", "h", "space"], "(?s)Winnable.*Par: 1 move"),
        (["enter", "h", "h", "L"], "You won"),
    ],
    "a restart is taken back": [
        "pegs",
        ("kkJn", "A new game"),
        ("u", "(?s)Pegs +31.*The old game is back"),
    ],
    "a battle is lost and fought again": [
        "waterloo --level emperor --seed 1",
        ("1234", "(?s)Lost +1.*You lost the battle"),
        ("n", "Emperor bombed"),
    ],
    "a win is reviewed": [
        "pegs cross",
        (keys_for(CROSS), "You won"),
        (["esc"], "Scoreboard"),
        (["end", "up", "enter", "enter", "space"], "Move 1 of 5"),
    ],
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_script(start, name):
    command, *steps = SCRIPTS[name]
    game = start(*command.split())
    for keys, pattern in steps:
        if keys[:1] == ["enter"] and hasattr(game, "settle"):
            game.settle(0.4)  # an ending is read before it is left
        game.press(*keys)
        game.wait_for(pattern)
