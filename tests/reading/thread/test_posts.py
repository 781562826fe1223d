"""A page or copied text into posts."""

from datetime import datetime

import pytest

from narrador.reading.thread import posts
from support.posts import as_copied
from support.running import write
from support.threads import THEMES, TOKEN, Thread

NICK = "[BR] Zé 10"
QUOTING = (
    "<blockquote><div><cite>Lari escreveu:</cite><blockquote>velho</blockquote>Defesa: Rui</div>"
    '</blockquote>Paulo <strike>e Jorge</strike> toca <img alt="5"><dl class="codebox spoiler">'
    '<dt>Spoiler:</dt><dd><div class="spoiler_content">e <b>chuta</div></dd></dl>'
)


def found(narrador, *contents):
    files = [write(f"{number}.txt", content) for number, content in enumerate(contents)]
    return [tuple(post.values()) for post in narrador.json("read --posts", *files)["posts"]]


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme(narrador, theme):
    thread = (
        Thread().say("Lari", "Defesa: Rui\né isso", edited_after=5).say(NICK, "", markup=QUOTING)
    )
    first, second = found(narrador, thread.page(theme=theme))
    assert first == (100, "Lari", "Defesa: Rui\né isso", True)
    assert (*second[:2], second[2].split(), second[3]) == (
        101,
        NICK,
        ["Paulo", "toca", "e", "chuta"],
        False,
    )


@pytest.mark.parametrize("charset", ["windows-1252", "utf-16", "utf-8"])
@pytest.mark.parametrize("declared", ["windows-1252", "iso-8859-15", "utf-8"])
def test_a_page_is_read_as_it_was_saved_whatever_it_declares(narrador, charset, declared):
    text = "Estêvão é ótimo €"
    page = Thread().say("Zé", text).page(charset=declared)
    assert found(narrador, page.encode(charset))[0][2] == text


def test_pages_may_overlap_and_come_in_any_order(narrador):
    thread = Thread()
    for number in range(6):
        thread.say("Zé", f"post {number}")
    assert [post[0] for post in found(narrador, thread.page(3), thread.page(0, 4))] == [
        *range(100, 106)
    ]
    assert len(found(narrador, thread.copied(), thread.copied(3))) == 6


def test_an_unclosed_tag_does_not_swallow_the_next_post(narrador):
    thread = Thread().say("Zé", "", markup="<div><div><div><div>oi").say("Lari", "olá")
    assert [post[1:3] for post in found(narrador, thread.page())] == [("Zé", "oi"), ("Lari", "olá")]


def test_a_single_file_save(narrador):
    page = Thread().say("Zé", "Estêvão").page().replace("=", "=3D").replace("ê", "=C3=AA")
    archive = (
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="x"\n\n--x\n'
        f"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n{page}\n--x--\n"
    )
    assert found(narrador, archive) == [(100, "Zé", "Estêvão", False)]


def test_the_login_token_is_never_printed(match):
    write("p.html", Thread().say("Zé", f"Ataque: Paulo https://example.com/t1?tid={TOKEN}").page())
    for options in ("--posts", "--format json", "--yes"):
        result = match(f"read p.html {options}")
        assert TOKEN not in result.out + result.err


@pytest.mark.parametrize(
    ("header", "moment"),
    [
        ("Qua Jan 16, 2013 7:10 am", (2013, 1, 16, 7, 10)),
        ("Ter maio 29, 2012 2:08 pm", (2012, 5, 29, 14, 8)),
        ("2014-02-04, 22:06", (2014, 2, 4, 22, 6)),
        ("» Sáb Dez 05, 2026 12:30 am", (2026, 12, 5, 0, 30)),
        ("Qua 16 Jan 2013 - 19:10", (2013, 1, 16, 19, 10)),
        ("16/01/13, 07:10 pm", (2013, 1, 16, 19, 10)),
    ],
)
@pytest.mark.parametrize("nick", [NICK, "Dom Pedro 2", "Maio_83"])
def test_where_a_nickname_ends(narrador, nick, header, moment):
    assert found(narrador, f"Fórum\nMensagem por {nick} {header}\noi") == [
        (None, nick, "oi", False)
    ]
    assert posts.find_date(header) == datetime(*moment)


def test_copied_text_loses_its_quotes_signatures_and_profiles(narrador):
    thread = Thread().say("Zé", "Paulo toca\npro Jorge 😀", edited_after=3)
    thread.say("Lari", "Zé escreveu:\nPaulo toca\npro Jorge 😀\nRui marca")
    thread.say("Tonico", "Lari escreveu:Zé escreveu:\nPaulo toca\nRui marca\nboa")
    assert [post[1:] for post in found(narrador, thread.copied())] == [
        ("Zé", "Paulo toca\npro Jorge 😀", True),
        ("Lari", "Rui marca", False),
        ("Tonico", "boa", False),
    ]


def test_typed_lines(narrador):
    text = (
        f"{NICK}: Sai Paulo, entra Fabinho\nNa jogada: Jorge\n'D8' : 1, 2\nTonico Bala: "
        "eita\nLari: Defesa: Rui"
    )
    assert [post[1] for post in found(narrador, text)] == [NICK, "Tonico Bala", "Lari"]
    assert found(narrador, "Ataque: Paulo\n\nRui marca") == [
        (None, None, "Ataque: Paulo", False),
        (None, None, "Rui marca", False),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "não tem texto"),
        ('<html><form><input type="password"></form>', "página de login"),
        ("Conectar-se\nNome de usuário:\nSenha:\n", "página de login"),
        ("<html><article>Ataque: Paulo</article>", "Copie o texto"),
        (
            '<html><div class="post--5"><div class="content">Ataque: Paulo</div></div>',
            "Copie o texto",
        ),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "é uma imagem"),
        (b"%PDF-1.7", "PDF"),
        (b"a" * (20 * 2**20 + 1), "20 MB"),
        ("a\n" * 600_000, "só o fim"),
        ("<html>" + "<div>" * 5000, "tags abertas demais"),
        ("<html>" + "".join(f"<p><b id={n}>" for n in range(2000)), "tags abertas demais"),
    ],
    ids=lambda value: str(value[:16]).encode("ascii", "ignore").decode(),
)
def test_bad_input_is_refused_and_nothing_is_stored(match, content, cause):
    assert cause in match.refuses("read --yes", write("t.html", content))
    assert len(match.json("match log")["entries"]) == 1


@pytest.mark.parametrize("theme", THEMES)
def test_a_members_own_markup_in_another_themes_classes_changes_nothing(narrador, theme):
    foreign = '<h2 class="post-content">Ataque: Quinho</h2><p class="postprofile-name">Lari</p>'
    page = Thread().say("Zé", "Ataque: Paulo").say("Tonico", "", markup=foreign).page(theme=theme)
    first, second = found(narrador, page.replace("Mateus artilheiro!", foreign))
    assert (first[1:3], second[1]) == (("Zé", "Ataque: Paulo"), "Tonico")


def narrow(number, author, text):
    """As a browser copies a window that hides the line `por NICK`."""
    profile = f'<dl class="postprofile"><dt><a class="username">{author}</a></dt></dl>' * bool(
        author
    )
    return (
        f'<div id="p{number}" class="post">{profile}<div class="postbody"><div><p class="author">'
        '<a href="https://um.example/viewtopic.php?p=1">Mensagem</a> Ter Dez 29, 2026 10:47 am</p>'
        f'<div class="content">{text}</div></div></div></div>'
    )


def test_the_profile_names_the_author_in_a_narrow_window(narrador):
    assert found(narrador, narrow(7, "Zé", "oi"))[0][:3] == (7, "Zé", "oi")


def test_a_selection_that_starts_below_an_author_is_read_but_never_certain(match):
    match.ok("match managers Zé Lari")
    write("s.html", narrow(7, "", "Ataque: Paulo") + narrow(8, "Lari", "Defesa: Rui"))
    read = match.json("read s.html")
    assert (read["proposal"][0]["players"], read["certain"]) == (["Paulo"], False)


def test_a_plain_copy_that_hides_its_authors_is_refused_with_the_way_out(match):
    write(
        "t.txt", "Zé\nRe: Jogo\nMensagem Ter Dez 29, 2026 10:47 am\n\nAtaque: Paulo\nVoltar ao topo"
    )
    assert "Alargue a janela" in match.refuses("read t.txt")


def test_a_quote_is_matched_across_two_copies(narrador):
    first = Thread().say("Zé", "Paulo toca pro Jorge")
    second = Thread().say("Lari", "Zé escreveu:\nPaulo toca pro Jorge\nRui marca")
    assert found(narrador, first.copied(), second.copied())[1][2] == "Rui marca"


@pytest.mark.parametrize("header", ["Post by {} »", "Postby {} »", "by {} »"])
def test_an_english_boards_profile_stays_out_of_the_post_above(narrador, header):
    text = "\n".join(
        f"{nick}\nSite Admin\nPosts: 19\nJoined: Tue Dec 29, 2026 10:44 am\nRe: Jogo\n"
        f"{header.format(nick)} Tue Dec 29, 2026 10:47 am\n\n{said}\nTop"
        for nick, said in (("Zé", "Top\nPaulo"), ("Jorge_9", "Rui"))
    )
    assert [post[2] for post in found(narrador, f"{text}\nPost Reply")] == ["Top\nPaulo", "Rui"]


@pytest.mark.parametrize("start", ["Aurora 0 x 0", "Bola:", "Ataque: "])
def test_the_examples_in_our_own_post_are_nobodys_order(match, start):
    ours = as_copied(match.ok("attack Paulo --against Rui --dice 7,8,1,1,2,1").out)
    write("t.txt", ours[ours.index(start) if start[-1] != " " else ours.rindex(f"\n{start}") :])
    assert match.json("read t.txt")["proposal"] == []
