"""Runs narrador, in this process or in a real one."""

import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from narrador.cli.main import run

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "narrador.cli"]
SAMPLES = "-t aurora -o cometa"


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Runner:
    """A line is split as a shell would; further words are passed as they are."""

    def __call__(self, line, *words):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            code = run([*shlex.split(line), *map(str, words)])
        return Result(code, out.getvalue(), err.getvalue())

    def ok(self, line, *words):
        result = self(line, *words)
        assert result.code == 0, result.err
        return result

    def json(self, line, *words):
        return json.loads(self.ok(line, *words, "--format", "json").out)

    def refuses(self, line, *words):
        """Gives the one message."""
        result = self(line, *words)
        assert (result.code, result.out) == (2, "")
        assert result.err.startswith("Erro: ")
        assert result.err.count("Erro: ") == 1
        return result.err

    def status(self):
        return self.json("match status")

    def players(self):
        """Name to (PC, sector), for both teams of the match."""
        status = self.status()
        everyone = status["home"]["players"] + status["away"]["players"]
        return {player["name"]: (player["pc"], player["sector"]) for player in everyone}


def process(line, *words, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    command = [*PROGRAM, *shlex.split(line), *words]
    return subprocess.run(command, env=os.environ | (env or {}), timeout=120, **options)


def write(name, content, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return name


def in_terminal(line):
    """What a person sees, with both streams on a terminal 100 columns wide."""
    import pty

    reader, writer = pty.openpty()
    env = os.environ | {"COLUMNS": "100", "TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen([*PROGRAM, *shlex.split(line)], stdout=writer, stderr=writer, env=env):
        os.close(writer)
        shown = b""
        try:
            while chunk := os.read(reader, 4096):
                shown += chunk
        except OSError:
            pass
    os.close(reader)
    return shown.decode().replace("\r\n", "\n")
