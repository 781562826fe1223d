import shutil
import sqlite3
import subprocess
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from support.kills import killed_runs, on_a_small_disk, posix_only
from support.leagues import games, rows
from support.running import PROGRAM, ROOT, write

FILE = Path("campeonato.liga")


@posix_only
def test_a_kill_at_any_moment_leaves_all_of_a_file_of_results_or_none(league):
    write("r.txt", "Aurora 1 x 0 Cometa\nCometa 0 x 2 Aurora")
    pristine, seen = FILE.read_bytes(), set()
    for _ in killed_runs("league results r.txt"):
        seen.add(rows(league)["Aurora"]["points"])
        Path(f"{FILE}-journal").unlink(missing_ok=True)
        FILE.write_bytes(pristine)
    assert seen == {0, 6}


@posix_only
def test_after_a_kill_at_the_final_whistle_the_league_agrees_with_the_match(league):
    league.ok("league play aurora cometa")
    files, seen = {path: path.read_bytes() for path in Path().iterdir()}, set()
    for _ in killed_runs("match walkover home"):
        seen.add((league.status()["finished"], rows(league)["Aurora"]["points"]))
        for path in Path().iterdir():
            path.unlink()
        for path, content in files.items():
            path.write_bytes(content)
    assert seen == {(False, 0), (True, 3)}


def test_commands_at_once_take_turns(league):
    league.ok("league play trovoada veteranos")
    pairs = [*permutations(["aurora", "cometa", "trovoada"], 2), ("aurora", "cometa")]
    lines = [["league", "result", *pair, "1x0"] for pair in pairs] + [["match", "walkover", "home"]]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    children = [subprocess.Popen([*PROGRAM, *line], **quiet) for line in lines]
    assert sorted(child.wait(120) for child in children) == [0] * 7 + [2]
    assert sum(row["points"] for row in rows(league).values()) == 21


def tamper(statement):
    with closing(sqlite3.connect(FILE)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (
            lambda: tamper("UPDATE entries SET event = replace(event, '[2,1]', '[9,1]')"),
            "danificado",
        ),
        (lambda: tamper("DELETE FROM entries WHERE id = 2"), "danificado"),
        (lambda: FILE.write_bytes(FILE.read_bytes()[:6000]), "danificado"),
        (lambda: tamper("PRAGMA user_version = 3"), "versão mais nova"),
        (lambda: FILE.write_bytes(b""), "não é uma liga"),
        (lambda: shutil.copy(ROOT / "tests/fixtures/format-2.narrador", FILE), "não é uma liga"),
    ],
)
def test_a_damaged_foreign_or_newer_file_is_refused_and_left_alone(league, spoil, cause):
    league.ok("league result aurora cometa 2x1")
    league.ok("league result cometa aurora 0x0")
    spoil()
    spoilt = FILE.read_bytes()
    assert cause in league.refuses("league table")
    assert cause in league.refuses("league result aurora trovoada 1x0")
    assert FILE.read_bytes() == spoilt


def test_looking_a_rehearsal_and_a_failing_template_change_nothing(league):
    stored = FILE.read_bytes()
    for line in (
        "table",
        "round",
        "result aurora cometa 1x0 --dry-run",
        "play aurora cometa --dry-run",
    ):
        league.ok(f"league {line}")
    write("m/league_entry.j2", "{{ 1 / 0 }}")
    league.refuses("league result aurora cometa 1x0 --templates m")
    assert "já existe" in league.refuses("league new Outra aurora cometa")
    assert "apagaria" in league.refuses(f"league table --csv {FILE}")
    assert (FILE.read_bytes(), Path("partida.narrador").exists()) == (stored, False)


def test_the_environment_names_the_league(narrador, monkeypatch):
    monkeypatch.setenv("NARRADOR_LEAGUE", "minha.db")
    narrador.ok("league new Liga aurora cometa")
    assert (len(rows(narrador)), FILE.exists()) == (2, False)


def test_every_version_opens_a_league_of_format_1(narrador):
    """Never regenerate this file: it stands for what narrators have on disk."""
    fixture = ROOT / "tests" / "fixtures" / "league-1.liga"
    shutil.copy(fixture, FILE)
    points = {name: row["points"] for name, row in rows(narrador).items()}
    assert points == {"Aurora": 0, "Trovoada": 3, "Cometa": 2, "Veteranos": 0}
    assert narrador.json("league suspensions")["suspensions"][0]["player"] == "Caio"
    assert FILE.read_bytes() == fixture.read_bytes()
    assert narrador.json("league auto --all")["champion"] in ("Trovoada", "Cometa")


@posix_only
def test_after_a_kill_in_league_play_the_match_is_open_in_both_files_or_in_neither(league):
    pristine, seen = FILE.read_bytes(), set()
    for _ in killed_runs("league play aurora cometa", every=3):
        seen.add(is_there := Path("partida.narrador").exists())
        assert ("Aurora x Cometa (em jogo)" in games(league)) == is_there
        if not is_there:
            league.ok("league play aurora cometa")
        league.ok("match walkover home")
        assert rows(league)["Aurora"]["points"] == 3
        league.ok("league undo")
        assert "Não há o que desfazer" in league.refuses("league undo")
        for path in list(Path().iterdir()):
            path.unlink()
        FILE.write_bytes(pristine)
    assert seen == {False, True}


@posix_only
def test_a_full_disk_in_league_play_leaves_nothing_in_the_way_of_the_retry(league):
    pristine, codes = FILE.read_bytes(), set()
    for room in range(4096, 65536, 8192):
        codes.add(code := on_a_small_disk("league play aurora cometa", room))
        assert Path("partida.narrador").exists() == (code == 0)
        assert (league("league play aurora cometa").code == 0) == (code != 0)
        for path in list(Path().iterdir()):
            path.unlink()
        FILE.write_bytes(pristine)
    assert len(codes) == 2


def test_every_version_opens_a_league_of_format_2_with_its_match_of_format_3(narrador):
    """Never regenerate these files either."""
    shutil.copytree(ROOT / "tests" / "fixtures" / "league-2", ".", dirs_exist_ok=True)
    points = {name: row["points"] for name, row in rows(narrador).items()}
    # Veteranos left, and Aurora has a point taken off.
    assert points == {"Aurora": 5, "Cometa": 3, "Trovoada": 0, "Veteranos": 0}
    assert narrador.json("league suspensions")["serving"][0]["player"] == "Rui"
    assert narrador.json("post --entry 3")["amended_by"] == 4
    narrador.ok("match walkover home")
    assert rows(narrador)["Cometa"]["points"] == 6
