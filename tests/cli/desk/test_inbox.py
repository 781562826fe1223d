"""The desk and a stand-in forum."""

import re
from threading import Event

import pytest

from support.desk import SMALL


@pytest.fixture
def browser(monkeypatch, pages_opened):
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setattr("narrador.cli.desk.app.ROUND_SECONDS", 0.02)
    monkeypatch.setattr("narrador.cli.desk.app.GLANCE_SECONDS", 0.02)
    return pages_opened


@pytest.fixture
def threads(narrador, forum, browser):
    found = {}
    for name, kind in zip("abc", ("phpbb", "forumeiros", "phpbb"), strict=True):
        thread, address = forum.topic(kind)
        new = f"match new aurora cometa --kickoff home --managers Zé,Lari --match {name}.narrador"
        found[name] = thread.publish(narrador.ok(new, "--topic", address).out)
    return found


def order(thread, attack="Ataque: Paulo, Jorge"):
    return thread.say("Zé", attack).say("Lari", "Defesa: Rui")


def looked(desk, words, count):
    for _ in range(200):
        if desk.pause().screen.count(words) == count and "não foi olhado" not in desk.screen:
            return desk
    pytest.fail(desk.screen)


def test_enter_shows_and_enter_records_copies_opens_the_reply_and_moves_on(
    threads, sit, forum, browser, clipboard, entries
):
    order(threads["b"]), order(threads["c"], "Ataque: Mateus")
    desk = looked(sit(None, SMALL), "PRONTA", 2)
    assert re.findall(r"· (\w)\.n", desk.screen) == ["a", "b", "c"]
    assert "★Paulo" in desk.enter().screen
    desk.enter()
    assert entries("--match", "b.narrador") == ["opening", "attack"]
    assert ("nº 2" in clipboard[-1], browser) == (True, [f"{forum.root}/post?t=2&mode=reply"])
    assert "★Mateus" in desk.enter().screen


def test_a_topic_is_looked_at_once_in_two_minutes(threads, sit, forum):
    desk = looked(sit(None), "À ESPERA", 3)
    asked = len(forum.requests)
    order(threads["a"])
    assert "PRONTA" not in desk.pause(0.2).screen
    assert len(forum.requests) == asked


@pytest.mark.parametrize("is_edited", [False, True])
def test_before_it_records_it_looks_again(threads, sit, entries, is_edited):
    thread = order(threads["a"])
    desk = looked(sit(None), "PRONTA", 1).enter()
    if is_edited:
        del thread.posts[1:]
        order(thread, "Ataque: Mateus")
    else:
        thread.say("Zé", "Ataque: Mateus")
    assert "★Mateus" in desk.enter().screen
    assert desk.pane("post").startswith("O tópico mudou enquanto você lia. Nada foi gravado")
    assert ("mudou: dizia" in desk.screen) == is_edited
    assert entries("--match", "a.narrador") == ["opening"]


def test_a_late_side_is_marked_reminded_and_stood_in_for(
    threads, narrador, sit, clipboard, browser
):
    narrador.ok("match topic --deadline 24 --match b.narrador")
    threads["b"].say("Zé", "Ataque: Paulo")
    desk = looked(sit(None), "ATRASO", 1).press("f7")
    assert ("falta a sua ordem de defesa" in clipboard[-1], len(browser)) == (True, 1)
    desk.press("f9").enter()
    assert "jogou por Cometa" in clipboard[-1]


def test_a_post_that_never_reached_the_topic_is_offered_again(threads, narrador, sit, clipboard):
    narrador.ok("attack Paulo --against Rui --match c.narrador")
    looked(sit(None), "POSTAR", 1).enter()
    assert "nº 2" in clipboard[-1]


def test_a_slow_or_bad_topic_blocks_no_key_and_hides_no_other(threads, sit, forum):
    freed = Event()
    forum.fault = lambda handler: "t=1" in handler.path and freed.wait(5) and handler.answer(404)
    desk = sit(None).pause(0.1)
    assert "impedimento" in desk.enter("regra duplo 8").screen
    freed.set()
    assert "SEM ACESSO" in looked(desk.press("escape"), "À ESPERA", 2).screen


def test_a_pasted_address_is_followed(game, sit, forum, browser, entries):
    thread, address = forum.topic()
    thread.publish(game.ok("post").out).say("Zé 10", "Ataque: Paulo").say("Lari", "Defesa: Rui")
    desk = sit().paste(address).press("escape").wait_for("Enter mostra a proposta")
    desk.enter().enter()
    assert entries() == ["opening", "attack"]
    assert "já segue" in desk.paste(forum.topic()[1]).screen


def test_a_post_that_reached_the_topic_with_other_figures_is_flagged(threads, narrador, sit):
    post = narrador.ok("attack Paulo --against Rui --dice 5,6,3,4,2,7 --match a.narrador").out
    threads["a"].publish(post.replace("Ataque 15 x", "Ataque 16 x"))
    threads["b"].publish(narrador.ok("attack Paulo --against Rui --match b.narrador").out)
    assert "16" in looked(sit(None), "ALTERADO", 1).enter("1").said


@pytest.mark.parametrize("is_a_doubt", [False, True])
def test_enter_looks_again_at_a_doubt_and_at_what_was_already_shown(threads, sit, is_a_doubt):
    thread = order(threads["a"], "Ataque: Zico" if is_a_doubt else "Ataque: Paulo")
    desk = looked(sit(None), "PRONTA", 1)
    if not is_a_doubt:
        desk.enter().press("escape")
    thread.say("Zé", "Ataque: Mateus")
    assert "★Mateus" in desk.enter().screen


def test_a_long_inbox_leaves_the_verdict_and_the_line_in_view(threads, narrador, sit):
    for number in range(12):
        narrador.ok(f"match new aurora cometa --match z{number}.narrador")
    order(threads["a"])
    desk = looked(sit(None, SMALL), "PRONTA", 1).enter().enter()
    assert re.search(r"Ataque \d+ x defesa", desk.screen)
    assert all(words in desk.screen for words in ("(18 opções)", "registro nº 2", "» Número"))
