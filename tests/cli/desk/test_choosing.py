from pathlib import Path

from support.desk import ORDERS, SMALL
from support.running import write


def test_a_new_match_is_opened_by_questions(sit, narrador, clipboard):
    write("serra.txt", "Serra\n1 GO Ana (HA 5)\n9 AT Bia (HA 5)")
    write("notas.txt", "comprar pão")
    desk = sit(match=None, size=SMALL)
    assert "Escolha primeiro a partida" in desk.paste(ORDERS).said
    assert "Erro" not in desk.enter("1").said
    assert "notas.txt" in desk.click("notas.txt").said
    desk.click("serra.txt").enter("cometa")
    assert "São dois apelidos" in desk.enter("Zé 10").said
    desk.enter("Zé 10, Lari").click("Com prova")
    opening = narrador.json("post")
    assert (opening["managers"], len(opening["proof"])) == ({"home": "Zé 10", "away": "Lari"}, 1)
    assert "Serra 0 x 0 Cometa" in desk.rows[0]
    assert "Serra" in clipboard[-1]


def test_the_folders_matches_are_offered_with_the_unfinished_first(sit, narrador, entries):
    narrador.ok("match new aurora cometa --kickoff home --match a.narrador")
    narrador.ok("match walkover home --match a.narrador")
    narrador.ok("match new trovoada veteranos --match b.narrador")
    write("c.narrador", "lixo")
    desk = sit(match=None)
    assert desk.pane("question") == (
        "O que você vai narrar? 1. Continuar Trovoada 0 x 0 Veteranos · b.narrador 2. Começar uma "
        "partida nova 3. Rever Aurora 3 x 0 Cometa · Partida encerrada · a.narrador"
    )
    assert "c.narrador não é uma partida" in desk.said
    desk.enter().enter("partida sorteio")
    assert entries("--match", "b.narrador") == ["opening", "toss"]
    assert "Aurora 3 x 0 Cometa" in desk.press("f6").enter("3").rows[0]


def test_a_league_is_played_from_its_fixtures(sit, narrador):
    desk = sit(match=None).enter("liga nova Taça aurora cometa trovoada --na-ordem")
    assert desk.pane("question").count("rodada · Taça") == 3
    desk.enter("1").enter("1").enter("partida wo casa")
    assert len(list(Path().glob("*-x-*.narrador"))) == 1
    assert desk.press("tab").line == "liga rodada "
    assert desk.enter().press("f6").pane("question").count("rodada · Taça") == 2
    assert desk.press("escape").pane("owed") == "Partida encerrada. F6 abre outra."
    assert "3 x 0" in narrador.ok("league fixtures --format text").out


def test_a_new_match_never_takes_a_file_and_the_desk_follows_it(desk, entries):
    desk.enter("partida nova cometa aurora").enter("partida nova cometa aurora --saida casa")
    assert "cometa-x-aurora-2.narrador" in desk.rows[0]
    desk.enter("automatico")
    assert entries() == entries("--match", "cometa-x-aurora.narrador") == ["opening"]
    assert "partida.narrador" in desk.enter("mesa --partida partida.narrador").rows[0]
    assert "O que você vai narrar?" in desk.enter("mesa").screen
