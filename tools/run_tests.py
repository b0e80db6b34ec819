"""Run the tests, setting up first if need be. Takes the arguments of pytest.

The long sweeps are only sampled. `-m exhaustive` runs the rest of them, and `-m ""` runs all.
"""

import os
import sys

from bootstrap import ROOT, run

# One more than there are cores, as the tests on a terminal spend most of their time waiting.
WORKERS = min((os.cpu_count() or 1) + 1, 4)

os.chdir(ROOT)
# The tests start the program hundreds of times, and it would be compiled afresh for each.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
run("test", "-m", "pytest", f"--numprocesses={WORKERS}", "--dist=worksteal", *sys.argv[1:])
