"""What the tests of games between friends do again and again."""

import json


def take_turns(first, second, moves):
    for at, move in enumerate(moves.split()):
        (first, second)[at % 2].listen().type(move).listen()
    first.listen()
    second.listen()


def edit(file, change):
    letter = json.loads(file.read_text())
    change(letter)
    file.write_text(json.dumps(letter))
