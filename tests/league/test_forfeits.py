import pytest

from support.leagues import sheets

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
