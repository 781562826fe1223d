import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import posts
from support.running import Runner, write

SHEET = (
    "[FLA] <Rio>\ncamisa;nome;ha\n8;Zé [b];4\n9;[/spoiler]:D;4\n10;{{ 7*7 }} 8;4\n1;a\x1b\u202eb;4"
)
PIECES = [
    "[b]",
    "[/b]",
    "[",
    "]",
    "<",
    ">",
    "8",
    ")",
    "(",
    ":",
    "D",
    "x",
    ";",
    "|",
    "a",
    "\n",
    "\t",
    " ",
    "\x00",
]


@pytest.mark.parametrize("forum", posts.ALLOWED)
def test_hostile_names_stay_text_in_every_post(narrador, forum):
    write("t.csv", SHEET)
    lines = [
        "match new t.csv cometa --kickoff home",
        "team t.csv",
        "attack 8 9 10 1 --against 3 --bonus '1:[i]8' --intent shot --dice 7,7,1,1,2,1",
        "spend home forward --player 9",
        "shot 9 --style '[u]' --dice 8,1",
        "adjust --pc casa:8=1 --reason '[quote]'",
        "undo",
        "ce",
        "fatigue",
        "match status",
        "match log",
        "match end",
    ]
    for line in lines:
        post = narrador.ok(f"{line} --forum {forum}").out
        posts.check(post, forum)
        assert "(FLA) ‹Rio›" in post
        assert not re.search("[\x1b\u202e]|49", post)
    assert narrador.json("team t.csv")["players"][0]["name"] == "Zé [b]"


def test_prose_is_plain_text(narrador):
    post = narrador.ok("roll --dice 1 --say", "{{ 7*7 }} [/spoiler] <b> &#91; (1d8)\nfim").out
    assert "{{ 7*7 }} (/spoiler) ‹b› & #91; (1d8 )\nfim" in post


def test_prose_from_a_windows_file(narrador):
    assert (
        "Golaço!\nQue pintura"
        in narrador.ok("roll --say-file", write("n.txt", "Golaço!\r\nQue pintura", "cp1252")).out
    )


def test_say_bbcode_keeps_balanced_tags_only(narrador):
    assert (
        "[b]Gol[/b] (risos) ‹3"
        in narrador.ok("roll --say-bbcode --say", "[b]Gol[/b] [risos] <3").out
    )
    for prose in ("[b]Gol", "Gol[/spoiler]", "[b][i]Gol[/b][/i]", "[b]" * 31 + "[/b]" * 31):
        assert "sem par" in narrador.refuses("roll --say-bbcode --say", prose)


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20))
def test_no_text_breaks_a_post(text):
    posts.check(Runner().ok("roll --dice 8", f"--say={text}", f"--label={text}").out, "forumeiros")


@pytest.mark.parametrize(
    "prose",
    [
        "Uma linha de narração.\n" * 6000,
        "[b][i]" + "palavra " * 16000 + "[/i][/b]",
        "a" * 130_000,
        '"oi" & ' * 7000,
        "⚽é" * 28_000,
    ],
    ids=["lines", "tags", "one word", "escaped", "bytes"],
)
def test_a_long_post_is_split_into_balanced_parts(narrador, prose):
    result = narrador.ok("roll --dice 1 --say-bbcode --say-file", write("n.txt", prose))
    parts = re.split(r"===== parte \d de 3.*\n", result.out)
    assert (len(parts), "3 partes" in result.err) == (3, True)
    for part in parts:
        posts.check(part, "forumeiros")
    assert "".join(posts.as_read(prose).split()) in "".join(posts.as_read("".join(parts)).split())


@pytest.mark.parametrize(
    ("prose", "posted", "shown"),
    [
        ('[quote="[BR] Zé"]x[/quote]', '[quote="(BR) Zé"]x[/quote]', "(BR) Zé escreveu"),
        ("[quote=[BR] Zé]x[/quote]", "[quote=(BR) Zé]x[/quote]", "(BR) Zé escreveu"),
        ('[quote="Zé ]:"]x[/quote]', '[quote="Zé ):"]x[/quote]', "Zé ): escreveu"),
        ("[url=https://example.com/p?a[]=1]x[/url]", "/p?a%5B%5D=1]x[/url]", "<u>x</u>"),
        ("[url]https://example.com/p?a[]=1[/url]", "/p?a%5B%5D=1[/url]", "a%5B%5D=1</u>"),
        ("[spoiler=Gol do D'Ávila]x[/spoiler]", "[spoiler=Gol do D'Ávila]", "Gol do D&#x27;Ávila<"),
        ('[spoiler=a=1 com 2" de folga]x[/spoiler]', "de folga]x", "a=1 com 2&quot; de folga<"),
    ],
)
def test_a_tags_value_may_hold_brackets_and_quotes(narrador, prose, posted, shown):
    assert posted in narrador.ok("roll --dice 1 --preview p.html --say-bbcode --say", prose).out
    page = Path("p.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert (shown in page, "[" in page) == (True, False)


@pytest.mark.parametrize(
    "form", ["[url={}]a final[/url]", '[url="{}"]a[/url]', "[url]{}[/url]", "[img]{}[/img]", "{}"]
)
@pytest.mark.parametrize("page", ["Ficheiro:Pele.jpg", "Final_(1958)", "a:b:c?d=1&amp;e=;)"])
def test_an_address_is_left_whole_and_a_smiley_beside_it_is_not(narrador, form, page):
    link = form.format(f"https://example.org/wiki/{page}")
    assert f"8 ) {link} : D" in narrador.ok("roll --say-bbcode --say", f"8) {link} :D").out
