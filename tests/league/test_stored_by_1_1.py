"""Leagues that release 1.1 stored, each with what it showed. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from support.leagues import games, goals
from support.running import ROOT

STORED = ROOT / "tests" / "fixtures" / "leagues-1.1"


def opened(name):
    for path in (STORED / name).iterdir():
        shutil.copyfile(path, path.name)
    return json.loads(Path("shown.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(path.name for path in STORED.iterdir()))
def test_it_gives_the_same_table_and_reading_changes_no_file(narrador, name):
    shown = opened(name)
    table = narrador.json("league table")["table"]
    rows = zip(table, shown["table"], strict=True)
    assert [{key: new[key] for key in old} for new, old in rows] == shown["table"]
    for command in ("round", "scorers", "suspensions", "fixtures", "set"):
        narrador.ok(f"league {command}")
    for path in (STORED / name).iterdir():
        assert Path(path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("name", ["season", "redrawn", "forfeit", "level"])
def test_its_games_scorers_and_champion_stand_even_once_it_is_written_to(narrador, name):
    shown = opened(name)
    for _ in range(2):
        now = narrador.json("league round")
        assert games(narrador) == shown["games"]
        for key in ("champion", "scorers", "suspensions"):
            assert now[key] == shown[key]
        narrador.ok("league set --budget 999")


def test_a_player_whom_a_second_of_his_name_split_in_two_is_one_again(narrador):
    opened("new-sheet")
    assert goals(narrador) == [("A", "Juca nº 9", 2), ("A", "Juca nº 17", 1)]


def test_semi_finals_that_a_withdrawal_had_annulled_stand_again(narrador):
    opened("finalist-left")
    assert narrador.json("league table")["champion"] == "B"
    assert games(narrador)[-1] == "A 0 x 3 B (W.O.)"


def test_its_lost_match_is_restored_to_its_place(narrador):
    opened("season")
    Path("open.narrador").unlink()
    narrador.ok("match restore open-thread.txt")
    narrador.ok("match walkover home")
    assert "B 3 x 0 A (W.O.)" in games(narrador)
