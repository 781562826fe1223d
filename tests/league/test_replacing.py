import pytest

from support.leagues import banned, games, goals
from support.running import write

RUI = {("Cometa", "Rui"): 1}


@pytest.fixture
def played(league):
    league.ok("league result aurora cometa 1x0 --goal Mateus --card Rui=red")
    return league


def test_a_new_score_keeps_the_scorer_and_the_ban(played):
    post = played.ok("league result aurora cometa 2x0 --override").out
    assert (goals(played), banned(played)) == ([("Aurora", "Mateus", 1)], RUI)
    assert "estava 1 x 0" in post and "fica sem" not in post


def test_so_does_a_corrected_file(played):
    played.ok("league results --override", write("r.txt", "Aurora 2 x 2 Cometa"))
    assert (goals(played), banned(played)) == ([("Aurora", "Mateus", 1)], RUI)


def test_scorers_are_replaced_by_team_and_cards_by_player(played):
    played.ok("league result aurora cometa 1x1 --override --goal Rui --card Paulo=red")
    assert goals(played) == [("Aurora", "Mateus", 1), ("Cometa", "Rui", 1)]
    assert banned(played) == {**RUI, ("Aurora", "Paulo"): 1}
    post = played.ok("league result aurora cometa 1x1 --override --goal Paulo --card Rui=yellow")
    assert "fica sem um gol de Mateus e o vermelho de Rui" in post.out
    assert goals(played) == [("Aurora", "Paulo", 1), ("Cometa", "Rui", 1)]
    assert banned(played) == {("Aurora", "Paulo"): 1}


def test_none_takes_them_away(played):
    played.ok("liga resultado aurora cometa 1x0 --forcar --gol nenhum --cartao Rui=nenhum")
    assert (goals(played), banned(played)) == ([], {})


@pytest.mark.parametrize(("score", "left"), [("3x0", [2, 1]), ("2x0", [1]), ("1x0", [])])
def test_with_fewer_goals_each_scorer_keeps_those_that_must_be_his(league, score, left):
    league.ok("league result aurora cometa 4x0 --goal Mateus --goal Mateus --goal Paulo")
    league.ok(f"league result aurora cometa {score} --override")
    assert [row[2] for row in goals(league)] == left


def test_a_walkover_voids_the_goals_and_not_the_cards(played):
    post = played.ok("league walkover aurora cometa --winner aurora --override").out
    assert (goals(played), banned(played)) == ([], RUI)
    assert "fica sem um gol de Mateus" in post


def test_a_typed_result_keeps_the_cards_of_the_match_that_it_replaces(league):
    league.ok("league play aurora cometa")
    league.ok("adjust --card Rui=red --reason briga")
    league.ok("league result aurora cometa 2x0 --override")
    assert banned(league) == RUI


def test_playing_a_game_again_says_what_goes(played):
    notices = played.ok("league play aurora cometa --override").err
    assert "fica sem um gol de Mateus e o vermelho de Rui" in notices


def test_a_shootout_stays_while_the_tie_is_level(narrador):
    narrador.ok("league new Copa aurora cometa --system cup --in-order")
    narrador.ok("league result aurora cometa 1x1 --shootout 3x4")
    narrador.ok("league result aurora cometa 2x2 --override")
    assert games(narrador) == ["Aurora 2 x 2 Cometa (pênaltis: 3 a 4)"]
    assert (
        "sem a disputa de pênaltis" in narrador.ok("league result aurora cometa 3x2 --override").out
    )
    assert games(narrador) == ["Aurora 3 x 2 Cometa"]


def test_a_game_that_the_stand_in_plays_again_says_so(league):
    first = league.json("league auto aurora cometa")["results"][0]
    league.ok("league undo")
    score = "{home} x {away}".format(**first["score"])
    post = league.ok("league auto --all").out
    assert (first["annulled"], post.count("Jogado de novo")) == ([], 1)
    assert f"o narrador anulou {score}" in post
