"""A command run as if in a process of its own, but without the cost of starting one."""

import os
import signal
import sys
from contextlib import ExitStack, contextmanager
from subprocess import CompletedProcess
from tempfile import TemporaryFile

from pegwaterloo.cli import main


def run_in_process(arguments, stdin):
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)]
        files[0].write(stdin)
        files[0].seek(0)
        with _as_stream(0, files[0]), _as_stream(1, files[1]), _as_stream(2, files[2]):
            status = _status_of(arguments)
        for file in files:
            file.seek(0)
        return CompletedProcess(arguments, status, files[1].read(), files[2].read())


def _status_of(arguments):
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    try:
        return main(arguments)
    except SystemExit as leaving:  # as argparse does after --help
        return leaving.code
    finally:
        for number, handler in handlers.items():
            if handler is not None and signal.getsignal(number) != handler:
                signal.signal(number, handler)


@contextmanager
def _as_stream(descriptor, file):
    """The descriptor is replaced as well as the object, since the program uses both."""
    name = ("stdin", "stdout", "stderr")[descriptor]
    usual_stream, usual_descriptor = getattr(sys, name), os.dup(descriptor)
    os.dup2(file.fileno(), descriptor)
    try:
        with open(
            descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False
        ) as stream:
            setattr(sys, name, stream)
            yield
    finally:
        setattr(sys, name, usual_stream)
        os.dup2(usual_descriptor, descriptor)
        os.close(usual_descriptor)
