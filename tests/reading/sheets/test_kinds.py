"""Sheets as people save them, and the judgements that the narrator must hear of."""

import io
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from narrador.reading.errors import InputError
from narrador.reading.sheets.load import load, parse
from support.running import ROOT

FIXTURES = ROOT / "tests/fixtures/sheets"
CLEAN = (FIXTURES / "same/clean.txt").read_text(encoding="utf-8")
LAST_STARTER = "11 AT Caê (HA 4, CE 3, PC 10)"


def fixture(name):
    return load(str(FIXTURES / name), 10)


def read(content, name="t.txt"):
    return parse(content.encode() if isinstance(content, str) else content, Path(name), 10)


def squad(sheet):
    return sorted(player._replace(number=0) for player in sheet.team.players)


@pytest.mark.parametrize("name", sorted(path.name for path in (FIXTURES / "same").iterdir()))
def test_every_kind_gives_the_same_squad(name):
    sheet = fixture(f"same/{name}")
    assert squad(sheet) == squad(read(CLEAN))
    assert sheet.team.name == ("merged-cells" if "merged" in name else "União da Serra")
    assert bool(sheet.notices) == (name in ("phone.txt", "struck-out.txt"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("refuse/letter-for-number.txt", "linha 5: o HA de Pedrão"),
        ("refuse/player-without-stats.txt", "linha 11: João está sem HA"),
        ("refuse/ce-out-of-range.txt", "linha 13: o CE de Caê deve ser de 1 a 5"),
        ("refuse/thirteen-starters.txt", "13 titulares.*Reservas"),
        ("refuse/header-only.csv", "nenhum jogador"),
        ("refuse/half-point.csv", "linha 2: o HA de Otávio deve ser um número inteiro"),
        ("care/formula-error.xlsx", '"Reserva" de Tião tem um erro de fórmula'),
    ],
)
def test_a_refusal_names_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        fixture(name)


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        ("press.txt", "Otávio como GO"),
        ("one-keeper-heading.txt", "posição de 10 jogadores"),
        ("hidden-row.xlsx", "Tião"),
        ("struck-row.xlsx", "Tião"),
    ],
)
def test_a_judgement_is_told(name, notice):
    sheet = fixture(f"care/{name}")
    starters = [player for player in sheet.team.players if not player.reserve]
    assert [player.name for player in starters if player.position == "GO"] == ["Otávio"]
    assert "Tião" not in [player.name for player in sheet.team.players]
    assert notice in "".join(sheet.notices)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Lat. Esq. Caê", ("Caê", None, "LT", False)),
        ("FW Caê", ("Caê", None, "AT", False)),
        ("10 CM Caê", ("Caê", 10, "ME", False)),
        ("Nome: Caê Posição: Atacante", ("Caê", None, "AT", False)),
        ("Caê da Ponta", ("Caê da Ponta", None, None, False)),
        ("Gol de Placa", ("Gol de Placa", None, None, False)),
        ("AT Caê 11", ("Caê", 11, "AT", False)),
        ("AT Caê ©", ("Caê", None, "AT", False)),
        ("11 - Capitão - AT", ("Capitão", 11, "AT", False)),
        ("11 - Canhoto - AT", ("Canhoto", 11, "AT", False)),
        ("MC Kevin - AT", ("MC Kevin", None, "AT", False)),
        ("11 AT Caê Reis, Jr.", ("Caê Reis, Jr.", 11, "AT", False)),
        ("Goleiro reserva Caê", ("Caê", None, "GO", True)),
    ],
)
def test_the_last_starter(written, expected):
    player = read(CLEAN.replace("11 AT Caê", written)).team.players[10]
    assert (*player[:3], player.reserve) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("11 AT Caê (HA 4², CE 3, PC 10)", '"4²"'),
        (f"{LAST_STARTER} - MC", "duas posições"),
        ("11 AT Caê (HA 4, HA 5)", "duas vezes"),
        ("Zagueiro Caê (Atacante): HA 4", "duas posições"),
        ("11 AT Caê 4/3/10", "HA/CE/PC"),
        ("Sa", "Sa está sem HA"),
        ("Le", "Le está sem HA"),
    ],
)
def test_a_doubtful_line_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        read(CLEAN.replace(LAST_STARTER, line))


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("11 AT Caê (HA 42, CE 3, PC 10)", "confira o HA de Caê"),
        ("11 GO Caê (HA 4, CE 3, PC 10)", "2 goleiros"),
        ("11 AT Caê 2 (HA 4, CE 3, PC 10)", "há um número"),
        ("11 AT Caê (HA 3 -> 4, CE 3, PC 10)", "vale 4, e não 3"),
        (f"{LAST_STARTER}\n# 14 AT Rui (HA 4)", "comentada"),
    ],
)
def test_a_squad_that_makes_no_sense_has_a_notice(line, notice):
    assert notice in "".join(read(CLEAN.replace(LAST_STARTER, line)).notices)


@pytest.mark.parametrize(
    ("name", "manager", "feminine"), [("home.txt", "Marcão", False), ("away.txt", "Lari", True)]
)
def test_ordinary_posts_raise_no_alarm(name, manager, feminine):
    sheet = fixture(name)
    assert (sheet.manager, sheet.notices) == (manager, [])
    assert {player.feminine for player in sheet.team.players} == {feminine}


@pytest.mark.parametrize("nickname", ["Marcão_83", "[BR] Zé 10", "Lari (PE)"])
@pytest.mark.parametrize(
    "form",
    [
        "T\n[b]Técnico:[/b] {}\nME Rui (HA 4)",
        "Técnica;{}\nnome;ha\nRui;4",
        "nome;ha;técnico\nRui;4;{}",
        'coach = "{}"\n[[players]]\nname = "Rui"\nha = 4',
    ],
)
def test_the_managers_nickname(form, nickname):
    assert read(form.format(nickname)).manager == nickname


@pytest.mark.parametrize(
    "name", ['Ronaldo "Mago"', "Emerson (Sheik)", "Ronaldo “R9” Lima", 'Rui "o Rei da Ponta"']
)
@pytest.mark.parametrize(
    "form",
    [
        "T\n9 AT {} (HA 4)",
        "T\n9 - {} - Atacante - HA 4",
        "T\nNome: {}\nPosição: AT\nHA: 4",
        "nome;pos;ha\n{};AT;4",
        "[[players]]\nname = '{}'\npos = 'AT'\nha = 4",
    ],
)
def test_a_nickname_is_part_of_the_name(form, name):
    sheet = read(form.format(name))
    assert [(player.name, player.position) for player in sheet.team.players] == [(name, "AT")]
    assert sheet.notices[2:] == read(form.format("Rui")).notices[2:]


@pytest.mark.parametrize(
    ("nickname", "name"),
    [("Mago", 'Ronaldo Lima "Mago"'), ("“Mago”", 'Ronaldo Lima "Mago"'), ("Lima", "Ronaldo Lima")],
)
@pytest.mark.parametrize(
    "form",
    [
        "T\nNome: Ronaldo Lima\nApelido: {}\nHA: 4",
        "T\nApelido: {}\nNome: Ronaldo Lima\nHA: 4",
        "T\nRonaldo Lima\nApelido: {}\nHA: 4",
        "T\nRonaldo Lima (HA 4, apelido: {})",
        "nome;apelido;ha\nRonaldo Lima;{};4",
        "[[players]]\nname = 'Ronaldo Lima'\nnickname = '{}'\nha = 4",
    ],
)
def test_a_nickname_in_a_field_of_its_own_joins_the_name(form, nickname, name):
    sheet = read(form.format(nickname))
    assert [player.name for player in sheet.team.players] == [name]
    assert sheet.notices[2:] == read(form.format("Lima")).notices[2:]
    assert "apelido" not in "".join(sheet.notices)


def test_a_nickname_that_does_not_fit_and_a_remark_in_brackets_are_told():
    sheet = read(f"nome;apelido;ha\nRui;{'a' * 60};4\nIvo (muito bom);;4")
    assert sheet.team.players[0].name == "Rui"
    assert all(told in "".join(sheet.notices) for told in ("apelido de Rui", "minúsculas"))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("T\nGoleira A (HA 4)\nME B (HA 4)", [True, True]),
        ("T\nGoleira A (HA 4)\nZagueiro B (HA 4)\nMeia Bia (HA 4)", [True, False, False]),
        ("T\nTime feminino\nGO Ana (HA 4)", [True]),
        ("T\nGênero: feminino\nGO Ana (HA 4)", [True]),
        ("T\nTécnica: Lari\nGO Ana (HA 4)", [False]),
        ("nome;ha;sexo\nAna;4;F\nRui;4;M", [True, False]),
        ('genero = "feminino"\n[[players]]\nname = "Ana"\nha = 4', [True]),
    ],
)
def test_who_is_feminine(content, expected):
    assert [player.feminine for player in read(content).team.players] == expected


def test_a_group_heading_a_numeric_name_and_a_struck_value():
    book = openpyxl.Workbook()
    changed = CellRichText(TextBlock(InlineFont(strike=True), "5"), "6")
    for row in (["Dados", "Atributos"], ["Apelido", "HA"], [7, changed]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    team = read(data.getvalue(), "vila.xlsx").team
    assert (team.name, team.players[0].name, team.players[0].ha) == ("vila", "7", 6)


def test_hidden_struck_and_merged_cells_of_an_ods():
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Time")
    book.automaticstyles.addElement(struck := style.Style(name="struck", family="table-cell"))
    struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
    for values in ("pos,nome,ha", "ME,Ana,4", ",Bia,4", "AT,Oculta,4", "AT,Riscada,4"):
        row = table.TableRow(visibility="collapse" if "Oculta" in values else "visible")
        sheet.addElement(row)
        for value in values.split(","):
            looks = {"stylename": struck} if "Riscada" in values else {}
            looks |= {"numberrowsspanned": 2} if value == "ME" else {}
            row.addElement(cell := table.TableCell(valuetype="string", **looks))
            cell.addElement(text.P(text=value))
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    found = read(data.getvalue(), "t.ods")
    assert [(p.name, p.position) for p in found.team.players] == [("Ana", "ME"), ("Bia", "ME")]
    assert all(name in "".join(found.notices) for name in ("Oculta", "Riscada"))


def ods_with(*cells):
    """Ana's row, with these cells under HA and CE. The style `struck` strikes."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Time")
    book.automaticstyles.addElement(struck := style.Style(name="struck", family="text"))
    struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
    for values in (["nome", "ha", "ce"], ["Ana", *cells]):
        sheet.addElement(row := table.TableRow())
        for value in values:
            formula = {"formula": "of:=1/0"} if value == "#DIV/0!" else {}
            row.addElement(cell := table.TableCell(valuetype="string", **formula))
            cell.addElement(text.P(text=value) if isinstance(value, str) else value)
    book.spreadsheet.addElement(table.Table(name="Vazia"))
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    return data.getvalue()


def test_a_struck_value_in_an_ods():
    changed = text.P()
    changed.addElement(text.Span(stylename="struck", text="5"))
    changed.addText("6")
    sheet = read(ods_with(changed, "2"), "t.ods")
    assert (sheet.team.players[0].ha, sheet.team.players[0].ce) == (6, 2)
    assert "riscado" in "".join(sheet.notices)


def test_a_formula_error_in_an_ods():
    with pytest.raises(InputError, match='"ce" de Ana tem um erro de fórmula, #DIV/0!'):
        read(ods_with("4", "#DIV/0!"), "t.ods")


def test_a_row_with_only_a_remark_is_told_and_is_no_player():
    sheet = read("nome;ha;visto\nAna;4;ok\n;;conferido", "t.csv")
    assert [player.name for player in sheet.team.players] == ["Ana"]
    assert 'a linha 3 ("conferido")' in "".join(sheet.notices)


def test_a_table_inside_a_whole_post():
    post = "Re: Ficha do Vila\npor Zé » Sáb Dez 05, 2026 9:12 pm\nnome;ha\nAna;4\n{}\nCampeão"
    team = read(post.format("_" * 17)).team
    assert (team.name, [player.name for player in team.players]) == ("Vila", ["Ana"])


@pytest.mark.parametrize(
    ("title", "ha", "ce", "verb"), [("CE", 4, 2, "li também"), ("HA", 4, 3, "deixei de fora")]
)
def test_a_hidden_column_is_told_and_gives_way_to_a_visible_twin(title, ha, ce, verb):
    rows = [["Nome", title, "HA"], ["Ana", "2", "4"]]
    excel, calc = openpyxl.Workbook(), opendocument.OpenDocumentSpreadsheet()
    excel.active.column_dimensions["B"].hidden = True
    calc.spreadsheet.addElement(tab := table.Table(name="Time"))
    for visibility in ("visible", "collapse", "visible"):
        tab.addElement(table.TableColumn(visibility=visibility))
    for values in rows:
        excel.active.append(values)
        tab.addElement(row := table.TableRow())
        for value in values:
            row.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=value))
    for book in (excel, calc):
        book.save(data := io.BytesIO())
        sheet = read(data.getvalue(), "vila.xlsx")
        assert (sheet.team.players[0].ha, sheet.team.players[0].ce) == (ha, ce)
        assert f'{verb} a coluna "{title}", que está oculta' in "".join(sheet.notices)


@pytest.mark.parametrize("figure", ["1.5E+01", "1,5E+01", "1,50E+01", "1.5e1"])
def test_a_figure_in_a_spreadsheets_scientific_form(figure):
    assert read(f"nome;ha;pc\nAna;4;{figure}".encode(), "vila.csv").team.players[0].pc == 15
    with pytest.raises(InputError, match="inteiro"):
        read(f"nome;ha;pc\nAna;4;{figure[:-1]}0".encode(), "vila.csv")
