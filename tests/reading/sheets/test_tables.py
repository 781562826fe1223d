import io

import openpyxl
import pytest
from odf import opendocument, table, text

from support.running import write

ROWS = [
    ["Vila Âmbar"],
    [],
    ["Idade", "Habilidade (HA)", "Jogador", "Nº", "Posição", "Cansaço", "C.E.", "Titular"],
    [30, 5, "Célio", 1, "Goleiro", 9, 4, "sim"],
    [],
    [22, 6, "João Vítor", 10, "Meia", 7, 3, "Sim"],
    [19, 3, "Zé", 12, "ATA", 10, 5, "não"],
]
SQUAD = [
    ("Célio", "GO", 5, 4, 9, False),
    ("João Vítor", "ME", 6, 3, 7, False),
    ("Zé", "AT", 3, 5, 10, True),
]
TOML = """name = "Vila Âmbar"
[[players]]
name = "Célio"
position = "GO"
ha = 5
ce = 4
pc = 9
[[players]]
nome = "João Vítor"
"posição" = "meia"
HA = 6.0
pc = 7
[[players]]
name = "Zé"
position = "AT"
ha = 3
ce = 5
reserve = true
"""


def delimited(separator):
    return "\r\n".join(separator.join(map(str, row)) for row in ROWS)


def xlsx(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows, repeat=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Time")
    for row in rows:
        sheet.addElement(line := table.TableRow(numberrowsrepeated=repeat))
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
        # LibreOffice pads every row, and the sheet, with repeated empty cells.
        line.addElement(table.TableCell(numbercolumnsrepeated=1000))
    sheet.addElement(padding := table.TableRow(numberrowsrepeated=1_000_000))
    padding.addElement(table.TableCell(numbercolumnsrepeated=1024))
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    return data.getvalue()


FILES = {
    "comma.csv": delimited(",").replace(",5,C", ',"5,0",C'),
    "excel.csv": ("sep=;\r\n" + delimited(";").replace(";5;C", ";5,0;C") + "\r\n;;;\r\n").encode(
        "cp1252"
    ),
    "totals.csv": delimited(";") + "\r\n;14;Total",
    "unicode.txt": delimited("\t").encode("utf-16"),
    "spaced.tsv": delimited(" \t "),
    "book.xlsx": xlsx(Notas=[["nada aqui"]], Time=ROWS),
    "tabs.xlsx": xlsx(Time=ROWS[:-1], Reservas=[ROWS[2][:-1], ROWS[-1][:-1]]),
    "misnamed.csv": xlsx(Time=ROWS),
    "book.ods": ods(ROWS),
    "sheet.toml": TOML,
    "notepad.toml.txt": TOML.replace('"Zé"', "“Zé”").encode("utf-8-sig"),
}


def squad(team):
    keys = ("name", "position", "ha", "ce", "pc", "reserve")
    return [tuple(player[key] for key in keys) for player in team["players"]]


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_team(narrador, name):
    team = narrador.json("team", write(name, FILES[name]))
    assert (team["name"], squad(team)) == ("Vila Âmbar", SQUAD)


def test_a_table_with_no_title_is_named_after_its_file(narrador):
    write("Os Bravos.csv", "nome,posicao,ha,ce,pc\nPaulo,ME,4,3,10")
    assert narrador.json("team 'os bravos'")["name"] == "Os Bravos"


@pytest.mark.parametrize(
    "content",
    [
        "nome;ha;titular\nA;1;x\nB;1;",
        "nome;ha;titular\nA;1;\nB;1;não",
        "nome;ha;status\nA;1;Titular\nB;1;Banco",
        "nome;ha\nA;1\nReservas;\nnome;ha\nB;1",
        "nome;ha;reserva\nA;1;\nB;1;✅",
        "nome;ha;titular\nA;1;✔️\nB;1;❌",
        "nome;ha;titular\nA;1;\nB;1;R",
        "nome;ha;reserva\nA;1;FALSO\nB;1;VERDADEIRO",
    ],
)
def test_ways_to_mark_a_reserve(narrador, content):
    players = narrador.json("team", write("t.csv", content))["players"]
    assert [player["reserve"] for player in players] == [False, True]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", "nome;ha\n", "nenhum jogador"),
        ("t.csv", "nome;ha\nRui;4,5", "linha 2: o HA de Rui deve ser um número inteiro"),
        ("t.csv", "nome;ha\nRui;4.000", "inteiro"),
        ("t.csv", "nome,ha\nRui,4,5", "linha 2: há mais valores"),
        ("t.csv", "nome,ha,,\nRui,4,5,", "linha 2: há mais valores"),
        ("t.csv", "nome;ha\nRui;\nAna;3", "linha 2: Rui está sem HA"),
        ("t.csv", "nome;ha\nCapitão;\nAna;3", "linha 2: Capitão está sem HA"),
        ("t.csv", "nome;ha\n;4", "linha 2: falta o nome"),
        ("t.csv", "nome;ce\nRui;4", "falta a coluna HA"),
        ("t.csv", "nome;ha;hab\nRui;4;5", "a mesma coisa"),
        ("t.csv", "nome;ha;pos\nRui;4;pivô", 'posição "pivô"'),
        ("t.csv", "nome;ha;reserva\nRui;4;talvez", "titular ou reserva"),
        ("t.csv", "nome;ha;reserva\nRui;4;?", "titular ou reserva"),
        ("t.csv", "nome;ha\nRui;4\nSá;", "linha 3: Sá está sem HA"),
        ("t.csv", "nome;ha;time\nRui;4;A\nAna;4;B", "mais de um time"),
        ("t.csv", 'ha;nome\n4;"Rui\n3;Ana\n', "aspas"),
        ("t.csv", "Rui;ME;4;3;10", "cabeçalho"),
        ("t.txt", "Nome  HA  CE  PC\nRui   4       9", "linha 2: falta algum valor"),
        ("t.toml", TOML.replace("ce = 5", "ce = 7"), "linha 14: o CE de Zé"),
        ("t.toml", TOML.replace("ha = 5", "ha = cinco"), "linha 5: não é um TOML"),
        ("t.xlsx", xlsx(A=ROWS, B=ROWS), "mais de uma aba"),
        ("t.xlsx", xlsx(A=ROWS)[:900], "danificada"),
        ("t.xls", b"\xd0\xcf\x11\xe0" + bytes(100), "Office antigo"),
        ("t.ods", ods(ROWS, repeat=1_000_000), "grande demais"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_refusals(narrador, name, content, cause):
    assert cause in narrador.refuses("team", write(name, content))


def test_one_cell_a_million_rows_down_is_refused_unopened(narrador):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save("far.xlsx")
    assert "grande demais" in narrador.refuses("team far.xlsx")
