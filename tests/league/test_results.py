from datetime import date

import pytest

from narrador.reading import results
from narrador.reading.clubs import Clubs
from narrador.reading.errors import InputError
from support import result_cases
from support.leagues import rows
from support.result_cases import game_in
from support.running import ROOT, write

NAMES = [
    "São Paulo",
    "Atlético-MG",
    "Atlético-GO",
    "15 de Novembro",
    "Schalke 04",
    "Sport",
    "Sporting",
]
CLUBS = Clubs(NAMES)


@pytest.mark.parametrize(
    "line",
    [
        "São Paulo 2 x 1 Atlético-MG",
        "sao paulo 2X1 atletico mg.",
        "SÃO PAULO FC 2 × 1 Atlético/MG",
        "  - São Paulo 2–1 Atlético-MG",
        "São Paulo (2) x (1) Atlético-MG",
        "3) São Paulo(2)X(1)Atlético (MG)",
        "São Paulo ( 2 ) - ( 1 ) Atlético-MG (Morumbi)",
        "São Paulo\t2\t1\tAtlético-MG",
        "São Paulo;2;x;1;Atlético-MG",
        '"São Paulo","Atlético-MG",2,1',
        "São Paulo x Atlético-MG: 2 a 1",
        "São Paulo - Atlético-MG 2:1",
        "3) [b]São Paulo[/b] 2 x 1 Atlético-MG (Morumbi)",
        "Rodada 3 - 12/05/2024 16:00 São Paulo 2 x 1 Atlético-MG",
        "2024-05-12,São Paulo,2,1,Atlético-MG",
        "Sáb 18/05, 16h - São Paulo 2 x 1 Atlético-MG - Arena do Grêmio",
        "[tr][td]São Paulo[/td][td]2 x 1[/td][td]Atlético-MG[/td][/tr]",
    ],
)
def test_a_line_as_people_type_it(line):
    assert game_in(line, CLUBS) == (0, 1, (2, 1), None, False)


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Schalke 04 10 x 0 15 de Novembro", (4, 3, (10, 0), None, False)),
        ("15 de Novembro 1 x 2 Sport", (3, 5, (1, 2), None, False)),
        ("Sport 1 x 1 Sporting (4 x 3)", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 1 (4) x (3) 1 Sporting", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 1 x 1 Sporting, 4 a 3 nos pênaltis", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 3 x 0 Sporting (W.O.)", (5, 6, (3, 0), None, True)),
        ("Sport (2) x (2) Sporting", (5, 6, (2, 2), None, False)),
        ("Sport (3) x (0) Sporting (W.O.)", (5, 6, (3, 0), None, True)),
        ("Schalke 04 (2) x (1) Sport", (4, 5, (2, 1), None, False)),
        ("Sport (2) x (1) 15 de Novembro", (5, 3, (2, 1), None, False)),
        ("Schalke 04 1 (4) x (3) 1 15 de Novembro", (4, 3, (1, 1), (4, 3), False)),
        ("Sport 1 x 1 Sporting (foi aos pênaltis)", (5, 6, (1, 1), None, False)),
        ("Sport 1 x 0 Sporting (gol de pênalti)", (5, 6, (1, 0), None, False)),
        ("38ª rodada - 08/12/2024", None),
        ("mandante;gols;gols;visitante", None),
        ("# Sport 1 x 0 Sporting", None),
    ],
)
def test_figures_in_names_shootouts_and_titles(line, game):
    assert game_in(line, CLUBS) == game


@pytest.mark.parametrize(
    "when",
    [
        " - 12/03/2026",
        " (12/03)",
        "(5/03)",
        " 25/3.",
        " -12/03",
        ";2026-03-12",
        " em 12.03.26",
        " 12-03-2026",
        " – sábado, 12/03 às 16h30",
        " (12/03 - 16:00)",
        " (16:00)",
        " 16h",
    ],
)
@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Sport 2 x 1 Sporting{}", (5, 6, (2, 1), None, False)),
        ("Sport x Sporting 2-1{}", (5, 6, (2, 1), None, False)),
        ("Sport (1) x (1) Schalke 04{}", (5, 4, (1, 1), None, False)),
        ("Sport 2 x 1 Sporting{} (Ilha do Retiro)", (5, 6, (2, 1), None, False)),
        ("Sport 2 x 1 Sporting (Ilha do Retiro){}", (5, 6, (2, 1), None, False)),
        ("Sport 1 x 1 Sporting (4 x 3){}", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 1 x 1 Sporting{} (4 x 3)", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 1 (4) x (3) 1 Sporting{}", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 3 x 0 Sporting (W.O.){}", (5, 6, (3, 0), None, True)),
        ("Sport 3 x 0 Sporting{} (W.O.)", (5, 6, (3, 0), None, True)),
    ],
)
def test_a_date_or_time_after_a_result_changes_nothing(line, game, when):
    assert game_in(line.format(when), CLUBS) == game


TODAY = date(2025, 11, 20)
DATED = ["Sport {score} Sporting - {when}", "{when} Sport {score} 15 de Novembro"]


@pytest.mark.parametrize("form", DATED)
@pytest.mark.parametrize(
    "when",
    ["21/11", "21/11/25 16h", "2026-03-12", "5 de dezembro", "10/01", "sábado", "dom 16/11"],
)
def test_a_goalless_line_with_a_day_to_come_is_a_fixture(form, when):
    with pytest.raises(InputError, match=r"ainda vai acontecer.*\(encerrado\)"):
        results.line(form.format(score="0 x 0", when=when), CLUBS, TODAY)
    assert results.line(form.format(score="1 x 1", when=when), CLUBS, TODAY).score == (1, 1)
    for over in ("encerrado", "4 x 3", "W.O. duplo"):
        line = f"{form.format(score='0 x 0', when=when)} ({over})"
        assert results.line(line, CLUBS, TODAY).score == (0, 0)


@pytest.mark.parametrize("form", DATED)
@pytest.mark.parametrize(
    "when", ["20/11", "12/03", "21/11/2024", "2025-11-19", "sáb 15/11/25", "ontem", "quartas"]
)
def test_a_goalless_line_with_a_past_day_is_a_draw(form, when):
    assert results.line(form.format(score="0 x 0", when=when), CLUBS, TODAY).score == (0, 0)


def test_the_name_of_a_team_is_no_date():
    assert results.line("15 de Novembro 0 x 0 Sport", CLUBS, date(2025, 3, 1)).score == (0, 0)


@pytest.mark.parametrize("when", ["16:00", "12/03", "12-03", "- 12/03 16:00", "(12-03-26)"])
@pytest.mark.parametrize("fixture", ["Sport x Sporting", "Schalke 04 x 15 de Novembro"])
def test_a_game_yet_to_be_played_gets_no_score_from_its_date(fixture, when):
    with pytest.raises(InputError, match="placar"):
        game_in(f"{fixture} {when}", CLUBS)


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Sport 2 x 1 Sporting - 15 de Novembro de 2026", (5, 6, (2, 1), None, False)),
        ("Sport 1 x 1 Sporting (4-3)", (5, 6, (1, 1), (4, 3), False)),
        ("Sport 1 x 1 Sporting (pênaltis: 11-10)", (5, 6, (1, 1), (11, 10), False)),
        ("Sport 1 x 1 Sporting, pênaltis 11:10", (5, 6, (1, 1), (11, 10), False)),
        ("Sport 1 x 1 Sporting 4 a 3 nos pênaltis 16:00", (5, 6, (1, 1), (4, 3), False)),
        ("Sport x Sporting 10-1", (5, 6, (10, 1), None, False)),
    ],
)
def test_figures_that_only_look_like_a_date_or_a_team(line, game):
    assert game_in(line, CLUBS) == game


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Atlético 2 x 1 Sport", "Atlético-MG ou Atlético-GO"),
        ("Sao Paolo 2 x 1 Sport", "São Paulo"),
        ("Remo 2 x 1 Paysandu", "Não há"),
        ("São Paulo x Sport", "placar"),
        ("São Paulo 2 x Sport", "placar"),
        ("São Paulo -1 x 2 Sport", "negativo"),
        ("São Paulo 2,5 x 1 Sport", "placar|Não há"),
        ("São Paulo 100 x 1 Sport", "placar|Não há"),
        ("Sport 1 x 0 Sport", "si mesmo"),
        ("visitante,gols,gols,mandante", "antes do visitante"),
        ("Sport 1 x 0 Sporting (anulado)", 'Não entendi "anulado"'),
        ("São Paulo 1 x 0 Sport - PB", 'Não entendi "PB"'),
        ("Sport 1 x 1 Sporting (4/3)", "Não entendi"),
        ("Sport 1 x 1 Sporting (12-03)", "data ou placar"),
        ("Sport 1 x 0 Sporting - adiado para 12/03", "Não entendi"),
        ("Remo (2) x (1) Paysandu", "Não há"),
        ("Remo 1 (4) x (3) 1 Paysandu", "Não há"),
        ("Sport 1 (4) x (3) Sporting", "Não há"),
        ("Sport (4) 1 x 1 (3) Sporting", "Não há"),
        ("Sport (2) x (5) Sporting 1 x 0", "Não entendi"),
        ("Sport x Sporting (4 x 3)", "placar"),
        ("Sport (4) x (3) Sporting (1 x 1)", "gols e o que são pênaltis"),
        ("Sport (4) x (3) Sporting (tempo normal: 1 x 1)", "Não entendi"),
        ("Sport (4) x (3) Sporting - nos pênaltis", "gols e o que são pênaltis"),
        ("Sport 4 x 3 Sporting (pen.)", "gols e o que são pênaltis"),
        ("Schalke 04 (2) x (1) 15 de Novembro", "gols e o que são pênaltis"),
        ("Sport 1 x 0 Sporting (interrompido)", 'Não entendi "interrompido"'),
        ("Sport 1 x 0 Sporting (1º tempo)", 'Não entendi "1º tempo"'),
        ("Sport 1 x 1 Sporting prorrogação", 'Não entendi "prorrogação"'),
        ("Prorrogação: Sport 1 x 0 Sporting", 'Não entendi "Prorrogação"'),
        ("Sport 0 x 0 Sporting (hoje às 21h)", 'Não entendi "hoje'),
        ("Sport 1 x 0 Sporting 45'", "Não entendi"),
        ("Sport 1 x 0 Sporting???", "Não entendi"),
        ("~~Sport 1 x 0 Sporting~~", "Não entendi"),
        ("[s]Sport 1 x 0 Sporting[/s]", "Não entendi"),
        ("Palpite: Sport 1 x 0 Sporting", 'Não entendi "Palpite"'),
        ("Sport 3 x 0 Sporting (W.O. para Sporting)", "não dá a vitória a"),
        ("Sport 0 x 0 Sporting (W.O.)", "tem vencedor"),
        ("Sport 3 x 0 Sporting (W.O. duplo)", "ninguém marca"),
        ("Sport 1 x 1 Sporting (pên. 4 x 4)", "não termina empatada"),
        ("Sporting 25 12 Sport", "placar"),
    ],
)
def test_a_bad_line_names_its_cause(line, cause):
    with pytest.raises(InputError, match=cause):
        game_in(line, CLUBS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_can_grow_and_be_read_again(league, encoding):
    first = "1ª rodada\r\nAurora 2 × 1 Cometa\r\n"
    league.ok("league results", write("r.txt", first, encoding))
    assert "nenhum resultado novo" in league.refuses("league results r.txt")
    league.ok("league results", write("r.txt", first + "Cometa 0 x 0 Aurora", encoding))
    assert (rows(league)["Aurora"]["points"], rows(league)["Aurora"]["played"]) == (4, 2)


def test_one_bad_line_stores_nothing_and_each_is_named(league):
    text = "Aurora 2 x 1 Cometa\n\nAurora 1 x 0 Cometas\nAurora 2 x 1 Cometa"
    message = league.refuses("league results", write("r.txt", text))
    assert all(words in message for words in ("linha 3", "linha 4", "já apareceu"))
    assert rows(league)["Aurora"]["played"] == 0


def test_a_result_is_replaced_only_on_request(league):
    league.ok("league result aurora cometa 2x1")
    assert "já tem resultado: 2 x 1" in league.refuses("league result aurora cometa 0x1")
    league.ok("liga resultado Aurora 0 x 1 Cometa --forcar")
    assert (rows(league)["Cometa"]["points"], rows(league)["Cometa"]["played"]) == (3, 1)
    assert "mais nomes" in league.refuses("league result cometa aurora 0x1 --goal Rui")


def test_a_pair_that_meets_once_may_be_named_either_way(narrador):
    game = narrador.json("league new Liga aurora cometa")["rounds"][0][0]
    narrador.ok("league result", game["away"], game["home"], "3x1")
    assert narrador.json("league fixtures")["rounds"][0][0]["score"] == {"home": 1, "away": 3}


def test_no_model_labelled_line_is_misread():
    cases = result_cases.cases(ROOT / "tests" / "fixtures" / "result-lines.jsonl")
    grades = {case["text"]: result_cases.grade(case) for case in cases}
    assert "wrong" not in grades.values()
    assert [text for text, grade in grades.items() if grade == "refused needlessly"] == [
        "RB Bragantino 1 x 2 São Paulo FC",
        "Atlético Mineiro 3 x 1 Atlético Goianiense",
        "Athletico Paranaense 2 x 0 Sport Recife",
        "[21/07/2024 19:42] Marcelo: santos 3x1 goias",
        "Grêmio 3 x 2 Athletico-PR (1º tempo: 0 x 2)",
        "Santos 2 x 1 Vasco da Gama (gols: Pedrinho 12', Caio 77'; Léo 45+1')",
        "goias 4x3 sport que jogaço kkkk",
    ]


def test_a_match_may_be_opened_the_other_way_round_too(narrador):
    game = narrador.json("league new Liga aurora cometa")["rounds"][0][0]
    assert narrador.json("league play", game["away"], game["home"])["match"]["home"] == game["away"]
    narrador.ok("match walkover home")
    assert rows(narrador)[game["away"]]["points"] == 3


def test_a_result_on_the_command_line_keeps_its_walkover_and_its_kicks(narrador):
    narrador.ok("league new Copa aurora cometa trovoada veteranos --system cup --in-order")
    line = "league result Aurora 1 x 1 Veteranos (4 x 3)"
    assert "pênaltis diferentes" in narrador.refuses(f"{line} --shootout 3x4")
    assert "pênaltis: 4 a 3" in narrador.ok(f"{line} --format text").out
    assert "W.O." in narrador.ok("league result Cometa 3 x 0 Trovoada (W.O.) --format text").out


def test_a_rounds_post_says_how_many_scorers_it_leaves_out(league):
    goals = " ".join(
        f"--goal {team}:{shirt}" for team in ("Aurora", "Cometa") for shirt in range(2, 8)
    )
    league.ok(f"league result aurora cometa 6x6 {goals}")
    assert "E mais 2 atletas com gol." in league.ok("league round").out


@pytest.mark.parametrize("figures", ["19:30", "9:00", "12-03", "3-12", "25-12"])
def test_a_time_or_date_between_the_teams_is_no_score(figures):
    with pytest.raises(InputError, match="hora ou data"):
        game_in(f"Sport {figures} São Paulo", CLUBS)


def test_square_brackets_are_read_as_round_ones():
    read = game_in("Sport [2] x [1] São Paulo", CLUBS)
    assert read[2:4] == ((2, 1), None)
    assert game_in("Sport 2 x 2 São Paulo [pênaltis: 5 x 4]", CLUBS)[3] == (5, 4)


@pytest.mark.ruling("suspensions")
@pytest.mark.parametrize("credit", ["--goal Mateus", "--card Mateus=yellow"])
def test_a_suspended_player_gets_no_goal_and_no_card(league, credit):
    league.ok("league result aurora cometa 0x0 --card Mateus=red")
    line = f"league result aurora trovoada 1x0 {credit}"
    assert "Mateus cumpre suspensão em Aurora x Trovoada" in league.refuses(line)
    league.ok("league result aurora trovoada 1x0")
    assert "cumpre suspensão" in league.refuses(f"{line} --override")
    league.ok(f"league result aurora veteranos 1x0 {credit}")


def test_a_walkover_in_a_file_says_who_won_it_or_that_both_lost(league):
    text = "Aurora 0 x 0 Cometa (W.O. duplo)\nTrovoada 0 x 3 Veteranos (W.O. para Veteranos)"
    league.ok("league results", write("r.txt", text))
    points = {team: (row["played"], row["points"]) for team, row in rows(league).items()}
    assert points == {"Aurora": (1, 0), "Cometa": (1, 0), "Trovoada": (1, 0), "Veteranos": (1, 3)}
