from pathlib import Path

import pytest

from support.desk import ORDERS, SMALL
from support.running import write


def test_a_new_match_is_opened_by_questions(sit, narrador, clipboard):
    write("serra.txt", "Serra\n1 GO Ana (HA 5)\n9 AT Bia (HA 5)")
    write("notas.txt", "comprar pão")
    desk = sit(match=None, size=SMALL)
    assert "Escolha primeiro a partida" in desk.paste(ORDERS).said
    assert "Erro" not in desk.enter("1").said
    assert "notas.txt" not in desk.screen
    assert "Bia · HA 5" in desk.click("serra.txt").screen
    assert "sem CE na ficha" in desk.said
    desk.click("Enter: Está certa").enter("cometa").enter()
    assert "São dois apelidos" in desk.enter("Zé 10").said
    desk.enter("Zé 10, Lari").enter().enter().click("Com prova")
    opening = narrador.json("post")
    assert (opening["managers"], len(opening["proof"])) == ({"home": "Zé 10", "away": "Lari"}, 1)
    assert "Serra 0 x 0 Cometa" in desk.rows[0]
    assert "Serra" in clipboard[-1]
    assert desk.said.startswith("Post copiado")


def test_the_folders_matches_are_offered_with_the_unfinished_first(sit, narrador, entries):
    narrador.ok("match new aurora cometa --kickoff home --match a.narrador")
    narrador.ok("match walkover home --match a.narrador")
    narrador.ok("match new trovoada veteranos --match b.narrador")
    write("c.narrador", "lixo")
    desk = sit(match=None)
    assert desk.pane("question") == (
        "O que você vai narrar? 1. Continuar Trovoada 0 x 0 Veteranos · b.narrador 2. Começar uma "
        "partida nova 3. Começar uma liga 4. Fazer o post que ensina os técnicos a jogar "
        "5. Rever Aurora 3 x 0 Cometa · Partida encerrada · a.narrador"
    )
    assert "c.narrador não é uma partida" in desk.said
    desk.enter().click("Sortear a saída")
    assert entries("--match", "b.narrador") == ["opening", "toss"]
    assert "Aurora 3 x 0 Cometa" in desk.press("f6").enter("5").rows[0]


def test_a_league_is_played_from_its_fixtures(sit, narrador):
    desk = sit(match=None).enter("liga nova Taça aurora cometa trovoada --na-ordem")
    assert desk.pane("question").count("ª rodada · Taça") == 1
    desk.enter("1").enter().enter().enter().enter().enter("partida wo casa")
    assert len(list(Path().glob("*-x-*.narrador"))) == 1
    assert desk.press("tab").line == "liga rodada "
    assert desk.enter().press("f6").pane("question").count("2ª rodada · Taça") == 1
    assert desk.press("escape").pane("owed") == "Partida encerrada. F6 abre outra."
    assert "3 x 0" in narrador.ok("league fixtures --format text").out


def test_a_new_match_never_takes_a_file_and_the_desk_follows_it(desk, entries):
    desk.enter("partida nova cometa aurora").enter("partida nova cometa aurora --saida casa")
    assert "cometa-x-aurora-2.narrador" in desk.rows[0]
    desk.enter("automatico")
    assert entries() == entries("--match", "cometa-x-aurora.narrador") == ["opening"]
    assert "partida.narrador" in desk.enter("mesa --partida partida.narrador").rows[0]
    assert "O que você vai narrar?" in desk.enter("mesa").screen


SHEET = "Unidos da Serra\r\n1 GO Ana (HA 5)\r\n9 AT Bia (HA 5)"


def test_a_pasted_sheet_is_shown_and_kept_only_if_it_is_right(sit, narrador, forum):
    desk = sit(match=None, size=SMALL).enter("1")
    assert "linha 2" in desk.paste("Serra\n1 GO Ana (HA cinco)").said
    desk.paste(SHEET).enter("1")
    assert list(Path().iterdir()) == []
    desk.paste(SHEET).enter().paste("1 GO Rita (HA 4)\n9 AT Sol (HA 4)").enter("Maré Alta").enter()
    desk.press("escape").enter("1").paste(SHEET).enter("1").paste(SHEET).enter().enter("1").enter()
    assert "não é o de um tópico" in desk.enter().enter("meu fórum").said
    desk.paste(f"{forum.root}/viewtopic.php?t=7&sid=abc").enter().enter("48")
    desk.click("Jogo equilibrado").enter().enter()
    assert "Unidos da Serra 0 x 0 Maré Alta" in desk.rows[0]
    assert narrador.ok("match topic").out.endswith("viewtopic.php?t=7\nPrazo das ordens: 48 h\n")
    assert narrador.json("post")["house_rules"]
    assert "[spoiler" not in narrador.ok("post").out
    assert sorted(path.name for path in Path().glob("*.txt")) == [
        "mare-alta.txt",
        "unidos-da-serra.txt",
    ]


def test_a_league_is_started_and_its_round_posted_with_no_command(sit, clipboard):
    desk = sit(match=None, size=SMALL).click("Começar uma liga").enter("Taça")
    assert "pelo menos dois" in desk.enter("2").enter().enter("1").said
    assert "já foi escolhido" in desk.enter("2").said
    desk.enter("3").enter().click("Não há mais times").click("ida e volta").enter().enter("24")
    assert ("Taça, com 2 times: Aurora e Cometa." in desk.screen, clipboard) == (True, [""])
    desk.enter()
    assert "2 times, em turno e returno" in clipboard[-1]
    assert "Taça · 1ª rodada" in desk.click("Postar a rodada").app.desk.view.post.text
    assert "cartilha" in desk.click("ensina os técnicos").app.desk.view.post.text


def test_enter_offers_the_whistle_that_is_due(sit, narrador, entries):
    write("r.toml", "plays_per_half = 1")
    narrador.ok("match new aurora cometa --kickoff home --rules r.toml")
    desk = sit().enter("ataque Paulo --contra Rui --dados 7,8,1,1,2,1").enter()
    assert entries()[-1] == "attack"
    desk.enter().enter("ataque Rui --contra Paulo --dados 7,8,1,1,2,1").enter().enter()
    assert "Ir aos pênaltis" in desk.screen
    desk.click("Dar o apito final")
    assert entries()[2:] == ["halftime", "attack", "end"]


@pytest.mark.parametrize(
    ("system", "score", "offered"),
    [
        ("single", "0x0", "1. Dar o apito final"),
        ("cup", "1x0", "1. Dar o apito final"),
        ("cup", "1x1", "1. Ir à prorrogação 2. Ir aos pênaltis"),
    ],
)
def test_a_league_game_goes_on_only_for_a_winner(sit, narrador, system, score, offered):
    write("r.toml", "plays_per_half = 1")
    narrador.ok(f"league new Taça aurora cometa --system {system} --rules r.toml")
    narrador.ok("league play aurora cometa")
    narrador.ok("match kickoff home")
    narrador.ok("match halftime")
    narrador.ok("attack Rui --against Paulo --dice 7,8,1,1,2,1")
    narrador.ok(f"adjust --score {score} --reason teste")
    assert sit().enter().pane("question") == f"É com você: {offered}"


def test_a_typed_line_is_for_the_league_in_view_and_never_for_a_guessed_one(sit, narrador):
    narrador.ok("league new Copa aurora cometa --system double")
    narrador.ok("league new Taça aurora cometa --system double --league taca.liga")
    narrador.ok("league play aurora cometa --league taca.liga --match jogo.narrador")
    narrador.ok("match new aurora cometa")
    desk = sit().enter("liga resultado cometa aurora 2x1")
    assert "Acrescente --liga campeonato.liga ou --liga taca.liga" in desk.said
    desk.press("f6").click("jogo.narrador").press("escape")
    desk.enter("liga classificacao --liga campeonato.liga").press("escape")
    assert "Gravado em taca.liga" in desk.enter("liga resultado cometa aurora 2x1").said
    desk.press("f6").click("tabela · Copa")
    assert "Gravado em campeonato.liga" in desk.enter("liga resultado cometa aurora 0x1").said


def test_a_leagues_people_are_asked_for_once(sit, narrador, clipboard, forum):
    narrador.ok("league new Taça aurora cometa --system double --in-order")
    desk = sit(match=None).enter("1")
    assert "de quem comanda Cometa" in desk.screen
    desk.enter("Lari").enter("Zé 10").enter(forum.topic()[1]).enter().enter("Dados")
    desk.enter("partida saida casa")
    assert "Zé 10" in clipboard[-1]
    assert "3d8" in clipboard[-1]
    desk.press("f6").click("2ª rodada").enter(forum.topic()[1]).enter()
    opening = narrador.json("post --match aurora-x-cometa.narrador")
    assert opening["managers"] == {"home": "Zé 10", "away": "Lari"}


def test_a_shoot_out_of_the_first_half_ends_the_match(game, sit):
    game.ok("match shootout")
    while game.status()["next"] != "end":
        game.ok("auto")
    assert sit().enter().pane("question") == "É com você: 1. Dar o apito final"
