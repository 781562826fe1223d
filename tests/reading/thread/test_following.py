"""A topic read over HTTP, from a stand-in forum."""

import time
from itertools import pairwise
from pathlib import Path

import pytest

from support.forum import KINDS, LOGIN
from support.running import process
from support.threads import TOKEN, Thread

GUEST = "narrador.reading.thread.guest"
FILE = Path("partida.narrador")


def opened(narrador, forum, kind="phpbb", *options, chatter=0):
    thread, address = forum.topic(kind)
    for number in range(chatter):
        thread.say("Tonico", f"conversa {number}")
    new = "match new aurora cometa --kickoff home --managers Zé,Lari --roller Narrador --topic"
    return thread.publish(narrador.ok(new, address, *options).out), address


def orders(thread):
    thread.say("Zé", "Ataque: Paulo, Jorge").roll("Zé", "5, 6, 3")
    return thread.say("Lari", "Defesa: Rui").roll("Lari", "4, 2, 7")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("chatter", [0, 3, 4, 5, 203])
def test_an_open_turn_costs_at_most_three_pages_however_long_the_topic(
    narrador, forum, kind, chatter
):
    orders(opened(narrador, forum, kind, chatter=chatter)[0])
    result = narrador.ok("read --yes")
    assert "Ataque 16 x defesa 11" in result.out
    assert len(forum.pages_asked) <= 3
    reply = "post?t=1&mode=reply" if kind == "forumeiros" else "posting.php?mode=reply&t=1"
    assert f"{forum.root}/{reply}" in result.err


@pytest.mark.parametrize(
    ("content_type", "encode"),
    [
        # Forums cut a long title by its bytes.
        ("text/html; charset=UTF-8", lambda page: page.encode().replace(b"<body>", b"\xc3<body>")),
        ("text/html; charset=ISO-8859-1", lambda page: page.encode("cp1252")),
        ("text/html", lambda page: page.encode("cp1252")),
        ("text/html", str.encode),
    ],
)
def test_accents_are_read_as_a_browser_shows_them(narrador, forum, content_type, encode):
    thread, address = opened(narrador, forum)
    thread.say("Zé", "Ataque: Estêvão, Cauã").say("Lari", "Defesa: Álvaro")
    forum.content_type, forum.encode = content_type, encode
    assert narrador.json("read")["proposal"][0]["players"] == ["Estêvão", "Cauã"]
    assert narrador.json("read --posts", address)["posts"][-1]["text"] == "Defesa: Álvaro"


@pytest.mark.parametrize("kind", KINDS)
def test_it_survives_deleted_posts_and_another_page_size(narrador, forum, kind):
    thread, _ = opened(narrador, forum, kind, chatter=41)
    assert narrador.json("read")["waiting_for"]
    orders(thread)
    forum.page_size, thread.posts[:17] = 4, []

    def deleting(_handler):
        del thread.posts[0]

    forum.fault = deleting
    assert narrador.json("read")["proposal"][0]["dice"] == [5, 6, 3, 4, 2, 7]


@pytest.mark.parametrize("kind", KINDS)
def test_no_token_is_stored_shown_or_sent(narrador, forum, kind):
    orders(opened(narrador, forum, kind)[0])
    shown = [narrador.ok(command) for command in ("match topic", "read", "inbox --format json")]
    stored = b"".join(path.read_bytes() for path in Path().iterdir())
    assert TOKEN not in str([shown, stored, forum.requests])


def test_the_guest_names_itself_keeps_no_cookie_and_pauses(narrador, forum, monkeypatch):
    monkeypatch.setattr(f"{GUEST}.PAUSE_SECONDS", 0.05)
    thread, _ = opened(narrador, forum, "forumeiros", chatter=14)
    link = (
        f'<div class="pagination"><a href="/t1p900-x">x</a></div><a href="{forum.root}/isca">y</a>'
    )
    orders(thread.say("Tonico", "", markup=link))
    narrador.ok("read")
    paths = ["/robots.txt", *(f"/t1{page}-aurora-x-cometa" for page in ("", "p15", "p10"))]
    assert [request.path for request in forum.requests] == paths
    for request in forum.requests:
        assert request.headers["User-Agent"].startswith("narrador/")
        assert "Cookie" not in request.headers
    assert all(b.at - a.at >= 0.05 for a, b in pairwise(forum.requests))


@pytest.mark.parametrize("rules", ["*\nDisallow: /", "narrador\nDisallow: /*.php"])
def test_robots_txt_is_obeyed(narrador, forum, rules):
    forum.robots = f"User-agent: {rules}\n"
    opened(narrador, forum)
    assert "robots.txt" in narrador.refuses("read")
    assert forum.pages_asked == []


def endless(handler):
    handler.answer(200)
    while True:
        handler.wfile.write(b"x" * 65536)


def dripping(handler):
    handler.answer(200)
    while True:
        handler.wfile.write(b"x")
        time.sleep(0.02)


def always(page):
    """It names a later page at each request, and shows the same posts."""
    return lambda handler: handler.answer(
        200, f'{page}<div class="pagination"><a href="/t1p{time.monotonic_ns() // 1000 % 10**7}-x">'
    )


FAULTS = {
    "não existe": lambda handler: handler.answer(404),
    "fez login": lambda handler: handler.answer(200, LOGIN),
    "quem fez login": lambda handler: handler.answer(302, Location="/login?redirect=x"),
    "barra visitantes": lambda handler: handler.answer(403, "Just a moment..."),
    "teste contra robôs": lambda handler: handler.answer(200, "<html>Verificando o navegador"),
    "ocupado": lambda handler: handler.answer(503),
    "erro 500": lambda handler: handler.answer(500),
    "outro site": lambda handler: handler.answer(
        302, Location=f"https://127.0.0.1:{handler.server.server_port}/t1-x"
    ),
    "não é do tópico": lambda handler: handler.answer(302, Location="/t2-outro"),
    "sem fim": lambda handler: handler.answer(302, Location=handler.path),
    "passa de 5 MB": endless,
    "demorou": lambda _handler: time.sleep(0.6),
    "demorou demais": dripping,
    "se repetem": always(Thread().say("Zé", "oi").page()),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_the_way_out_and_nothing_is_stored(
    narrador, forum, monkeypatch, cause
):
    if cause.startswith("demorou"):
        monkeypatch.setattr(f"{GUEST}.SILENCE_SECONDS", 0.3)
        monkeypatch.setattr(f"{GUEST}.PAGE_SECONDS", 0.5)
    orders(opened(narrador, forum, "forumeiros")[0])
    forum.fault, stored = FAULTS[cause], FILE.read_bytes()
    message = narrador.refuses("read --yes")
    assert cause in message
    assert "narrador " in message
    assert (FILE.read_bytes(), len([*Path().iterdir()])) == (stored, 1)


def test_a_forum_that_is_down(narrador, forum):
    opened(narrador, forum)
    forum.close()
    assert "Confira a internet" in narrador.refuses("read")


def test_a_short_wait_is_kept_and_a_long_one_leaves_the_forum_alone(narrador, forum):
    orders(opened(narrador, forum)[0])
    busy = iter([True])
    forum.fault = lambda handler: next(busy, False) and handler.answer(429, Retry_After="0")
    assert narrador.json("read")["certain"]
    forum.fault, forum.requests = lambda handler: handler.answer(429, Retry_After="600"), []
    assert "ocupado" in narrador.refuses("read")
    assert "ocupado" in narrador.refuses("read")
    assert len(forum.requests) == 1


def test_a_redirect_within_the_topic_is_followed(narrador, forum):
    orders(opened(narrador, forum, "forumeiros")[0])
    forum.fault = lambda h: "novo" not in h.path and h.answer(301, Location="/t1-novo-titulo")
    assert narrador.json("read")["certain"]


def test_the_address_of_one_post_will_do(narrador, forum):
    orders(opened(narrador, forum, chatter=14)[0])
    narrador.ok("match topic", f"{forum.root}/viewtopic.php?p=106#p106")
    assert narrador.json("read")["certain"]
    assert len(forum.pages_asked) <= 3


@pytest.mark.parametrize(
    "address",
    [
        "https://x.example/t5n-proximo",
        "https://x.example/f2-forum",
        "x.example/t5-jogo",
        "http://[/",
    ],
)
def test_another_address_is_refused(match, address):
    assert "não é o de um tópico" in match.refuses("match topic", address)


def test_a_topic_is_given_later_shown_and_taken_away(match):
    match.ok("partida topico https://eu:senha@Meu.example/t12p30-jogo?tid=abc#40 --prazo 1,5")
    shown = "Tópico: https://meu.example/t12-jogo\nPrazo das ordens: 1,5 h\n"
    assert match.ok("match topic").out == shown
    assert "Tópico: nenhum" in match.ok("match topic nenhum").out
    assert "de 0 a 720" in match.refuses("match topic --deadline amanhã")


@pytest.mark.parametrize("kind", KINDS)
def test_an_address_stands_for_a_file(narrador, forum, kind):
    thread, address = opened(narrador, forum, kind, "--proof")
    for attack in ("Paulo", "Jorge", "Mateus"):
        thread.say("Zé", f"Ataque: {attack} - segurar").roll("Zé", "7, 8, 1")
        thread.say("Lari", "Defesa: Rui").roll("Lari", "1, 2, 1")
        thread.publish(narrador.ok("read --yes", address).out)
    thread.publish(final := narrador.ok("match end").out)
    assert f"narrador verificar {forum.root}" in final
    # The forum's dice come from no seal.
    assert narrador("verify", address).code == 3
    narrador.ok("match restore --match again.narrador", address)
    assert narrador.json("match status --match again.narrador")["match"]["play"] == 3
    assert len(narrador.json("read --posts", address)["posts"]) == len(thread.posts)


def test_commands_that_need_no_network_do_not_load_its_library(narrador, forum, monkeypatch):
    opened(narrador, forum, "phpbb", "--deadline", "48")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = process("attack Paulo --against Rui")
    assert (done.returncode, b"httpx" in done.stderr, forum.requests) == (0, False, [])
    assert "Ordens até" in done.stdout.decode()


def states(narrador):
    return {row["file"][0]: row for row in narrador.json("inbox")["matches"]}


def test_the_inbox_says_what_each_match_needs_and_records_nothing(narrador, forum):
    threads = {
        name: opened(narrador, forum, KINDS[n % 2], "--match", f"{name}.narrador")[0]
        for n, name in enumerate("abcdefg")
    }
    del forum.topics[1]
    narrador.ok("attack Paulo --against Rui --match b.narrador")
    threads["c"].publish(narrador.ok("match end --match c.narrador").out)
    toss, address = forum.topic()
    toss.publish(narrador.ok("match new aurora cometa --match h.narrador --topic", address).out)
    orders(threads["d"])
    threads["e"].say("Zé", "Ataque: R10").say("Lari", "Defesa: Rui")
    threads["f"].say("Zé", "Ataque: Paulo")
    narrador.ok("match topic nenhum --match g.narrador")
    Path("z.narrador").write_text("estragado")
    stored = {path: path.read_bytes() for path in Path().iterdir()}
    found = states(narrador)
    assert {name: row["state"] for name, row in found.items()} == {
        "a": "unreachable",
        "b": "unposted",
        "c": "finished",
        "d": "ready",
        "e": "ready",
        "f": "waiting",
        "g": "waiting",
        "h": "narrator",
    }
    assert (
        found["f"]["waiting_for"]
        == narrador.json("read --dry-run --match f.narrador")["waiting_for"]
    )
    assert [side["manager"] for side in found["g"]["waiting_for"]] == ["Zé", "Lari"]
    assert {path: path.read_bytes() for path in Path().iterdir()} == stored
    shown = narrador.ok("pendencias .")
    assert "Aguarda Lari há" in shown.out
    assert "z.narrador" in shown.err


def test_a_side_is_late_once_the_deadline_has_passed_since_our_post(narrador, forum):
    # The stand-in forum's posts are dated March 2026.
    thread, _ = opened(narrador, forum, "phpbb", "--deadline", "48")
    (row,) = states(narrador).values()
    assert (row["late"], row["since"][:10]) == (True, "2026-03-01")
    orders(thread)
    assert not states(narrador)["p"]["late"]
    narrador.ok("match topic nenhum")
    assert not states(narrador)["p"]["late"]


def test_a_league_gives_its_deadline_and_counts_absences(narrador, forum):
    assert (
        "Prazo de cada ordem: 24 h" in narrador.ok("league new Taça aurora cometa --prazo 24").out
    )
    thread, address = forum.topic()
    narrador.ok("league play aurora cometa --topic", address)
    narrador.ok("match managers Zé Lari")
    post = narrador.ok("match kickoff aurora").out
    assert "Ordens até" in post
    thread.publish(post).say("Zé", "Ataque: Paulo")
    assert "O prazo é" in narrador.ok("read --remind").out
    narrador.ok("read --auto --yes")
    assert narrador.json("league absences")["absences"] == [
        {"team": "Cometa", "absences": 1, "rounds": [1]}
    ]
    assert "1 vez, na rodada 1" in narrador.ok("liga ausencias").out
    narrador.ok("undo")
    assert narrador.json("league absences")["absences"] == []
    assert "48 h" in narrador.ok("league set --deadline 48").out
