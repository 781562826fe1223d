import unicodedata

import pytest

from support.running import write

CLEAN = """Vila Âmbar

1 GO Célio (HA 5, CE 4, PC 9)
4 ZG D'Ângelo (HA 4, CE 2, PC 10)
10 ME João Vítor (HA 6, CE 3, PC 7)
Reservas
12 AT Zé (HA 3, CE 5, PC 10)
"""
KEYS = ("number", "position", "name", "ha", "ce", "pc", "reserve")
SQUAD = [
    (1, "GO", "Célio", 5, 4, 9, False),
    (4, "ZG", "D'Ângelo", 4, 2, 10, False),
    (10, "ME", "João Vítor", 6, 3, 7, False),
    (12, "AT", "Zé", 3, 5, 10, True),
]
KINDS = {
    "bbcode": """[center][img]escudo.png[/img]
[size=18][color=red][b]Vila Âmbar[/b][/color][/size][/center]
Formação: 4-4-2
Técnico: Dona Neide
[hr]
[list][*]1. [b]Célio[/b] - GOL - Hab: 5 / CE: 4 / Cansaço: 9[*]4. D'Ângelo ZAG HA 4 CE 2 PC 10
[*]10. João Vítor - MEI - [b]Hab:[/b] 6 / CE: 3 / Cansaço: 7[/list]
[spoiler="Banco de reservas"]12. Zé - ATA - Hab: 3 / CE: 5 / Cansaço: 10[/spoiler]""",
    "headings": """=== Escalação: Vila Âmbar (4-3-3) ===
TITULARES
Goleiro:
  1 Célio HA5 CE4 PC9
--- Zagueiros ---
  4 D'Ângelo HA4 CE2 PC10
Meio-campo
  10 João Vítor HA6 CE3 PC7
Suplentes (1)
Atacantes
  12 Zé HA3 CE5 PC10
Boa sorte a todos!""",
    "borders": """╔════════════╗
║ Vila Âmbar ║
╚════════════╝
| #1 | Célio | goleiro | pc=9 | habilidade=5 | ce=4 |
| #4 | D'Ângelo | zagueiro | pc=10 | habilidade=4 | ce=2 |
| #10 | João Vítor | meia | pc=7 | habilidade=6 | ce=3 |
| #12 | Zé (reserva) | atacante | pc=10 | habilidade=3 | ce=5 |""",
    "long labels": """Time: Vila Âmbar
4-4-2
• Goleiro: Célio (nº 1) – Controle Emocional 4, Habilidade 5, Pontos de Cansaço 9
• Zagueiro: D'Ângelo (nº 4) – Controle Emocional 2, Habilidade 4, Pontos de Cansaço 10
• Meia: João Vítor (nº 10) (C) – Controle Emocional 3, Habilidade 6, Pontos de Cansaço 7
Reservas: AT 12 Zé (HA 3, CE 5, PC 10)""",
    "drawn table": """Vila Âmbar
| Nº | Nome | Pos | HA | CE | PC | Reserva |
|----|------|-----|----|----|----|---|
| 1 | Célio | GO | 5 | 4 | 9 | |
| 4 | D'Ângelo | ZG | 4 | 2 | 10 | |
| 10 | João Vítor | ME | 6 | 3 | 7 | |
| 12 | Zé | AT | 3 | 5 | 10 | x |""",
    "aligned table": """Vila Âmbar
Nº  Nome        Pos  HA  CE  PC
1   Célio       GO   5   4   9
4   D'Ângelo    ZG   4   2   10
10  João Vítor  ME   6   3   7
Reservas
12  Zé          AT   3   5   10""",
    "bbcode table": "[b]Vila Âmbar[/b]\n[table]"
    + "".join(
        "[tr]\n" + "\n".join(f"[td]{cell}[/td]" for cell in row) + "\n[/tr]"
        for row in [("Nº", "Pos", "Nome", "HA", "CE", "PC", "Reserva"), *SQUAD]
    )
    + "[/table]",
    "code fence": f"```text\n{CLEAN}```\n",
    "odd spaces": CLEAN.replace(" ", "\xa0").replace("(", "\u200b\t("),
}
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": b"\xfe\xff" + CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
}


def squad(narrador, content):
    team = narrador.json("team", write("ficha.txt", content))
    return team["name"], [tuple(player[key] for key in KEYS) for player in team["players"]]


@pytest.mark.parametrize("kind", [*KINDS, *SAVED])
def test_every_kind_gives_the_same_team(narrador, kind):
    assert squad(narrador, (KINDS | SAVED)[kind]) == ("Vila Âmbar", SQUAD)


@pytest.mark.parametrize(
    "content",
    [
        "T\nME Zé (HA 4)\n".encode() + "AT Caê (HA 4)".encode("cp1252"),
        "T\nME ZÃ© (HA 4)".encode(),
    ],
    ids=["two encodings", "saved again in another"],
)
def test_garbled_accents_are_refused_with_their_line(narrador, content):
    assert "linha 2: há um acento estragado" in narrador.refuses("team", write("t.txt", content))


@pytest.mark.parametrize("options", ["", "--forum phpbb", "--format text"])
def test_our_own_line_up_post_reads_back(narrador, options):
    post = narrador.ok(f"team {write('a.txt', CLEAN)} {options}").out
    assert squad(narrador, post) == ("Vila Âmbar", SQUAD)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ME Paulo (HA 4)", (None, "ME", "Paulo", 4, 3, 10)),
        ("me Paulo (ha 4,0; ce 2.0)", (None, "ME", "Paulo", 4, 2, 10)),
        ("Paulo HA-4 CE-2", (None, None, "Paulo", 4, 2, 10)),
        ("Paulo - HA - 4 - CE - 2", (None, None, "Paulo", 4, 2, 10)),
        ("Paulo ME H.A.: 4, C.E.: 2, P.C.: 0", (None, "ME", "Paulo", 4, 2, 0)),
        ("[10] [ME] Paulo [HA 4] [CE 2]", (10, "ME", "Paulo", 4, 2, 10)),
        ("07) Paulo, meia, 23 anos, HA4CE2PC8", (7, "ME", "Paulo", 4, 2, 8)),
        ("7-Paulo HA(4) CE(2)", (7, None, "Paulo", 4, 2, 10)),
        ("* **Paulo** (HA 4) volante", (None, "VO", "Paulo", 4, 3, 10)),
        ("HA 4 - Paulo", (None, None, "Paulo", 4, 3, 10)),
        ("2 Lateral-direito Paulo (HA 4)", (2, "LT", "Paulo", 4, 3, 10)),
        ("AT PC Caju (HA 6)", (None, "AT", "PC Caju", 6, 3, 10)),
        ("AT PC (HA 6, PC 3)", (None, "AT", "PC", 6, 3, 3)),
        ("9 AT PC HA 6", (9, "AT", "PC", 6, 3, 10)),
        ("Le Tissier (HA 6)", (None, None, "Le Tissier", 6, 3, 10)),
        ("Pé de Valsa (HA 6)", (None, None, "Pé de Valsa", 6, 3, 10)),
        ("ZG Jean-Pierre Sá Jr. (HA 6)", (None, "ZG", "Jean-Pierre Sá Jr.", 6, 3, 10)),
        ("AT Ala (HA 6)", (None, "AT", "Ala", 6, 3, 10)),
        ("AT Ronaldo (Fenômeno) (HA 6)", (None, "AT", "Ronaldo (Fenômeno)", 6, 3, 10)),
        ("ME Paulo (4 HA, 2 CE)", (None, "ME", "Paulo", 4, 2, 10)),
        ("10 ME Paulo 4 HA 2 CE 7 PC", (10, "ME", "Paulo", 4, 2, 7)),
        ("ZG/VO Paulo #10 (HA 4)", (10, "ZG", "Paulo", 4, 3, 10)),
        ("ME {{ 7*7 }} (HA 4)", (None, "ME", "{{ 7*7 }}", 4, 3, 10)),
        ("Téc. Arlindo (HA 3)\nME Paulo (HA 4)", (None, "ME", "Paulo", 4, 3, 10)),
        ("AT R9 (HA 6)", (None, "AT", "R9", 6, 3, 10)),
        ("ME Zé [b] (HA 4)", (None, "ME", "Zé [b]", 4, 3, 10)),
        ("ME Ha Seung (HA 4)", (None, "ME", "Ha Seung", 4, 3, 10)),
        ("Goleiro reserva: Ênio (HA 3)\n", (None, "GO", "Ênio", 3, 3, 10)),
    ],
)
def test_one_player(narrador, line, expected):
    assert squad(narrador, f"Time\nGO Outro (HA 1)\n{line}")[1][1][:6] == expected


def test_a_reserve_marked_on_his_line_does_not_bench_those_below(narrador):
    players = squad(narrador, "T\nGoleiro reserva: Ênio (HA 3)\nME Paulo (HA 4)")[1]
    assert [player[-1] for player in players] == [True, False]


@pytest.mark.parametrize("heading", ["Substitutos:", "Opções no banco", "-- Jogadores reservas --"])
def test_other_headings_for_the_bench(narrador, heading):
    players = squad(narrador, f"T\nME Paulo (HA 4)\n{heading}\nME Rui (HA 4)")[1]
    assert [player[-1] for player in players] == [False, True]


def test_the_books_own_sentence(narrador):
    players = squad(narrador, "T\nME Paulo (HA 4), ME Jorge (HA 3) e AT Mateus (HA 6).")[1]
    assert [player[2:4] for player in players] == [("Paulo", 4), ("Jorge", 3), ("Mateus", 6)]


@pytest.mark.parametrize(
    "title",
    [
        "15 de Novembro",
        "CA Juventus",
        "Ceará - CE",
        "[FLA] <Rio>",
        "Ponta Grossa",
        "1860 Munique",
        "Total Futebol Clube",
        "Meia Noite FC",
        "Atlético-GO",
        "Capitão Poço",
        "Time dos Sonhos",
    ],
)
def test_team_names_that_look_like_something_else(narrador, title):
    assert squad(narrador, f"{title}\nME Paulo (HA 4)")[0] == title


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ME João", "João está sem HA"),
        ("João", "João está sem HA"),
        ("10 João 4 3 10", "sem HA"),
        ("João: 4", "sem HA"),
        ("Sá", "Sá está sem HA"),
        ("Pé", "Pé está sem HA"),
        ("Estes aqui ficam de reserva hoje", "sem HA"),
        ("• João: HB 4", "sem HA"),
        ("João Pedro da Silva Santos Júnior", "sem HA"),
        ("ME João (CE 3)", "João está sem HA"),
        ("ME João (HA S)", 'e não "S"'),
        ("ME João (HA 1O)", 'e não "1O"'),
        ("ME João (HA 4,5)", "inteiro"),
        ("ME João (HA -4)", "de 0 a 999"),
        ("ME João (HA 4, CE 6)", "CE de João deve ser de 1 a 5"),
        ("ME João (HA 4, CE-2)", "CE de João deve ser de 1 a 5"),
        ("ME João (HA 4, CE)", "CE de João"),
        ("ME João CE alto HA 4", "CE de João"),
        ("ME João (HA 4, CW 2)", '"CW 2"'),
        ("ME João (HA 4+1)", "não entendi"),
        ("ME João (HA 4, PC 8/10)", "não entendi"),
        ("ME João HA 4 ME Rui HA 3", "duas vezes"),
        ("Pivô - João - HA 4", "qual destes é o nome"),
        ("ME (HA 4)", "falta o nome"),
        ("ME João (HA 4, setor lua)", "setor"),
        ("ME Paulo (HA 3)", "outro Paulo"),
        ("Reservas: João, Rui", "sem HA"),
        ("Capitão Nascimento", "sem HA"),
    ],
)
def test_a_line_that_looks_like_a_player_is_never_skipped(narrador, line, cause):
    message = narrador.refuses("team", write("ficha.txt", f"Time\nME Paulo (HA 4)\n{line}"))
    assert "ficha.txt, linha 3" in message
    assert cause in message


def test_a_first_line_that_is_a_player_with_no_stats_is_not_a_title(narrador):
    assert "linha 1" in narrador.refuses("team", write("f.txt", "1 GO Célio\nME Paulo (HA 4)"))


def test_a_comment_is_named_in_a_notice(narrador):
    assert "linha 3" in narrador.ok("team", write("f.txt", "T\nME Rui (HA 4)\n# ME João")).err


def test_all_errors_come_at_once(narrador):
    message = narrador.refuses("team", write("f.txt", "T\nME A (HA x)\nME B\nME C (HA 1, CE 9)"))
    assert [f"linha {line}:" in message for line in (2, 3, 4)] == [True] * 3


def test_twelve_starters_and_no_players(narrador):
    twelve = "".join(f"ME Jogador{n} (HA 3)\n" for n in range(12))
    assert "12 titulares" in narrador.refuses("team", write("f.txt", twelve))
    assert "nenhum jogador" in narrador.refuses("team", write("f.txt", "Só o nome"))


@pytest.mark.ruling("starting-pc")
def test_defaults_and_a_short_sheet_come_with_notices(narrador):
    err = narrador.ok("team", write("f.txt", "T\nME Paulo (HA 4)")).err
    for notice in ("vale 3 para Paulo", "vale 10 para Paulo", "só 1 dos 11"):
        assert notice in err
    team = narrador.json("team f.txt --rules", write("r.toml", "starting_pc = 15"))
    assert team["players"][0]["pc"] == 15


def test_a_sheet_may_set_a_home_sector(narrador):
    team = narrador.json("team", write("f.txt", "T\nME Paulo (HA 4, setor int-adv)"))
    assert team["players"][0]["home_sector"] == "int-adv"
