from pathlib import Path

import pytest

from support.running import write


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("substitu", "substituir "),
        ("tack", "tackle "),
        ("partida interv", "partida intervalo "),
        ("ataque Mat", "ataque Mateus "),
        ("ataque Paulo --cont", "ataque Paulo --contra "),
        ("ataque Paulo --contra Rui Gil", "ataque Paulo --contra Rui Gilmar "),
        ("ataque Paulo --intencao=cond", "ataque Paulo --intencao=conduzir "),
        ("ataque Zzz", "ataque Zzz"),
        ("", "ataque "),
    ],
)
def test_tab_completes(desk, typed, completed):
    assert desk.type(typed).press("tab").line == completed


def test_tab_goes_round_what_fits(desk):
    assert desk.type("partida s").press("tab").line == "partida sorteio"
    assert desk.press("tab").line == "partida situacao"
    assert desk.press("shift+tab").line == "partida sorteio"


def test_tab_knows_the_desks_match_and_quotes_a_file_name(narrador, sit):
    narrador.ok("match new veteranos aurora --kickoff home --match outra.narrador")
    write("meu time.txt", "")
    desk = sit("outra.narrador")
    assert desk.type("ataque Tit").press("tab").line == "ataque Tito "
    assert desk.press("escape").type("time meu").press("tab").line == 'time "meu time.txt" '


def test_tab_on_an_empty_line_brings_what_the_narrator_owes(narrador, sit):
    write("r.toml", "plays_per_half = 1")
    narrador.ok("match new aurora cometa --rules r.toml")
    desk = sit()
    assert desk.press("tab").line == "partida sorteio "
    desk.enter("--dados 6,2").enter("ataque Paulo --contra Rui --dados 5,6,3,1,2,1")
    assert desk.press("tab").line == "partida intervalo"
    assert desk.click("ataque  ").line == "ataque "


def test_the_arrows_bring_back_earlier_lines(desk):
    desk.enter("rolar 2d8").enter("cansaco").type("reg")
    lines = [desk.press(key).line for key in ("up", "up", "down", "down")]
    assert lines == ["cansaco", "rolar 2d8", "cansaco", "reg"]


def test_the_odds_of_the_play_being_typed(desk, game, clipboard):
    game.ok("adjust --ball home --sector ga-adv --next penalty --reason x")
    desk.wait_for("pênalti").type('chute Mateus --dados 1 --salvar p.txt --copiar --narrar "Va')
    # A penalty scores 24 times in 64.
    desk.wait_for("gol 37,5%")
    assert (Path("p.txt").exists(), clipboard) == (False, [""])
    assert game.json("post")["kind"] == "adjust"


@pytest.mark.parametrize("line", ["ataque Paulo --contra Rui", "tackle Rui --against Paulo"])
def test_a_double_one_shows_among_the_odds_of_a_play(desk, line):
    desk.resize((140, 30)).type(line).wait_for("contra-ataque 1,6%")


def test_an_illegal_play_is_flagged_before_enter(desk):
    desk.type("ataque 2 3 4 5 6 --contra Rui").wait_for("o máximo é 4")


def test_a_play_is_entered_with_the_mouse(desk, entries):
    desk.click("ataque  ").click("10 Paulo").type("--contra").click("8 Rui")
    assert desk.line == "ataque Paulo --contra Rui "
    desk.click("Último post").enter().click("Desfazer").click("Enter: Desfazer")
    assert entries() == ["opening", "attack", "undo"]


def test_a_line_past_the_limit_is_refused_whole(desk):
    assert "2000 letras" in desk.type("rolar ").paste("x" * 2001).said
    assert desk.line == "rolar "


def test_tab_offers_the_foul_that_a_post_flagged(desk):
    desk.enter("ataque Paulo --contra Rui --dados 5,6,3,1,2,8")
    assert desk.pane("hint") == "Tab: ataque falta"


def test_tab_offers_the_managers_penalty_taker(desk):
    desk.enter('partida instrucoes casa "Pênaltis: Nando"').enter("partida penaltis")
    assert desk.press("tab").line == "chute Nando "


def test_an_old_entry_is_brought_to_the_line_to_be_amended(desk, game):
    desk.enter("ataque 10 8 --contra 8 --intencao segurar --dados 5,6,3,1,2,7").enter("partida fim")
    line = "ataque Paulo,Jorge --contra Rui --intencao segurar --corrigir 2"
    assert desk.enter("corrigir 2").line == line
    desk.press("ctrl+u").enter(line.replace("Jorge", "Mateus"))
    amended = game.json("post --entry 2")
    assert (amended["attack"]["players"], amended["dice"]) == (
        ["Paulo", "Mateus"],
        [5, 6, 3, 1, 2, 7],
    )
    assert "Paulo,Mateus" in desk.enter("amend 2").line


@pytest.mark.parametrize(
    ("line", "cause"),
    [("corrigir", "Diga o número"), ("corrigir 1", "outro tipo"), ("corrigir 9", "não tem o")],
)
def test_only_an_order_can_be_brought_so(desk, line, cause):
    assert cause in desk.enter(line).said
