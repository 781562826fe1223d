import csv
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from support.leagues import rows, sheets
from support.running import write

pytestmark = pytest.mark.ruling("league-table")
CLUBS = (
    "São Paulo,Atlético-MG,Atlético-GO,Athletico-PR,Grêmio,Botafogo,Botafogo-SP,Sport,Santos,Bahia,"
    "Ceará,Vasco da Gama,XV de Piracicaba,15 de Novembro,Schalke 04,América-MG,Red Bull Bragantino,"
    "Goiás,Cuiabá,Vitória"
)


def season(narrador, names, text, *options):
    narrador.ok("league new Liga --system double", *sheets(*names), *options)
    narrador.ok("league results", write("r.txt", text))
    return narrador.json("league table")


def recount(name, games):
    own = [(h, a) if home == name else (a, h) for home, h, a, away in games if name in (home, away)]
    wins, draws = (
        sum(ours > theirs for ours, theirs in own),
        sum(ours == theirs for ours, theirs in own),
    )
    return {
        "team": name,
        "points": 3 * wins + draws,
        "played": len(own),
        "wins": wins,
        "draws": draws,
        "losses": len(own) - wins - draws,
        "goals_for": sum(ours for ours, _ in own),
        "goals_against": sum(theirs for _, theirs in own),
    }


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13, 20])
def test_the_table_equals_a_plain_recount(narrador, size):
    random, names = Random(size), CLUBS.split(",")[:size]
    games = [(h, random.randint(0, 3), random.randint(0, 2), a) for h, a in permutations(names, 2)]
    games = random.sample(games, len(games) if size == 20 else max(1, len(games) * 2 // 3))
    table = season(narrador, names, "\n".join("{} {} x {} {}".format(*game) for game in games))[
        "table"
    ]
    expected = [recount(row["team"], games) for row in table]
    assert [{key: row[key] for key in expected[0]} for row in table] == expected
    ranks = [
        (r["points"], r["wins"], r["goals_for"] - r["goals_against"], r["goals_for"]) for r in table
    ]
    assert (len(table), ranks) == (size, sorted(ranks, reverse=True))


def test_head_to_head_among_three_is_a_table_of_their_games(narrador):
    # Each wins one of the three; by their goal difference C (+1) leads A (0) and B (-1).
    text = "A 2 x 0 B\nB 1 x 0 C\nC 3 x 1 A\nA 4 x 2 D\nB 6 x 3 D\nC 4 x 3 D"
    found = season(narrador, "ABCD", text)
    assert [
        (row["team"], row["goals_for"], row["goals_against"]) for row in found["table"][:3]
    ] == [
        ("C", 7, 5),
        ("A", 7, 5),
        ("B", 7, 5),
    ]
    assert "C à frente de A: confronto direto" in narrador.ok("league table").out


def test_the_order_of_tie_breaks_can_be_set(narrador):
    found = season(narrador, "ABC", "A 1 x 0 B\nB 5 x 0 C")
    assert (found["table"][0]["team"], found["table"][0]["ahead_by"]) == ("B", "goal-difference")
    narrador.ok("liga regulamento --desempate confronto,saldo")
    assert list(rows(narrador)) == ["A", "B", "C"]


def test_cards_and_then_names_break_the_last_ties(league):
    league.ok("league result aurora cometa 1x1 --card Paulo=yellow")
    league.ok("league result veteranos trovoada 1x1")
    assert [(name, row["ahead_by"]) for name, row in rows(league).items()] == [
        ("Cometa", "name"),
        ("Trovoada", "name"),
        ("Veteranos", "cards"),
        ("Aurora", None),
    ]


@pytest.mark.ruling("withdrawal")
def test_walkovers_deductions_and_a_withdrawal(league):
    league.ok("league result veteranos aurora 4x0")
    league.ok("liga wo aurora cometa --vencedor fora")
    league.ok("league deduct cometa 2 --reason", "atraso [b]")
    league.ok("league withdraw veteranos")
    table = rows(league)
    figures = [(name, row["points"], row["played"]) for name, row in table.items()]
    assert figures == [("Cometa", 7, 3), ("Trovoada", 6, 2), ("Aurora", 3, 3), ("Veteranos", 3, 6)]
    assert "Cometa perdeu 2 pontos: atraso (b)" in league.ok("league table").out
    for _ in range(4):
        league.ok("league undo")
    assert {row["played"] for row in rows(league).values()} == {0}
    assert "Não há o que desfazer" in league.refuses("league undo")


def test_a_name_never_becomes_a_formula_in_the_csv(narrador):
    names = ["Real", "Um; dois"]
    files = sheets(*names)
    files.append(write("x.toml", 'nome = "=SOMA(1;2)"\n[[jogadores]]\nnome = "Ari"\nha = 4'))
    narrador.ok("league new Liga", *files)
    narrador.ok("league result Real", "Um; dois", "0x2")
    narrador.ok("league table --csv t.csv")
    header, *lines = csv.reader(Path("t.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert [line[header.index("time")] for line in lines] == ["Um; dois", "'=SOMA(1;2)", "Real"]
    assert lines[-1][header.index("saldo")] == "-2"


def test_deducted_points_can_be_given_back_and_no_more(league):
    league.ok("league result aurora cometa 1x0")
    league.ok("league deduct aurora 3 --reason atraso")
    assert (
        "Aurora recupera 2 pontos: recurso"
        in league.ok("liga devolver aurora 2 --motivo recurso").out
    )
    assert (rows(league)["Aurora"]["points"], rows(league)["Aurora"]["deducted"]) == (2, 1)
    notes = ["Aurora perdeu 3 pontos: atraso", "Aurora recuperou 2 pontos: recurso"]
    assert league.json("league table")["notes"] == notes
    assert "tem 1 ponto de punição" in league.refuses("league refund aurora 2 --reason engano")
