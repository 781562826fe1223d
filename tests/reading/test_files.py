import unicodedata
from pathlib import Path

import pytest

from narrador.match.proof import lines
from narrador.reading import files, text
from narrador.reading.errors import InputError
from support.running import write

LINE = "João d’Ávila é o capitão"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", " "])
def test_accents_come_composed_and_lines_end_alike(encoding, end):
    written = (LINE if encoding == "cp1252" else unicodedata.normalize("NFD", LINE)) + end
    read = files.decode((written * 20).encode(encoding), Path("t.txt"))
    assert read == (LINE + (" " if end == " " else "\n")) * 20


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "Z{}", "Z{}O\n", "ME Jo{}o (HA 4)", "nome;ha\nCa{};4"])
def test_a_short_text_with_one_accent_is_never_misread(encoding, form):
    written = [form.format(sign) for sign in "áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚºª–“”•’…"]
    assert [files.decode(line.encode(encoding), Path("t.txt")) for line in written] == written


@pytest.mark.parametrize(
    "data",
    [
        LINE.encode("utf-16-le"),
        LINE.encode("utf-16")[:-1],
        LINE.encode("utf-32"),
        "Ícaro ".encode() + "João".encode("cp1252"),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ],
    ids=["utf-16 with no mark", "cut short", "utf-32", "two encodings", "picture"],
)
def test_what_cannot_be_decoded_is_refused_with_a_way_out(data):
    with pytest.raises(InputError, match=r"t\.txt .* codificação .* em UTF-8"):
        files.decode(data, Path("t.txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_argument_gets_back_the_accents_that_its_locale_lost(encoding):
    assert text.from_argument(LINE.encode(encoding).decode("ascii", "surrogateescape")) == LINE


def test_a_wrapped_proof_is_found_once_wherever_the_thread_is_cut(monkeypatch):
    thread = "oi\n" * 30 + "> Prova\n> narrador/1 0123abcd nº 7 |\n> anula o registro 5.\n" * 2
    for size in range(40, 160):
        monkeypatch.setattr(text, "STRETCH", size)
        found = [(span.line, proof.claim) for proof, span in lines.find(thread)]
        assert found == [(31, (5,)), (34, (5,))]


def test_a_consoles_colour_codes_are_no_part_of_any_text():
    assert files.decode(b"\x1b[1;32mLari\x1b[0m: Rui marca", Path("t.txt")) == "Lari: Rui marca"


def test_a_closed_standard_input_is_refused_with_a_way_out(narrador, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert "Troque - por um arquivo" in narrador.refuses("roll --say-file -")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("t.txt", "roll --say-file t.txt"),
        ("t.toml", "team aurora --rules t.toml"),
        ("narrador.toml", "roll"),
        ("m/roll.j2", "roll --templates m"),
        ("m/narracao-extra.txt", "roll --templates m"),
    ],
)
def test_garbled_accents_are_refused_in_any_file_of_the_narrators(narrador, name, line):
    write(name, "\n# JoÃ£o")
    assert f'{Path(name)}, linha 2: há um acento estragado, "Ã£"' in narrador.refuses(line)


def test_capitals_with_a_tilde_are_not_garbled(narrador):
    said = "NÃO! A IRMÃ, a “CAMPEÃ”… é a MAÇÃ’s"
    assert narrador.json("roll --say-file", write("t.txt", said))["say"] == said


def test_a_members_garbled_accents_do_not_stop_his_dice(narrador):
    write("d.txt", "Vai, JoÃ£o!\n'D8' : 5, 6, 3, 4, 2, 7")
    told = narrador.json("attack Paulo --against Rui -t aurora -o cometa --dice-from d.txt")
    assert told["dice"] == [5, 6, 3, 4, 2, 7]
