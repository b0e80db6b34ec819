"""Measure the installed game against its budgets, at 80x24, in a clean environment. Linux only.

It runs every part, or those that are named: starts, play, reviews, friends, practice, solver.
"""

import json
import os
import random
import re
import select
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from contextlib import closing
from datetime import date
from pathlib import Path

from bootstrap import ROOT
from pegwaterloo import analysis
from pegwaterloo.content.daily import daily_puzzle
from pegwaterloo.control.friends import letters
from pegwaterloo.control.games import for_two
from pegwaterloo.control.games.pegs import daily_table
from pegwaterloo.engine.campaign.rules import Campaign
from pegwaterloo.engine.campaign.rules import name as square_name
from pegwaterloo.engine.pegs.solver.verdicts import Question
from pegwaterloo.store.location import FILE_NAME
from pegwaterloo.store.schema import GAME_COLUMNS
from virtual_terminal import VirtualTerminal, environment

RUNS = 101
BARE = "import curses; curses.wrapper(lambda w: (w.addstr('quit'), w.refresh(), w.getch()))"
# The solver can neither win this nor refute it, so it thinks for as long as it is allowed.
TOO_HARD = ("wiegleb", "--vacancy", "e1", "--finish", "e1")
SECONDS_A_BOMB = 0.4  # far quicker than a person


def truth(name: str) -> list[dict[str, str]]:
    text = (ROOT / "tests" / "data" / "truth" / f"{name}.jsonl").read_text(encoding="utf-8")
    return list(map(json.loads, text.splitlines()))


REVIEWED = [game["moves"] for game in truth("reviews")]


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        venv.create(folder / "venv", with_pip=True)
        self.python = str(folder / "venv" / "bin" / "python")
        subprocess.run([self.python, "-m", "pip", "install", "-q", ROOT], check=True)
        self.game = str(folder / "venv" / "bin" / "pegwaterloo")

    def home(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def env(self, home: Path | None = None, **more: str) -> dict[str, str]:
        return environment(home or self.home(), PYTHONPATH=None, PYTHONPYCACHEPREFIX=None, **more)

    def play(self, *arguments: str, home: Path | None = None, **env: str) -> VirtualTerminal:
        terminal = VirtualTerminal([self.game, *arguments], self.env(home, **env))
        terminal.wait_for("q quit")
        terminal.settle()
        return terminal

    def crowded_home(self, games: int = 10_000) -> Path:
        """Games really played, copied until this many are finished and as many are not."""
        home = self.home()
        for command, keys in [
            ("waterloo --level emperor --seed 1", "1234n"),
            ("pegs cross", "kHlljjKlHhLkJnkH"),
        ]:
            with self.play(*command.split(), home=home) as terminal:
                terminal.send(keys + "q")
                terminal.wait_for_exit()
        with closing(sqlite3.connect(home / FILE_NAME)) as store, store:
            for _ in range(games // 2):
                store.execute(
                    f"""INSERT INTO games (token, touched, {GAME_COLUMNS})
                    SELECT hex(randomblob(8)), 1, {GAME_COLUMNS} FROM games WHERE id <= 4"""
                )
            store.execute(
                f"""INSERT INTO records (game_id, ended, {GAME_COLUMNS})
                SELECT id, 1800000000, {GAME_COLUMNS} FROM games WHERE id > 4 AND result != ''"""
            )
            assert store.execute("SELECT count(*) FROM records").fetchone()[0] >= games
        return home


def seconds_until(terminal: VirtualTerminal, text: bytes, started: float) -> float:
    """Reads raw bytes, so that pyte's own slowness is not counted."""
    seen = b""
    while text not in seen:
        if not select.select([terminal.master], [], [], 10)[0]:
            raise TimeoutError(text)
        seen += os.read(terminal.master, 65536)
    return time.perf_counter() - started


def first_frames(bench: Bench, crowded: Path) -> None:
    commands = {"bare curses": ([bench.python, "-c", BARE], None)}
    games = "pegs", "waterloo", "campaign", "daily"
    for arguments in (*games, "learn english", "problems", "practice", ""):
        command = [bench.game, *arguments.split()]
        commands[f"`{arguments}`" if arguments else "title"] = command, None
        commands[f"{list(commands)[-1]}, crowded store"] = command, crowded
    shared = {"PEGWATERLOO_FRIENDS": str(crowded_folder(bench, "0" * 16))}
    commands["title, 200 friends"] = [bench.game], None
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(RUNS):
        for name, (command, home) in commands.items():
            env = bench.env(home, **(shared if "friends" in name else {}))
            with VirtualTerminal(command, env) as terminal:
                times[name].append(seconds_until(terminal, b"quit", time.perf_counter()))
    bare = statistics.median(times["bare curses"])
    for name, runs in times.items():
        median = statistics.median(runs)
        print(f"first frame, {name}: {1000 * median:.1f} ms, {median / bare:.2f} times bare")


def peak_megabytes(terminal: VirtualTerminal) -> float:
    text = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", text)[1]) * 1024 / 1e6


def cpu_seconds(terminal: VirtualTerminal) -> float:
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def traffic(bench: Bench, game: str) -> None:
    with bench.play(game) as terminal:
        print(f"{game}: first frame {len(terminal.output):,} bytes")
        moves = []
        for key in "khjjllkkhj":
            terminal.press(key)
            moves.append(len(terminal.settle(0.1)))
        print(f"{game}: a cursor move, at most {max(moves)} bytes")
        cpu = cpu_seconds(terminal)
        idle = len(terminal.settle(10))
        print(f"{game}: idle for 10 s, {idle} bytes, {cpu_seconds(terminal) - cpu:.2f} s of CPU")
        print(f"{game}: {peak_megabytes(terminal):.1f} MB")


def review(bench: Bench) -> None:
    bombs = random_campaign(seed=1)
    with bench.play("campaign", "--two-players") as terminal:
        terminal.paste(" ".join(bombs))
        terminal.settle(1)
        terminal.press("v")
        terminal.wait_for("There were")
        terminal.press("home")
        terminal.settle()
        steps = []
        for _ in bombs:
            terminal.press("right")
            steps.append(len(terminal.settle(0.1)))
    median = statistics.median(steps)
    print(f"campaign: a step in a review, median {median:.0f} bytes, at most {max(steps)}")


def first_questions(bench: Bench) -> None:
    """From the key or the start that opens a review, through Enter, to its first question."""
    played, pasted = [], []
    for bombs in REVIEWED[:5]:
        with bench.play("campaign", "--two-players") as terminal:
            for bomb in bombs.split():
                terminal.paste(bomb)
                terminal.settle(SECONDS_A_BOMB)
            time.sleep(1)  # as Enter is not heard at once on an ending
            played.append(seconds_to_question(terminal))
            cpu = wait_until_idle(terminal)
            terminal.settle(2)
            assert cpu_seconds(terminal) - cpu < 0.03, "the review is not idle"
    for bombs in REVIEWED:
        with bench.play() as terminal:
            terminal.paste(f"campaign {bombs}")
            pasted.append(seconds_to_question(terminal))
    report("first question of a campaign just played", played)
    report("first question of a pasted campaign", pasted)
    lost = []
    for game in [game for game in truth("habits") if game["board"] == "english"][:30]:
        with bench.play() as terminal:
            terminal.paste(f"pegs english {game['moves']}")
            lost.append(seconds_to_question(terminal))
    report("first question of a pasted English game", lost)


def report(what: str, times: list[float]) -> None:
    print(f"{what}: median {statistics.median(times):.2f} s, at most {max(times):.2f}")


def seconds_to_question(terminal: VirtualTerminal) -> float:
    started = time.perf_counter()
    question = "Find a (better bomb|jump)"
    for page in ("what went wrong", "Enter the slip", "Enter your try"):
        terminal.wait_for(f"what went wrong|Enter (the slip|your try)|{question}")
        if re.search(page, terminal.text):
            terminal.press("enter")
            terminal.wait_until(lambda page=page: not re.search(page, terminal.text))
    terminal.wait_for(question)
    return time.perf_counter() - started


def wait_until_idle(terminal: VirtualTerminal) -> float:
    cpu = -1.0
    while (now := cpu_seconds(terminal)) - cpu > 0.02:
        cpu = now
        terminal.settle(0.5)
    return now


def random_campaign(seed: int) -> list[str]:
    dice = random.Random(seed)
    campaign = Campaign()
    bombs = []
    while not campaign.is_over:
        square = dice.choice(campaign.legal)
        bombs.append(square_name(square))
        campaign = campaign.after(square)
    return bombs


def crowded_folder(bench: Bench, store: str, count: int = 200) -> Path:
    """Each friend has challenged left to all three games, and has won the week's dailies."""
    folder = bench.home()
    won = {}
    for day in map(date.isoformat, daily_table.week(date.today().isoformat())):
        puzzle = daily_puzzle(day)
        line = analysis.answer(Question(puzzle, puzzle.start), lambda examined: True).jumps
        won[day] = letters.Daily(" ".join(map(puzzle.board.jump_name, line)), False)
    games = tuple(letters.Entry("left", store, kind, 1, "b2") for kind in for_two())
    for number in range(count):
        letter = letters.Letter(f"{number:016x}", games, won)
        (folder / f"friend-{number}.json").write_bytes(letters.written(letter))
    return folder


def friends(bench: Bench) -> None:
    folder = bench.home()
    homes = {"left": bench.home(), "right": bench.home()}

    def play_as(name: str, command: str) -> VirtualTerminal:
        env = {"PEGWATERLOO_FRIENDS": str(folder), "PEGWATERLOO_NAME": name}
        return bench.play(*command.split(), home=homes[name], **env)

    with (
        play_as("right", "friends"),
        play_as("left", "campaign --with right") as left,
        play_as("right", "campaign --with left") as right,
    ):
        times = []
        for at, bomb in enumerate(random_campaign(seed=1)[:30]):
            mover, other = (left, right) if at % 2 == 0 else (right, left)
            mover.paste(bomb)
            started = time.perf_counter()
            other.wait_for(f"bombed {bomb}")
            times.append(time.perf_counter() - started)
            mover.settle(0.3)
        report("a friend's move", times)
        cpu = cpu_seconds(right)
        idle = len(right.settle(10))
        print(f"waiting for 10 s: {idle} bytes, {cpu_seconds(right) - cpu:.2f} s of CPU")
    store = json.loads((folder / "left.json").read_text())["store"]
    folder = crowded_folder(bench, store)
    times = []
    for _ in range(5):
        env = bench.env(homes["left"], PEGWATERLOO_FRIENDS=str(folder), PEGWATERLOO_NAME="left")
        with VirtualTerminal([bench.game, "friends"], env) as terminal:
            times.append(seconds_until(terminal, b"quit", time.perf_counter()))
    print(f"`friends`, from the start, with 200 friends: {statistics.median(times):.2f} s")
    with play_as("left", "friends") as terminal:
        terminal.settle(1)
        cpu = cpu_seconds(terminal)
        idle = len(terminal.settle(10))
        print(f"that screen for 10 s: {idle} bytes, {cpu_seconds(terminal) - cpu:.2f} s of CPU")
    with play_as("left", "pegs") as terminal:
        watching(terminal, folder, store)


def watching(terminal: VirtualTerminal, folder: Path, store: str) -> None:
    """A peg game, while 200 friends share the folder."""
    terminal.settle(1.5)
    cpu = cpu_seconds(terminal)
    idle = len(terminal.settle(20))
    print(f"a peg game for 20 s: {idle} bytes, {cpu_seconds(terminal) - cpu:.2f} s of CPU")
    notices = []
    for number in range(8):
        games = (letters.Entry("left", store, "waterloo", 1, "b2"),)
        letter = letters.Letter(f"{999 + number:016x}", games, {})
        (folder / f"caller{number}.json").write_bytes(letters.written(letter))
        started = time.perf_counter()
        terminal.wait_for(f"caller{number}")
        notices.append(time.perf_counter() - started)
        terminal.settle(0.13 * number)
    report("the notice", notices)
    keys = []
    for key in "kkJ" + "urjk" * 25:
        terminal.press(key)
        started = time.perf_counter()
        select.select([terminal.master], [], [], 10)
        keys.append(1000 * (time.perf_counter() - started))
        terminal.settle(0.05)
    print(f"a key there: median {statistics.median(keys):.0f} ms, slowest {max(keys):.0f} ms")


def next_puzzles(bench: Bench) -> None:
    """From Enter on an ending to the next puzzle, at the top grades, which are slowest to make."""
    for game, grade in (("pegs", "5"), ("campaign", "4")):
        times = []
        for _ in range(5):
            with bench.play("practice", game, "--grade", grade) as terminal:
                terminal.wait_for("i hint")
                while "for another" not in terminal.text:
                    terminal.press("i")
                    terminal.settle(0.15)
                terminal.settle(1)  # as Enter is not heard at once on an ending
                times.append(seconds_after(terminal, "enter", "i hint"))
        report(f"the next puzzle of `practice {game}`", times)


def own_slips(bench: Bench) -> None:
    """In a crowded store, whose latest games are a lost campaign and a lost English game."""
    home = bench.crowded_home()
    for command, moves in (
        ("pegs english", truth("habits")[0]["moves"]),
        ("campaign --two-players", REVIEWED[0]),
    ):
        with bench.play(*command.split(), home=home) as terminal:
            terminal.paste(moves)
            terminal.wait_for("what went wrong")
        with bench.play("practice", home=home) as terminal:
            terminal.wait_for("to mend")
        times = []
        for _ in range(5):
            with bench.play("practice", home=home) as terminal:
                terminal.press("end")
                terminal.settle()
                times.append(seconds_after(terminal, "enter", "n skip"))
        report(f"the first slip, after `{command}`", times)


def seconds_after(terminal: VirtualTerminal, key: str, pattern: str) -> float:
    started = time.perf_counter()
    terminal.press(key)
    terminal.wait_for(pattern)
    return time.perf_counter() - started


def scoreboard(bench: Bench, crowded: Path) -> None:
    times = []
    for _ in range(5):
        with bench.play(home=crowded) as terminal:
            terminal.press("end", "up")
            terminal.settle()
            terminal.press("enter")
            times.append(seconds_until(terminal, b"review", time.perf_counter()))
    print(f"scoreboard, crowded store: {1000 * statistics.median(times):.0f} ms")


def thinking(bench: Bench) -> None:
    with bench.play("pegs", *TOO_HARD) as terminal:
        terminal.press("c")
        terminal.wait_for("Thinking")
        times = []
        while "Thinking" in terminal.text:
            terminal.press("jk"[len(times) % 2])
            started = time.perf_counter()
            select.select([terminal.master], [], [], 10)
            times.append(time.perf_counter() - started)
            terminal.settle(0.02)
        print(
            f"thinking: {len(times)} keys, median {1000 * statistics.median(times):.0f} ms, "
            f"slowest {1000 * max(times):.0f} ms; {peak_megabytes(terminal):.0f} MB"
        )
    times = []
    for delay in (0.02, 0.1, 0.5, 3):
        with bench.play("pegs", *TOO_HARD) as terminal:
            terminal.press("c")
            time.sleep(delay)
            terminal.press("q")
            started = time.perf_counter()
            terminal.wait_for_exit()
            times.append(time.perf_counter() - started)
    print(f"quitting while thinking: at most {1000 * max(times):.0f} ms")


def pasting(bench: Bench) -> None:
    """In a game, which has no use for the text, so that only taking it in is counted."""
    for megabytes in (1, 4):
        times = []
        for _ in range(5):
            with bench.play("pegs") as terminal:
                started = time.perf_counter()
                terminal.paste("*\n" * (megabytes * 500_000))
                times.append(seconds_until(terminal, b"Pasted", started))
        print(f"a paste of {megabytes} MB: {1000 * statistics.median(times):.0f} ms")
    with bench.play("pegs") as terminal:
        terminal.send("\x1b[200~" + "*\n" * 500_000)
        started = time.perf_counter()
        terminal.press("ctrl+c")
        terminal.wait_for_exit()
        print(f"Ctrl-C in an unfinished paste: {1000 * (time.perf_counter() - started):.0f} ms")


def long_solve(bench: Bench, seconds: str) -> None:
    started = time.perf_counter()
    command = [bench.game, "solve", *TOO_HARD, "--json", "--seconds", seconds]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        reason = json.load(process.stdout)["reason"]
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
    took = time.perf_counter() - started
    print(f"solve --seconds {seconds}: {took:.2f} s, {peak:.0f} MB. {reason}")


def starts(bench: Bench) -> None:
    crowded = bench.crowded_home()
    first_frames(bench, crowded)
    scoreboard(bench, crowded)


def play(bench: Bench) -> None:
    for game in ("pegs", "waterloo", "campaign"):
        traffic(bench, game)
    review(bench)
    pasting(bench)


def practice(bench: Bench) -> None:
    next_puzzles(bench)
    own_slips(bench)


def solver(bench: Bench) -> None:
    thinking(bench)
    for seconds in ("2", "120"):
        long_solve(bench, seconds)


def main() -> None:
    parts = {
        "starts": starts,
        "play": play,
        "reviews": first_questions,
        "friends": friends,
        "practice": practice,
        "solver": solver,
    }
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        print(f"Python {sys.version.split()[0]}")
        for name in sys.argv[1:] or parts:
            parts[name](bench)


if __name__ == "__main__":
    main()
