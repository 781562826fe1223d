import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrador.cli.completion import offers
from narrador.cli.completion.shells import Word, quote, split
from support.running import process


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r"-t C:\times\a.txt ", ["-t", r"C:\times\a.txt", ""]),
        (r"'meus times\' x", ["meus times\\", "x"]),
        ("'D''Ávila' \"D'Ávila\"", ["D'Ávila", "D'Ávila"]),
        ('"R`$1 ""a""" a` b', ['R$1 "a"', "a b"]),
        ("“a b” ‘c d’", ["a b", "c d"]),
        ("a `\n  b", ["a", "b"]),
        ("'' 'a b", ["", "a b"]),
    ],
)
def test_a_line_splits_as_in_powershell(line, words):
    assert [word.text for word in split(line)] == words


def test_only_a_bare_comma_bounds_what_tab_replaces():
    assert split("Rui,Ca 'Rui,Ca") == [Word("Rui,Ca", "Rui,"), Word("Rui,Ca", "")]


@given(st.text("aé -.,;$@#&`\\'\"’“", min_size=1))
def test_a_quoted_word_reads_back(text):
    assert split(quote(text)) == [Word(text)]


@pytest.mark.parametrize(
    ("line", "inserted"),
    [
        ("ataque --time=au", ["--time=aurora"]),
        ("ataque -o cometa x --contra Rui,Sé", ["Sérgio"]),
        ("ataque -o cometa x --contra=Rui,Sé", ["Sérgio"]),
        ("ataque -o cometa x --contra 'Rui,Sé", ["'Rui,Sérgio'"]),
        (f"time .{os.sep}times{os.sep}s", [f".{os.sep}times{os.sep}são.txt"]),
        (f"time 'meus times{os.sep}", [f"'meus times{os.sep}união.txt'"]),
        ("time \"d'oeste/a,", ["'d''oeste/a,b.txt'"]),
        (f"ataque -t times{os.sep}são.txt R", ["'R$100'"]),
        ("ataque -t aurora Zz", []),
        ("falta --cartao ", ["amarelo", "yellow", "vermelho", "red"]),
    ],
)
def test_our_script_gets_words_ready_to_insert(sheets, line, inserted):
    request = {"_NARRADOR_COMPLETE": "offer_powershell", "_NARRADOR_LINE": f"narrador {line}"}
    done = process("", env=request)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [row.split("\t")[0] for row in done.stdout.decode().splitlines()] == inserted


def test_a_defect_offers_nothing_and_says_nothing(narrador, monkeypatch):
    monkeypatch.delenv("NARRADOR_DEBUG")
    monkeypatch.setattr(offers, "offer", lambda *_: 1 / 0)
    monkeypatch.setenv("_NARRADOR_COMPLETE", "offer_powershell")
    monkeypatch.setenv("_NARRADOR_LINE", "narrador ataque -t aurora Ma")
    assert narrador("") == (0, "", "")


def test_a_command_runs_in_a_window_where_a_request_was_left_set():
    done = process("--versao", env={"_NARRADOR_COMPLETE": "complete_powershell"})
    assert done.stdout.startswith(b"narrador ")
