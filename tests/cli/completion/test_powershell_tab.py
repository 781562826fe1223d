import os
import subprocess
import sys

import pytest

from narrador.cli.completion import offers, powershell_tab
from narrador.cli.main import run
from support.running import PROGRAM, process

OLD_REQUEST = {"_NARRADOR_COMPLETE": "complete_powershell"}


def old_request(line, word):
    return OLD_REQUEST | {
        "_TYPER_COMPLETE_ARGS": f"narrador {line}",
        "_TYPER_COMPLETE_WORD_TO_COMPLETE": word,
    }


@pytest.fixture
def old_tab(monkeypatch, capsysbinary):
    def answer(line, word, encoding="utf-8"):
        for name, value in old_request(line, word).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(powershell_tab, "_console_encoding", lambda: encoding)
        assert run([]) == 0
        out, err = capsysbinary.readouterr()
        assert err == b""
        return [row.partition(":::")[0] for row in out.decode(encoding).splitlines()]

    return answer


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
    ],
)
def test_our_script_gets_words_ready_to_insert(sheets, line, inserted):
    request = {"_NARRADOR_COMPLETE": "offer_powershell", "_NARRADOR_LINE": f"narrador {line}"}
    done = process("", env=request)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [row.split("\t")[0] for row in done.stdout.decode().splitlines()] == inserted


@pytest.mark.parametrize(
    ("line", "word", "inserted"),
    [
        ("ataque -t aurora Zz", "Zz", []),
        ("ataque -t aurora Ma --setor mc", "Ma", ["Mateus"]),
        ("ataque -o cometa x --contra Rui,Ta", "Ta", ["Tadeu"]),
        ("time 'meus times/u", "'meus times/u'", ["'meus times/união.txt'"]),
        ("falta --cartao", "", ["amarelo", "yellow", "vermelho", "red"]),
    ],
)
def test_the_old_script_gets_no_empty_line(sheets, old_tab, line, word, inserted):
    assert old_tab(line, word) == inserted


def test_the_old_script_is_answered_in_the_consoles_code_page(sheets, old_tab):
    assert old_tab("ataque -t times/são.txt", "", "cp850") == ["DÁvila", "João-Pé", "'R$100'"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has code pages")
def test_the_code_page_is_asked_of_the_console():
    script = (
        "import ctypes, subprocess, sys; ctypes.windll.kernel32.SetConsoleOutputCP(850); "
        "subprocess.run(sys.argv[1:], stdout=sys.stdout)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *PROGRAM],
        env=os.environ | old_request("ataque -t cometa Sé", "Sé"),
        capture_output=True,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert done.stdout.decode("cp850") == "Sérgio:::Sérgio\n"


def test_a_defect_offers_nothing_and_says_nothing(old_tab, monkeypatch):
    monkeypatch.delenv("NARRADOR_DEBUG")
    monkeypatch.setattr(offers, "offer", lambda *_: 1 / 0)
    assert old_tab("ataque -t aurora Ma", "Ma") == []


def test_a_command_runs_in_a_window_where_the_old_script_left_its_request():
    assert process("--versao", env=OLD_REQUEST).stdout.startswith(b"narrador ")
