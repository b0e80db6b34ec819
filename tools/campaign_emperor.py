"""The Emperor of any commit, in a process of his own, so that two of them can play each other.

He reads a line of JSON with the bombs so far and a seed. He answers with a line that has his
square, the processor time that it took in seconds, and his peak memory in megabytes.
"""

import json
import os
import resource
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parent.parent


class Emperor:
    """Our end of the conversation."""

    def __init__(self, process):
        self.megabytes = 0
        self._process = process

    def move(self, moves, seed):
        """His square, and the seconds that it took."""
        print(json.dumps([moves, seed]), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            sys.exit("That Emperor did not answer.")
        square, seconds, self.megabytes = json.loads(answer)
        return square, seconds


@contextmanager
def emperor_in(project):
    environment = os.environ | {"PYTHONPATH": str(project / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, __file__], env=environment, text=True, **pipes) as child:
        yield Emperor(child)


@contextmanager
def emperor_of(commit):
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=PROJECT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"git could not give the source of {commit}.")
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xf", "-", "-C", folder], input=archive.stdout, check=True)
        with emperor_in(Path(folder)) as emperor:
            yield emperor


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def serve():
    from pegwaterloo.analysis import read_data  # every release has it there
    from pegwaterloo.engine.campaign.levels import Request
    from pegwaterloo.engine.campaign.opponents import advise

    try:
        from pegwaterloo.engine.campaign.rules import Campaign
    except ModuleNotFoundError:  # older commits have other names for both
        from pegwaterloo.engine.campaign.theatre import Theatre as Campaign

    for line in sys.stdin:
        moves, seed = json.loads(line)
        request = Request(reduce(Campaign.after, moves, Campaign()), "emperor", seed)
        started = time.process_time()
        square = advise(request, lambda work: None, read_data).move
        print(json.dumps([square, time.process_time() - started, peak_megabytes()]), flush=True)


if __name__ == "__main__":
    serve()
