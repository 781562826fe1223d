"""Kills a command at each moment at which it touches a file."""

import signal
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
# Dies, as if the power went, at the Nth call that touches SQLite or the file system.
DYING = """
import os, signal, sys
from narrador.cli.main import main

left = int(sys.argv.pop(1))

def watch(frame, event, function):
    global left
    if event in ("c_call", "c_return") and function.__name__ in (
        "execute", "executescript", "link", "unlink", "fsync", "rename"
    ):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal.SIGKILL)

import narrador.cli.commands.actions, narrador.cli.commands.match
sys.setprofile(watch)
main()
"""


def killed_runs(line, *, is_silent=True, every=1):
    """Yields after each death, later and later, until the command gets to its end."""
    for moment in range(1, 100, every):
        done = subprocess.run(
            [sys.executable, "-c", DYING, str(moment), *line.split()], capture_output=True
        )
        if done.returncode == 0:
            return
        assert (done.returncode, is_silent and bool(done.stdout)) == (-signal.SIGKILL, False)
        yield


def on_a_small_disk(line, room):
    """The exit code, where no file may grow past `room` bytes."""
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    program = [sys.executable, "-B", "-m", "narrador.cli", *line.split()]
    return subprocess.run(program, capture_output=True, preexec_fn=limit).returncode
