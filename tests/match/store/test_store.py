import errno
import gzip
import json
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from narrador.match.store import database
from narrador.match.store.errors import DamagedError
from narrador.reading import files
from narrador.rules import shot
from support import posts
from support.kills import killed_runs, posix_only
from support.matches import opened
from support.running import PROGRAM, ROOT, process, write

FILE = Path("partida.narrador")
WON = "attack Paulo --against Rui --dice 8,7,1,1,2,1"
# Dies in the middle of a transaction whose pages have already reached the file.
HALF_WRITTEN = """
import os, signal, sqlite3
db = sqlite3.connect("partida.narrador", isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE entries SET state = zeroblob(500000);")
os.kill(os.getpid(), signal.SIGKILL)
"""


def entries(narrador):
    return len(narrador.json("match log")["entries"])


def sql(statement):
    with closing(sqlite3.connect(FILE)) as connection, connection:
        connection.execute(statement)


@posix_only
def test_a_kill_at_any_moment_leaves_the_match_before_or_after(match):
    pristine, before = FILE.read_bytes(), match.status()
    match.ok(WON)
    after = match.status()
    FILE.write_bytes(pristine)
    seen = []
    for _ in killed_runs(WON):
        seen.append([before, after].index(match.status()))
        assert entries(match) == 1 + seen[-1]
        Path(f"{FILE}-journal").unlink(missing_ok=True)
        FILE.write_bytes(pristine)
    assert seen == sorted(seen)
    assert set(seen) == {0, 1}


@posix_only
def test_a_killed_opening_leaves_a_whole_match_or_none(narrador):
    seen = set()
    for _ in killed_runs("match new aurora cometa --sealed"):
        seen.add(FILE.exists())
        assert sys.platform != "linux" or set(Path().iterdir()) <= {FILE}
        if FILE.exists():
            narrador.ok("match toss")
            FILE.unlink()
    assert seen == {False, True}


@posix_only
def test_a_half_written_transaction_is_rolled_back(match):
    before = match.status()
    subprocess.run([sys.executable, "-c", HALF_WRITTEN])
    assert Path(f"{FILE}-journal").exists()
    assert match.status() == before


@posix_only
def test_a_full_disk_stores_nothing(match):
    import resource

    before, size = match.status(), FILE.stat().st_size
    done = process(WON, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
    assert (done.returncode, done.stdout) == (1, b"")
    assert "disco" in done.stderr.decode()
    assert (match.status(), entries(match)) == (before, 1)


def test_a_failing_template_stores_nothing(match):
    stored = FILE.read_bytes()
    write("m/attack.j2", "{{ 1 / 0 }}")
    match.refuses(f"{WON} --templates m")
    assert FILE.read_bytes() == stored


def race(line, count):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    runners = [subprocess.Popen([*PROGRAM, *line.split()], **pipes) for _ in range(count)]
    for runner in runners:
        runner.communicate()
    return sorted(runner.returncode for runner in runners)


def test_racing_commands_neither_lose_nor_double_an_entry(match):
    assert race(f"{WON} --bonus 50", 6) == [0] * 6
    assert (entries(match), match.status()["play"]) == (7, 6)
    # One point a play; one free sector a play, to the box, after the first.
    assert match.players()["Paulo"] == (4, "ga-adv")


def test_of_racing_shots_only_one_is_owed(match):
    match.ok(f"{WON} --intent shot")
    assert race("shot Paulo --dice 8,1", 4) == [0, 2, 2, 2]
    assert match.status()["score"] == {"home": 1, "away": 0}


def test_a_new_match_never_overwrites(narrador):
    assert race("match new aurora cometa", 4) == [0, 2, 2, 2]
    assert list(Path().iterdir()) == [FILE]
    write("notas.txt", "minhas notas")
    narrador.refuses("match new aurora cometa --match notas.txt")
    assert Path("notas.txt").read_text() == "minhas notas"


def test_a_busy_file_gets_a_message(match, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    with opened(FILE).transaction():
        result = match(WON)
    assert (result.code, "outro comando" in result.err) == (1, True)


def test_a_copy_between_commands_is_the_whole_match(match):
    match.ok(WON)
    shutil.copy(FILE, "cópia #1.narrador")
    assert match.json("match status --match", "cópia #1.narrador") == match.status()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda: FILE.write_bytes(b""), "não é uma partida"),
        (lambda: FILE.write_text("Aurora 2 x 1 Cometa"), "não é uma partida"),
        (lambda: sql("PRAGMA application_id = 7"), "não é uma partida"),
        (lambda: sql("PRAGMA user_version = 99"), "mais nova"),
        (lambda: FILE.write_bytes(FILE.read_bytes()[:-5000]), "danificado"),
        (
            lambda: FILE.write_bytes(FILE.read_bytes().replace(b'"score":0', b'"score":9')),
            "danificado",
        ),
        (lambda: sql("DROP TABLE entries"), "danificado"),
        (lambda: sql("DELETE FROM entries"), "danificado"),
    ],
)
def test_a_damaged_foreign_or_newer_file_is_left_untouched(match, damage, cause):
    damage()
    stored = FILE.read_bytes()
    for line in ("match status", WON, "undo"):
        assert cause in match.refuses(line)
    assert (FILE.read_bytes(), list(Path().iterdir())) == (stored, [FILE])


def test_a_later_rule_change_cannot_touch_a_posted_score(match, monkeypatch):
    match.ok(f"{WON} --intent shot")
    post = match.ok("shot Paulo --dice 8,1").out
    monkeypatch.setattr(shot, "judge", lambda *_: shot.ShotOutcome.HELD)
    assert (match.status()["score"]["home"], match.ok("post").out) == (1, post)
    stored = FILE.read_bytes()
    assert "registro 3 (chute de Paulo" in match(f"verify {FILE}").out
    assert FILE.read_bytes() == stored


@pytest.mark.parametrize(
    ("name", "score", "verdict"),
    [("format-1", [2, 1], 1), ("format-1-sealed", [3, 3], 3), ("format-2", [1, 1], 1)],
)
def test_every_version_opens_the_matches_of_every_format(narrador, name, score, verdict):
    """Never regenerate these files: they stand for what narrators have on disk."""
    shutil.copy(ROOT / "tests" / "fixtures" / f"{name}.narrador", FILE)
    status = narrador.status()
    assert (list(status["score"].values()), status["finished"]) == (score, True)
    for forum in posts.ALLOWED:
        posts.check(narrador.ok(f"post --last 100 --forum {forum}").out, forum)
    with opened(FILE).transaction(rehearsal=True) as journal:
        history = journal.history
        stored = [(entry.state, entry.order) for entry in history.since()]
    assert len(stored) == entries(narrador)
    assert narrador(f"verify {FILE}").code == verdict
    assert FILE.read_bytes() == (ROOT / "tests" / "fixtures" / f"{name}.narrador").read_bytes()
    narrador.ok("adjust --next play --reason prorrogação")
    assert int.from_bytes(FILE.read_bytes()[60:64]) == database.FORMAT_VERSION
    narrador.ok("undo")
    assert narrador.status() == status


def test_no_changed_byte_of_the_schema_gives_another_match_or_a_defect(match):
    match.ok(f"{WON} --intent shot")
    match.ok("shot Paulo --dice 8,1")
    whole = FILE.read_bytes()
    start, end = whole.index(b"tableentries"), whole.index(b"value TEXT NOT NULL") + 20
    for place in range(start, end):
        damaged = bytearray(whole)
        damaged[place] ^= 0x80 if place % 3 == 0 else 0x01
        FILE.write_bytes(damaged)
        with suppress(DamagedError):
            assert opened(FILE).game.home.score == 1
    FILE.write_bytes(whole.replace(b"PRIMARY", b"PSIMARY"))
    assert "danificado" in match.refuses("match status")


def unsupported(*_arguments, **_options):
    raise PermissionError(errno.EPERM, "not here")


@pytest.mark.parametrize(
    "lacking",
    [
        [(files, "_link_nameless")],
        [(os, "link")],
        [(files, "_link_nameless"), (Path, "unlink")],
    ],
    ids=["nameless files", "links", "removal"],
)
def test_a_match_opens_whatever_the_disk_lacks(narrador, monkeypatch, lacking):
    with monkeypatch.context() as disk:
        for owner, name in lacking:
            disk.setattr(owner, name, unsupported)
        narrador.ok("match new aurora cometa --sealed")
    narrador.ok("match toss")
    assert list(Path().iterdir()) == [FILE]


def test_a_scratch_file_that_a_kill_left_is_swept_away(narrador):
    write(f".{FILE}.0123abcd.tmp", "segredo")
    write(f".{FILE}.meu.tmp", "do narrador")
    narrador.ok("match new aurora cometa")
    assert {path.name for path in Path().iterdir()} == {FILE.name, f".{FILE}.meu.tmp"}


def test_a_match_of_format_1_can_be_amended_and_played_out_by_the_stand_in(narrador):
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1.narrador", FILE)
    first = next(row for row in narrador.json("match log")["entries"] if row["kind"] == "attack")
    narrador.ok("", *shlex.split(first["command"])[1:], "--amend", first["entry"])
    assert list(narrador.status()["score"].values()) == [2, 1]
    narrador.ok("adjust --next play --reason teste")
    assert narrador.json("auto --until end")["entries"][-1]["best_player"]


def test_a_format_2_match_is_amended_undone_and_verified_like_any_other(narrador):
    """1.1 stored it: sealed, with prose, a roll, a batch, an undo and an amendment."""
    packed = ROOT / "tests" / "fixtures" / "format-2-amended.narrador.gz"
    FILE.write_bytes(gzip.decompress(packed.read_bytes()))
    commands = [row["command"].split()[1] for row in narrador.json("match log")["entries"]]
    assert commands[3:] == [
        "ataque",
        "rolar",
        "partida",
        "mover",
        "mover",
        "roubada",
        "desfazer",
        "ataque",
        "ataque",
        "chute",
    ]
    amended = narrador.json("attack Paulo --against Rui --amend 4")
    assert [entry["entry"] for entry in amended["entries"]] == [4, 5, 6, 7, 8, 11, 13]
    assert (amended["entries"][0]["attack"]["total"], amended["entries"][-1]["style"]) == (
        4 + 6 + 5,
        "voleio",
    )
    assert narrador.json("match end")["best_player"]["player"] == "Mateus"
    assert json.loads(narrador(f"verify {FILE} --format json").out)["verdict"] == "partial"
