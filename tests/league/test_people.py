import pytest

from support.leagues import banned, goals, out_of, rows, squad
from support.running import write

pytestmark = pytest.mark.ruling("suspensions")
FIRST = ["1 Ari", "8 Zé", "9 Juca"]


@pytest.fixture
def league(narrador):
    """Juca of A has a goal, and was sent off."""
    files = [squad(name, *FIRST) for name in "ABCD"]
    narrador.ok("league new Liga --system double --in-order", *files)
    narrador.ok("league result A B 1x0 --goal A:Juca --card A:Juca=red")
    return narrador


@pytest.mark.parametrize(
    ("players", "answer", "label"),
    [
        (["9 Juca", "17 Juca"], "", "Juca nº 9"),
        (["9 Juca", "17 Juca Silva"], "", "Juca"),
        (["9 JUCÁ"], "", "JUCÁ"),
        (["9 Pedro", "17 Juca"], "", "Juca"),
        (["9 Juca Silva"], '--same "Juca=Juca Silva"', "Juca Silva"),
        (["9 Carlão"], "--mesmo juca=carlao", "Carlão"),
        (["17 Juca", "18 Juca"], "--same 9=18", "Juca nº 18"),
        (["9 Juca Silva", "17 Juca"], "--same 9=9", "Juca Silva"),
    ],
)
def test_goals_and_bans_follow_the_person(league, players, answer, label):
    league.ok(f"league sheet A {answer}", squad("A", *FIRST[:2], *players))
    assert (banned(league), goals(league)) == ({("A", label): 1}, [("A", label, 1)])
    assert out_of(league.json("league play A C")) == [label]
    league.ok("league result A D 1x0 --goal", f"A:{label.rpartition('nº ')[2]}")
    assert (banned(league), goals(league)) == ({}, [("A", label, 2)])


@pytest.mark.parametrize(
    "players",
    [
        ["9 Juca Silva"],
        ["21 Juca Silva"],
        ["21 Joca"],
        ["9 Carlão"],
        ["17 Juca", "18 Juca"],
        ["9 Juca Silva", "17 Juca"],
    ],
)
def test_a_sheet_that_leaves_it_unclear_is_refused_with_both_ways_out(league, players):
    message = league.refuses("league sheet A", squad("A", *FIRST[:2], *players))
    assert all(words in message for words in ("Juca (nº 9)", "--mesmo", "--novo"))
    assert banned(league) == {("A", "Juca"): 1}


def test_a_newcomer_of_the_same_name_starts_afresh(league):
    league.ok("league sheet A --new Juca", squad("A", *FIRST))
    league.ok("league result A C 1x0 --goal A:Juca")
    assert goals(league) == [("A", "Juca", 1), ("A", "Juca", 1)]


def test_one_who_is_left_off_a_sheet_comes_back_with_his_ban(league):
    assert "Quem sai: Juca" in league.ok("league sheet A", squad("A", *FIRST[:2])).out
    assert "--mesmo" in league.refuses("league sheet A", squad("A", *FIRST[:2], "9 Juca Silva"))
    assert "Quem volta: Juca" in league.ok("league sheet A", squad("A", *FIRST)).out
    assert out_of(league.json("league play A C")) == ["Juca"]


def test_names_that_differ_in_an_accent_are_two_people(league):
    league.ok("league sheet C", squad("C", "1 Ari", "5 Vinícius", "6 Vinicius"))
    league.ok("league result C D 2x0 --goal C:5 --goal C:6 --card C:5=red")
    assert [row[2] for row in goals(league)] == [1, 1, 1]
    assert out_of(league.json("league play D C")) == ["Vinícius"]


def test_a_match_and_a_correction_go_by_the_sheet_of_their_day(league):
    league.ok("league play C D")
    league.ok("league sheet C --same 9=21 --new 9", squad("C", *FIRST, "21 Carlão"))
    league.ok("adjust --card home:9=red --reason briga")
    league.ok("match end")
    assert banned(league)["C", "Carlão"] == 1
    league.ok("league result C D 1x0 --goal C:Juca --override")
    assert ("C", "Carlão", 1) in goals(league)


def test_nobody_is_named_twice(league):
    sheet = squad("A", *FIRST, "17 Pedro")
    assert "uma vez só" in league.refuses("league sheet A --same 9=9 --same 9=17", sheet)


def test_a_new_name_for_the_team_is_taken_and_the_old_one_still_finds_it(league):
    assert "passa a se chamar Zebra" in league.ok("league sheet A", squad("Zebra", *FIRST)).out
    league.ok("league result A C 1x0")
    league.ok("league result zebra D 1x0")
    assert (rows(league)["Zebra"]["points"], "A" in rows(league)) == (9, False)
    assert "é a ficha de Zebra" in league.refuses("league sheet B Zebra.csv")


def test_a_sheet_with_no_name_keeps_the_teams_and_a_new_name_wins_no_tie(league):
    league.ok("league sheet C", write("rodada2.txt", "1 GO Ari (HA 4)\n9 AT Juca (HA 4)"))
    league.ok("league sheet D", squad("Abelha", *FIRST))
    assert list(rows(league)) == ["A", "C", "Abelha", "B"]
