"""The package as users get it, run from a folder far from the source."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.running import ROOT

pytestmark = pytest.mark.install
SOURCE_FOLDERS = (
    "cli",
    "service",
    "league",
    "match",
    "reading",
    "rules",
    "templates",
    "sample_teams",
)


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", source)
    return next(Path("dist").glob("*.whl"))


def git_url(source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run(*git, *command)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_does_the_main_job(tmp_path, package):
    source = tmp_path / "source"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    )
    files = [p.relative_to(source) for f in SOURCE_FOLDERS for p in (source / f).rglob("*.*")]
    run(sys.executable, "-m", "venv", "env")
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", package(source))
    shutil.rmtree(source, ignore_errors=True)

    line = (
        "attack Paulo Jorge Mateus --against Rui -t aurora -o cometa --preview p.html --format json"
    )
    assert json.loads(run(programs / "narrador", *line.split()))["attack"]["base"] == 8
    installed = next(Path("env").glob("**/site-packages/narrador"))
    assert [file for file in files if not (installed / file).exists()] == []
