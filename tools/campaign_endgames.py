"""Endgames and other positions of the campaign, for the tests and the benchmark."""

import json
from pathlib import Path

from pegwaterloo.engine.campaign.rules import FIELDS, PLACES, Campaign, has_line, name
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER
from pegwaterloo.engine.waterloo.tactics import DRAW, LOSS, WIN

KNOWN_FILE = Path(__file__).parent.parent / "tests" / "data" / "truth" / "endgames.jsonl"
SQUARES = {name(square): square for square in range(81)}
OUTLOOKS = {"win": WIN, "draw": DRAW, "loss": LOSS}


def known_endgames():
    """Each is a position, its outlook, and the squares that keep the outlook."""
    for text in KNOWN_FILE.read_text(encoding="utf-8").splitlines():
        row = json.loads(text)
        campaign = Campaign()
        for move in row["moves"].split():
            campaign = campaign.after(SQUARES[move])
        yield campaign, OUTLOOKS[row["outlook"]], [SQUARES[move] for move in row["keeps"]]


def played_endgame(random, free_squares):
    """The first position of a random game that has at most so many free squares."""
    while True:
        campaign = Campaign()
        while not campaign.is_over:
            if campaign.free_count <= free_squares:
                return campaign
            campaign = campaign.after(random.choice(campaign.legal))


def built_endgame(random, free_squares):
    """A position with a free choice of field, and the free squares spread over two to nine fields.

    With few open fields, most later choices are free too, which is hard for an exact search.
    The position need not be one that a game could reach.
    """
    while True:
        open_fields = random.sample(FIELDS, random.randint(2, 9))
        shares = random.sample(open_fields * 9, free_squares)
        player = 0
        computer = 0
        for field in FIELDS:
            first, second = _random_field(random, shares.count(field))
            player |= first << 9 * field
            computer |= second << 9 * field
        campaign = Campaign(random.choice([PLAYER, COMPUTER]), player, computer)
        if not campaign.is_over:
            return campaign


def _random_field(random, free_squares):
    """Each army's bombs. Only a field with no free squares may be taken, and by one army."""
    while True:
        bombs = [0, 0]
        for place in random.sample(PLACES, 9 - free_squares):
            bombs[random.randrange(2)] |= 1 << place
        if sum(map(has_line, bombs)) <= (0 if free_squares else 1):
            return bombs


def random_positions(random, games):
    """Every position but the last of some random games."""
    for _ in range(games):
        campaign = Campaign()
        while not campaign.is_over:
            yield campaign
            campaign = campaign.after(random.choice(campaign.legal))
