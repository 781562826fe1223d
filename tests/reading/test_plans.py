import pytest

from narrador.reading.sheets import load
from narrador.rules.plan import Swap
from support import plan_cases
from support.running import ROOT, write

SETS = sorted((ROOT / "tests" / "fixtures" / "plans").iterdir())
# The cases that are readable and still reported, by their line in the file.
NOT_UNDERSTOOD = {"plans-a": [28, 43, 46], "plans-b": [2, 39, 48], "plans-c": [29, 46]}
PLAYERS = [("Ari", "GO", 4), ("Paulo", "ME", 5), ("Zé Gol", "AT", 6)]
# Readable orders that get a notice all the same, by their line in the set.
REPORTED_NEEDLESSLY = {"plans-a": [28, 43, 46], "plans-b": [2, 39, 48], "plans-c": [29, 46]}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_nothing_is_misread_and_only_the_known_cases_are_not_understood(path):
    grades = enumerate((plan_cases.grade(case)[0] for case in plan_cases.cases(path)), 1)
    failed = {line: grade for line, grade in grades if grade not in ("exact", "reported rightly")}
    assert failed == dict.fromkeys(NOT_UNDERSTOOD[path.stem], "reported needlessly")


def read(narrador, name, text):
    return narrador.json("team", write(name, text))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.txt",
            "Vila\nEstilo: cauteloso\n"
            + "".join(f"{p} {n} (HA {ha})\n" for n, p, ha in PLAYERS)
            + "[b]Pênaltis:[/b] ze gol",
        ),
        (
            "t.csv",
            "nome;posicao;ha\n"
            + "".join(f"{n};{p};{ha}\n" for n, p, ha in PLAYERS)
            + ";;\nPênaltis;Zé Gol;\nEstilo: cauteloso;;",
        ),
        (
            "t.toml",
            'estilo = "cauteloso"\ninstrucoes = ["o Zé Gol bate os pênaltis"]\n'
            + "".join(
                f'[[jogadores]]\nnome = "{n}"\nposicao = "{p}"\nha = {ha}\n' for n, p, ha in PLAYERS
            ),
        ),
    ],
)
def test_every_kind_of_sheet_may_hold_them(narrador, name, text):
    team = read(narrador, name, text)
    assert [player["name"] for player in team["players"]] == ["Ari", "Paulo", "Zé Gol"]
    assert team["standing_orders"]["lines"] == ["Pênaltis: Zé Gol", "Estilo: cauteloso"]
    assert team["unread_orders"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Pênaltis: Paulo e Romário", "romario"),
        ("Poupar: ninguém que eu conheça", "ninguem"),
        ("Estilo: raçudo", "não é sobre"),
        ("Não jogar na retranca", "nao"),
        ("Sai Paulo, entra Mateus", "banco"),
        ("Se levar amarelo, sai Heitor e entra Lauro", "levar"),
        ("Escanteios: Paulo", "não é sobre"),
    ],
)
def test_a_line_that_cannot_be_read_is_reported_and_counts_for_nothing(narrador, line, cause):
    sheet = write("t.txt", f"{plan_cases.SQUAD}\n{line}")
    result, team = narrador.ok("team", sheet), narrador.json("team", sheet)
    assert (team["standing_orders"]["lines"], len(team["players"])) == ([], 15)
    assert cause in team["unread_orders"][0]["cause"]
    assert line in result.out
    assert line in result.err


def test_an_items_number_is_no_shirt():
    text = f"{plan_cases.SQUAD}\n3) Pênalti: Osvaldo\n4 - sai o 8, entra o 14 aos 15 do 2º tempo"
    plan = load.parse(text.encode(), ROOT / "t.txt", 10).team.plan
    assert (plan.penalty_takers, plan.swaps) == ((5,), (Swap(6, 13, minute=60),))


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_the_orders_as_shown_read_back_the_same(narrador, path):
    for case in plan_cases.cases(path):
        shown = read(narrador, "a.txt", f"{plan_cases.SQUAD}\n{case['text']}")["standing_orders"]
        again = read(narrador, "b.txt", "\n".join([plan_cases.SQUAD, *shown["lines"]]))
        assert again["standing_orders"] == shown
