"""Play from a checkout, setting up first if need be. Takes the arguments of `pegwaterloo`."""

import os
import sys

from bootstrap import PYTHON, ROOT, SetupError, become, install

try:
    install()
    python = str(PYTHON)
except SetupError as error:
    # Only the peg solver and board files need a library, so the games can still be played.
    print(f"pegwaterloo: {error}; the peg coach and board files may not work", file=sys.stderr)
    os.environ["PYTHONPATH"] = str(ROOT / "src")
    python = sys.executable
become(python, "-m", "pegwaterloo", *sys.argv[1:])
