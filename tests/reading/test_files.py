import unicodedata
from pathlib import Path

import pytest

from narrador.match.proof import lines
from narrador.reading import files, text

LINE = "João d’Ávila é o capitão"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", " "])
def test_a_long_file_reads_the_same_wherever_it_is_cut(monkeypatch, encoding, end):
    written = (LINE if encoding == "cp1252" else unicodedata.normalize("NFD", LINE)) + end
    for size in range(30, 70):
        for module in (files, text):
            monkeypatch.setattr(module, "STRETCH", size)
        read = files.decode((written * 20).encode(encoding), Path("t.txt"))
        assert read == (LINE + (" " if end == " " else "\n")) * 20


def test_a_wrapped_proof_is_found_once_wherever_the_thread_is_cut(monkeypatch):
    thread = "oi\n" * 30 + "> Prova\n> narrador/1 0123abcd nº 7 |\n> anula o registro 5.\n" * 2
    for size in range(40, 160):
        monkeypatch.setattr(text, "STRETCH", size)
        assert [(p.line, p.claim) for p in lines.find(thread)] == [(31, (5,)), (34, (5,))]


def test_a_consoles_colour_codes_are_no_part_of_any_text():
    assert files.decode(b"\x1b[1;32mLari\x1b[0m: Rui marca", Path("t.txt")) == "Lari: Rui marca"


def test_a_closed_standard_input_is_refused_with_a_way_out(narrador, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert "Troque - por um arquivo" in narrador.refuses("roll --say-file -")
