import pytest

from support.leagues import rows, sheets

pytestmark = pytest.mark.ruling("cup")


def cup(narrador, teams, options=""):
    narrador.ok(f"league new Copa --system cup --in-order {options}", *sheets(*teams))


def champion(narrador):
    return narrador.json("league table")["champion"]


@pytest.mark.parametrize("first_leg", ["3x0", "5x0", "0x0"])
def test_a_team_that_forfeits_the_second_leg_loses_the_tie(narrador, first_leg):
    cup(narrador, "AB", "--legs 2")
    narrador.ok(f"league result B A {first_leg}")
    assert narrador.json("league walkover A B --winner A")["champion"] == "A"


def test_a_forfeited_first_leg_decides_the_tie_whatever_the_second_gives(narrador):
    cup(narrador, "AB", "--legs 2")
    assert narrador.json("league walkover B A --winner B")["champion"] == "B"
    assert "A x B (confronto decidido por W.O.)" in narrador.ok("league fixtures").out
    assert "Não há jogo à espera" in narrador.refuses("league auto --all")
    assert narrador.json("league result A B 3x0")["champion"] == "B"
    assert narrador.json("league result A B 9x0 --override")["champion"] == "B"


def test_a_walkover_in_the_match_file_loses_the_tie_too(narrador):
    cup(narrador, "AB", "--legs 2")
    for line in ("league result B A 5x0", "league play A B", "match walkover home"):
        narrador.ok(line)
    assert champion(narrador) == "A"


def test_the_first_leg_can_be_mended_under_a_shootout_that_still_decides(narrador):
    cup(narrador, "AB", "--legs 2")
    narrador.ok("league result B A 1x1")
    narrador.ok("league result A B 0x0 --shootout 4x3")
    assert narrador.json("league result B A 2x2 --override")["champion"] == "A"


@pytest.mark.ruling("league-table")
def test_in_a_double_walkover_both_lose_and_nobody_scores(league):
    (game,) = league.json("liga wo aurora cometa --vencedor ninguém")["results"]
    assert (game["text"], game["double_walkover"]) == ("Aurora 0 x 0 Cometa (W.O. duplo)", True)
    for row in map(rows(league).get, ("Aurora", "Cometa")):
        assert [row[key] for key in ("points", "played", "losses", "goals_against")] == [0, 1, 1, 0]


def test_after_a_double_walkover_in_a_cup_the_next_rival_has_a_bye(narrador):
    cup(narrador, "ABCD")
    assert narrador.json("league walkover A D --winner none")["champion"] is None
    assert narrador.json("league result B C 0x1")["champion"] == "C"
    assert narrador.json("league walkover B C --winner none --override")["champion"] is None
    assert "Ninguém se classificou" in narrador.ok("league round").out
