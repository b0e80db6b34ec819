"""Play the real program and photograph it, for the README and the manual."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from bootstrap import ROOT
from pegwaterloo.content.problem_lines import LINES
from screen_image import draw_screen
from virtual_terminal import GAME, VirtualTerminal, environment

FOLDER = ROOT / "screenshots"
USUAL, LARGE, SMALL = (80, 24), (160, 48), (40, 16)

OPENING = "k k J j K h h j L"  # d2-d4 d5-d3 b4-d4
CORNERED = "d6-d4 f5-d5 e7-e5 c7-e7 d5-f5 g5-e5 f3-f5 b5-d5 b3-b5 a5-c5 g3-g5 c5-c7"
CORNER = LINES["english"]["c1 to c1"][1]
CAMPAIGN = (
    "a5 c5 h4 d3 b9 f7 h1 e1 d1 a3 b8 d4 a2 a6 b7 e2 d5 a4 "
    "c1 h2 e4 e3 f8 h5 e5 e6 d8 b5 f5 i6 i8 g4 b3 e8 c4 i1"
)


def typed(moves: str) -> str:
    return f": {' '.join(moves.replace(' ', ','))} enter"


# File, command, size, keys, and what the screen must come to say. They share one store, in order.
SHOTS = [
    ("", "waterloo --seed 5", USUAL, "1 7 5 3", "You won"),
    ("", "pegs cross", USUAL, "k H l l j j K l H h L k J", "You won"),
    ("", "pegs cadet-1", USUAL, "k H J L", "You won"),
    ("", "waterloo --level emperor --seed 1", USUAL, "1 2 3 4", "You lost"),
    ("waterloo", "waterloo --fuses --level emperor --seed 1", USUAL, "2 5 9", "going"),
    ("pegs", "pegs english", USUAL, f"{OPENING} k enter", "can land"),
    ("", "pegs english --vacancy c1 --finish c1", USUAL, typed(CORNER), "You won"),
    ("problems", "problems", USUAL, "k k k h", "Vacancy +c1"),
    ("title", "", USUAL, "", "Continue"),
    ("scoreboard", "", USUAL, "end k enter", "Recent games"),
    ("ladder", "", USUAL, "j enter end k k k enter l l l l", "Grade 5"),
    ("calendar", "", USUAL, "j j j j enter", "Days won"),
    ("lesson", "learn english", USUAL, "l l H k k l J h L", "2 of 6"),
    ("editor", "edit arrow", USUAL, "k k k", "Par"),
    ("hexagon", "pegs hexagon", USUAL, f"{typed('d1-d3')} tab enter", "can land"),
    ("figure", "pegs pinwheel", USUAL, " ".join("i" * 24), "Pegs +20"),
    ("compact", "pegs english", SMALL, "", "Pegs"),
    ("large", "pegs european", LARGE, "c i i i i i i", "Still winnable"),
    ("coach", "pegs english", USUAL, f"n {OPENING} k J", "Fewest left"),
    ("plan", "pegs english --vacancy c1 --finish c1", USUAL, "p", "The plan"),
    ("why", "pegs fireplace", USUAL, f"{typed('d2-d4')} w", "never all empty"),
    ("review", f"review pegs english {CORNERED}", USUAL, "| n", "A rule of thumb"),
    ("practice", "practice pegs --grade 4 --seed 2", USUAL, "", "Par|Best found"),
    (
        "campaign",
        f"campaign --level captain --moves {CAMPAIGN.replace(' ', ',')}",
        USUAL,
        "c j",
        "Sends Captain",
    ),
]
# Keys, what the screen must come to say, and how many milliseconds to show it.
FILM = [
    ("c", "Still winnable", 1200),
    ("k k enter", "keeps the win", 900),
    ("down", "Pegs +31", 700),
    ("j enter", "keeps the win", 700),
    ("up", "Pegs +30", 700),
    ("h h j enter", "keeps the win", 700),
    ("right", "Pegs +29", 700),
    ("k enter", "loses", 1400),
    ("down", "Fewest left", 3000),
    ("b", "Back to", 1800),
    ("i", "Hint", 1400),
    *(("i i", rf"Pegs +{pegs}\b", 220) for pegs in range(28, 1, -1)),
    ("i", "You won", 3000),
]


def start(home: str, command: str, size: tuple[int, int], **env: str) -> VirtualTerminal:
    terminal = VirtualTerminal([*GAME, *command.split()], environment(Path(home), **env), size)
    terminal.wait_for("q quit")
    return terminal


def shoot(terminal: VirtualTerminal, keys: str, expected: str) -> Image.Image:
    """A bar among the keys waits until the screen is still."""
    for some in keys.split("|"):
        terminal.press(*some.split())
        terminal.settle(1 if "|" in keys else 0.3)
    terminal.wait_for(expected)
    terminal.settle(0.1)
    return draw_screen(terminal.screen)


def friends() -> Image.Image:
    """Two terminals in one campaign, side by side."""
    with tempfile.TemporaryDirectory() as top, ExitStack() as stack:
        Path(top, "friends").mkdir()

        def join(name: str, command: str) -> VirtualTerminal:
            env = {"PEGWATERLOO_FRIENDS": f"{top}/friends", "PEGWATERLOO_NAME": name}
            return stack.enter_context(start(f"{top}/{name}", command, USUAL, **env))

        join("wellington", "friends")
        players = (
            join("napoleon", "campaign --with wellington"),
            join("wellington", "campaign --with napoleon"),
        )
        for at, bomb in enumerate(CAMPAIGN.split()):
            players[at % 2].wait_for("Your turn")
            players[at % 2].paste(bomb)
            players[at % 2].wait_for(f"You bombed {bomb}")
        left, right = shoot(players[0], "", "Your turn"), shoot(players[1], "", "napoleon's turn")
    both = Image.new("RGB", (2 * left.width + 12, left.height), "white")
    both.paste(left)
    both.paste(right, (left.width + 12, 0))
    return both


def save(image: Image.Image, name: str) -> None:
    image.quantize(255, Image.Quantize.MAXCOVERAGE).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        for name, command, size, keys, expected in SHOTS:
            with start(home, command, size) as terminal:
                image = shoot(terminal, keys, expected)
            if name:
                save(image, name)
    save(friends(), "friends")
    with tempfile.TemporaryDirectory() as home, start(home, "pegs", USUAL) as terminal:
        frames = [shoot(terminal, keys, expected) for keys, expected, _ in FILM]
    # One palette for all frames lets each be stored as its difference from the last.
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(frames)))
    for at, frame in enumerate(frames):
        sheet.paste(frame, (0, at * frame.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [milliseconds for *_, milliseconds in FILM]
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
