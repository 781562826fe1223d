"""Kills a command at each moment at which it touches a file."""

import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
# For each N that it is sent, runs the command in a child that dies, as if the power went, at the
# Nth call that touches SQLite or the file system. Forking spares each child the imports.
DYING = """
import os, signal, sys, tempfile
from narrador.cli.commands.tree import ROOT
from narrador.cli.main import main
import charset_normalizer, narrador.reading.sheets.load, narrador.templates.render

list(ROOT.options())

def watch(frame, event, function):
    global left
    if event in ("c_call", "c_return") and function.__name__ in (
        "execute", "executescript", "link", "unlink", "fsync", "rename"
    ):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal.SIGKILL)

for left in map(int, sys.stdin):
    with tempfile.TemporaryFile() as printed:
        if not os.fork():
            os.dup2(printed.fileno(), sys.stdout.fileno())
            sys.setprofile(watch)
            main()
        code = os.waitstatus_to_exitcode(os.wait()[1])
        print(code, printed.seek(0, os.SEEK_END), flush=True)
"""


def killed_runs(line, *, is_silent=True, every=1):
    """Yields after each death, later and later, until the command gets to its end."""
    command = [sys.executable, "-c", DYING, *line.split()]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as parent:
        for moment in range(1, 100, every):
            print(moment, file=parent.stdin, flush=True)
            code, printed = map(int, parent.stdout.readline().split())
            if code == 0:
                return
            assert (code, is_silent and bool(printed)) == (-signal.SIGKILL, False)
            yield


def on_a_small_disk(line, room):
    """The exit code, where no file may grow past `room` bytes."""
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    program = [sys.executable, "-B", "-m", "narrador.cli", *line.split()]
    return subprocess.run(program, capture_output=True, preexec_fn=limit).returncode
