import shutil
from pathlib import Path

import pytest

from support import tour
from support.kills import killed_runs, on_a_small_disk, posix_only
from support.running import ROOT, write

SHEET = "Vila\n1 GO Ari (HA 4)\n10 ME Paulo (HA 5)"
PRECIOUS = {
    "vila.txt": SHEET,
    "post.html": SHEET,
    "quebrada.txt": SHEET + "\n10 XX Outro (HA quarenta)",
    "forum.txt": "[b]Vila[/b]\n[list][*]1 GO Ari - HA 4[*]10 ME Paulo - HA 5[/list]",
    "vila.csv": "nome;posicao;ha\nAri;GO;4\nPaulo;ME;5",
    "regras.toml": "# ainda nada",
    "regras.txt": "plays_per_half = 3",
    "narrador.toml": 'forum = "phpbb"',
    "attack.j2": "Jogada!",
    "velho.txt": '{% extends "_layout.j2" %}',
    "narracao.txt": "Olha o gol!",
}


@pytest.mark.parametrize("option", ["--output", "--preview", "--csv"])
def test_nothing_that_the_narrator_wrote_is_saved_over(narrador, option):
    narrador.ok("league new Liga aurora cometa")
    for name, text in PRECIOUS.items():
        write(name, text, "utf-16" if name == "vila.txt" else "utf-8")
    Path("vila.xlsx").write_bytes(b"PK\x03\x04\x14\x00\x00\x00\x08\x00rest")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for path in before:
        assert "apagaria" in narrador.refuses(f"league table {option} {path}")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_no_sample_or_invented_sheet_is_saved_over(narrador):
    narrador.ok("generate --seed 1 --output novo.txt")
    samples = (path for path in (ROOT / "sample_teams").glob("[!_]*.*"))
    for path in ["novo.txt", *(shutil.copy(sample, ".") for sample in samples)]:
        assert "apagaria" in narrador.refuses("roll --output", path)


@pytest.mark.parametrize("form", ["bbcode", "text"])
def test_every_post_may_be_saved_over(narrador, form):
    tour.write_rule_files()
    for line in (line for line in tour.LINES if not line.startswith("generate")):
        post = narrador.ok(f"{line} --format {form} --output post.txt --preview post.html").out
        assert Path("post.txt").read_text("utf-8") == post
    assert not list(Path().glob(".*"))


def test_a_teams_post_becomes_a_sheet_once_it_is_edited(narrador):
    narrador.ok("team aurora --output post.txt")
    narrador.ok("team cometa --output post.txt")
    write("post.txt", Path("post.txt").read_text("utf-8").replace("HA 4", "HA 5"))
    assert "apagaria uma ficha" in narrador.refuses("roll --output post.txt")


@posix_only
def test_a_kill_or_a_full_disk_leaves_an_invented_sheet_whole_or_not_at_all(narrador):
    line, path = "generate --seed 1 --output novo.txt", Path("novo.txt")
    whole = narrador.ok(line).out
    path.unlink()
    assert (on_a_small_disk(line, 100) != 0, list(Path().iterdir())) == (True, [])
    for _ in killed_runs(line, is_silent=False):
        assert [file.read_text("utf-8") for file in Path().iterdir()] in ([], [whole])
        path.unlink(missing_ok=True)
