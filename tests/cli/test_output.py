import os
import re
import sys
from pathlib import Path

import pyperclip
import pytest

from support.running import SAMPLES, in_terminal, process, write

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal or pipe")
LOCALES = [
    {"PYTHONIOENCODING": "cp1252"},
    {"PYTHONIOENCODING": "cp850"},
    {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
]


@pytest.mark.parametrize("env", LOCALES)
def test_redirected_output_is_utf8_in_any_locale(env):
    write("Hajduk Šibenik.csv", "nome;ha\nModrić;7")
    line = "shot Modrić -t 'Hajduk Šibenik.csv' -o cometa --dice 6,2 --say 'Golaço de Modrić'"
    post = process(line, env=env).stdout.decode()
    assert "Golaço de Modrić" in post
    assert "Hajduk Šibenik x Cometa" in post
    assert "opções" in process("--help", env=env).stdout.decode().lower()
    refused = process(f"shot Modrić {SAMPLES}", env=env)
    assert (refused.returncode, 'Não há "Modrić"' in refused.stderr.decode()) == (2, True)


@posix_only
@pytest.mark.parametrize("line", ["team aurora", "--help"])
def test_a_closed_pipe_is_quiet(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = process(line, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_output_also_writes_the_post(narrador):
    post = narrador.ok("team aurora --output post.txt").out
    assert Path("post.txt").read_text(encoding="utf-8") == post


@pytest.mark.parametrize("target", ["t.txt", "partida.narrador", "no/folder.txt", "."])
@pytest.mark.parametrize("option", ["--output", "--preview"])
def test_a_post_never_overwrites_a_sheet_or_a_match(match, option, target):
    write("t.txt", "T\nME Paulo (HA 4)")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    match.refuses(f"team t.txt {option} {target}")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_copy(narrador, monkeypatch):
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    result = narrador.ok("team aurora --copy")
    assert copied == [result.out.removesuffix("\n")]
    assert "Estêvão" in copied[0]


def raises(_text):
    raise pyperclip.PyperclipException


def raises_as_on_wsl(*_text):
    raise Exception("Error pasting from clipboard")


def test_a_clipboard_that_cannot_be_read_is_no_defect_of_ours(match, monkeypatch):
    monkeypatch.setattr(pyperclip, "paste", raises_as_on_wsl)
    assert "área de transferência" in match.refuses("read")


def complains(_text):
    os.write(2, b"Error: Can't open display")


@pytest.mark.parametrize(
    "clipboard", [raises, raises_as_on_wsl, pytest.param(complains, marks=posix_only)]
)
def test_with_no_clipboard_the_post_is_still_printed(narrador, monkeypatch, clipboard):
    monkeypatch.setattr(pyperclip, "copy", clipboard)
    result = narrador.ok("team aurora --copy")
    assert "Estêvão" in result.out
    assert "área de transferência" in result.err


@pytest.mark.parametrize("forum", ["forumeiros", "phpbb"])
def test_the_preview_is_self_contained_and_leaves_no_tag(narrador, forum):
    prose = "<script>x</script> [img]http://example.com/a.png[/img] [size=9;x]a[/size]"
    narrador.ok(f"ce -t trovoada --forum {forum} --preview p.html --say-bbcode --say", prose)
    body = Path("p.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert "Marreta" in body
    assert not re.search(r"[\[\]]|<script|src=|href=", body)


def test_the_preview_shows_text_as_it_is(narrador):
    label = "Zé (c) -- http://example.com/a..."
    narrador.ok("roll --preview p.html --label", label)
    assert label in Path("p.html").read_text(encoding="utf-8")


@posix_only
@pytest.mark.parametrize(
    ("line", "sequel", "total"),
    [
        (
            f"attack 9 --against 3 {SAMPLES} --sector mc-adv --intent shot --pressure opponent "
            "--dice 6,5,1,2,3,1",
            "--dice 4,1",
            4 - 1 + 1,
        ),
        (f"cross 9 --against 3 {SAMPLES} --dice 6,5,1,2,3,1,4", "--dice 4,1", 4 + 1),
        (f"shot 9 {SAMPLES} --dice 7,8", "--dice 6,5,1,2,3,1,4", 7 + 5),
        # The defender has 1 PC left and a double 1 behind him.
        (
            "tackle Onofre --against 10 -t veteranos -o trovoada --sector int --intent cross "
            "--dice 7,8,1,1,1,1",
            "--dice 6,5,1,2,3,1,4",
            5 + 5 - 6 - 4,
        ),
    ],
)
def test_the_suggested_command_is_ready_to_run(narrador, line, sequel, total):
    suggested = re.search(r"^  narrador (.*)$", in_terminal(line), re.MULTILINE)[1]
    result = narrador.json(f"{suggested} {sequel}")
    assert (result.get("shot_force") or result["defense"]["total"]) == total


@posix_only
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("rule goleiro", "sai de soco"),
        ("rule", "Assunto"),
        ("odds shot 9", "━"),
        ("match status", "[red]Zé"),
    ],
)
def test_a_terminal_gets_a_rich_view_in_which_names_stay_text(narrador, line, shown):
    narrador.ok(
        "match new", write("t.csv", "camisa;nome;ha\n9;[red]Zé;4"), "cometa", "--kickoff", "home"
    )
    screen = in_terminal(line)
    assert shown in screen
    assert "[b]" not in screen
    assert "[b]" in in_terminal(f"{line} --format bbcode")


@posix_only
def test_phrases_are_suggested_only_while_they_may_be_entered():
    assert "partida frase" in in_terminal("match new aurora cometa --sealed")
    assert "partida frase" not in in_terminal("match toss")
