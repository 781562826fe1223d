import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrador.reading.errors import InputError
from narrador.reading.sheets.load import parse, samples
from support.running import write

PIECES = [
    "ME ",
    "Paulo",
    " (",
    ")",
    "HA ",
    "CE",
    "PC",
    "4",
    "10 ",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    '"',
    "[b]",
    "[/td]",
    "[/tr]",
    "[*]",
    "Reservas",
    "nome",
    "ha",
    ":",
    " - ",
    "=",
    "|",
    "  ",
    "[[players]]\n",
    "é",
    "²",
    "\x00",
    "#",
    "setor ",
    "[spoiler=",
    "]",
]
SHEETS = [path.read_bytes() for path in samples().values()]


@st.composite
def damaged_sheets(draw):
    data = draw(st.sampled_from(SHEETS))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 20)) :]


@settings(max_examples=600)
@given(
    st.binary(max_size=200)
    | st.binary(max_size=50).map(lambda tail: b"PK\x03\x04" + tail)
    | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
    | damaged_sheets(),
    st.sampled_from(["t.txt", "t.csv", "t.toml", "t.xlsx"]),
)
def test_any_bytes_give_a_sound_team_or_a_clean_error(data, name):
    with suppress(InputError):
        team = parse(data, Path(name), 10).team
        assert 1 <= sum(not player.reserve for player in team.players) <= 11
        assert all(p.name and p.ha >= 0 and p.pc >= 0 and 1 <= p.ce <= 5 for p in team.players)


def roster(size):
    return "T\nME A (HA 1)\nReservas\n" + "".join(f"ME J{n} (HA 1)\n" for n in range(size - 1))


def test_200_players_and_no_more(narrador):
    assert len(narrador.json("team", write("t.txt", roster(200)))["players"]) == 200
    assert "200 jogadores" in narrador.refuses("team", write("t.txt", roster(201)))


def test_one_megabyte_and_no_more(narrador):
    narrador.ok("team", write("t.txt", roster(2).ljust(1024 * 1024, "\n")))
    assert "1 MB" in narrador.refuses("team", write("t.txt", roster(2).ljust(1024 * 1024 + 1)))


def test_a_workbook_that_unpacks_past_the_limit(narrador):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 11 * 1024 * 1024)
    assert "grande demais" in narrador.refuses("team", write("t.xlsx", data.getvalue()))


@pytest.mark.parametrize("tags", ["<xf/>" * 250_001, "<a>" * 200], ids=["many", "deep"])
def test_a_workbook_of_countless_empty_tags(narrador, tags):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", f"<styleSheet>{tags}</styleSheet>")
    assert "grande demais" in narrador.refuses("team", write("t.xlsx", data.getvalue()))


@pytest.mark.parametrize("name", ["t.txt", "t.toml"])
@pytest.mark.parametrize(
    "piece", ["[", "[b ", "(", " ", "HA ", "a.", '"', ";", "x\n", "\r", "[img]", "9"]
)
def test_a_megabyte_of_one_thing_is_refused(narrador, name, piece):
    assert name in narrador.refuses("team", write(name, "a" + piece * (1_000_000 // len(piece))))
