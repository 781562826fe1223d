import pytest

from support.leagues import GROUP_GAMES, banned, games, rows, sheets
from support.running import write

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


def after_the_group(narrador, advancing):
    options = f"--system groups --groups 1 --advancing {advancing} --in-order"
    narrador.ok(f"league new Taça {options}", *sheets(*"ABCD"))
    narrador.ok("league results", write("r.txt", GROUP_GAMES))


@pytest.mark.ruling("withdrawal")
def test_when_a_finalist_withdraws_the_semi_finals_stand(narrador):
    after_the_group(narrador, 4)
    narrador.ok("league results", write("r.txt", "Semifinais\nA 2 x 0 D\nB 0 x 1 C"))
    assert narrador.json("league withdraw A")["champion"] == "C"
    assert games(narrador)[6:] == ["A 2 x 0 D", "B 0 x 1 C", "A 0 x 3 C (W.O.)"]
    assert "o título é de C" in narrador.refuses("league withdraw C")
    assert narrador.json("league withdraw B")["champion"] == "C"


@pytest.mark.ruling("withdrawal")
def test_before_the_cup_begins_the_next_team_takes_the_place(narrador):
    after_the_group(narrador, 2)
    narrador.ok("league withdraw A")
    assert games(narrador)[6:] == ["B x C"]
    assert [name for name, row in rows(narrador).items() if row["advances"]] == ["B", "C"]


@pytest.mark.ruling("withdrawal")
def test_a_withdrawn_team_loses_a_tie_that_it_was_winning(narrador):
    cup(narrador, "AB", "--legs 2")
    narrador.ok("league result B A 5x0")
    assert narrador.json("league withdraw B")["champion"] == "A"
    assert "B desistiu" in narrador.refuses("league result A B 0x1 --override")


@pytest.mark.ruling("withdrawal")
def test_two_that_have_left_when_they_meet_both_lose(narrador):
    cup(narrador, "ABC")
    narrador.ok("league withdraw A")
    assert narrador.json("league withdraw B")["champion"] == "C"
    narrador.ok("league undo")
    narrador.ok("league undo")
    for line in ("result B C 1x0", "withdraw B", "result B C 0x1 --override", "withdraw A"):
        narrador.ok(f"league {line}")
    assert narrador.json("league result B C 1x0 --override")["champion"] is None


@pytest.mark.ruling("withdrawal")
def test_a_withdrawn_team_does_not_win_the_match_that_it_was_playing(league):
    league.ok("league play aurora cometa")
    league.ok("adjust --score 2x0 --card Rui=red --reason teste")
    league.ok("league withdraw aurora")
    assert "não conta mais" in league.ok("match end").err
    assert (rows(league)["Aurora"]["points"], rows(league)["Cometa"]["red_cards"]) == (0, 1)


@pytest.mark.ruling("suspensions")
@pytest.mark.parametrize("system", ["single", "cup"])
@pytest.mark.parametrize("walkover", ["walkover A B --winner A", "withdraw B"])
def test_every_kind_of_walkover_serves_a_ban(narrador, system, walkover):
    narrador.ok(f"league new Liga --system {system} --in-order", *sheets(*"ABCD"))
    for line in ("result B C 1x0", "result A D 1x0 --card A:Tuca=red", walkover):
        narrador.ok(f"league {line}")
    assert banned(narrador) == {}


@pytest.mark.ruling("suspensions")
def test_a_tie_against_one_that_had_left_before_serves_a_ban(narrador):
    cup(narrador, "ABCD", "--red-ban 2")
    for line in ("result B C 1x0", "withdraw B", "result A D 1x0 --card A:Tuca=red"):
        narrador.ok(f"league {line}")
    assert banned(narrador) == {("A", "Tuca"): 1}
