"""Orders and dice into a proposal, through `read`."""

import pytest

from support.running import write
from support.threads import Thread, rolled

ZE = "[BR] Zé 10"
SHORT = "Ataque: Paulo, Jorge", "Defesa: Rui"
WON = "5, 6, 3", "4, 2, 7"


@pytest.fixture
def game(narrador):
    narrador.ok("match new aurora cometa --kickoff home --roller Narrador --managers", f"{ZE},Lari")
    return narrador


def read(game, thread):
    return game.json("read", write("t.txt", thread if isinstance(thread, str) else thread.copied()))


def lines(game, thread):
    found = read(game, thread)
    assert found["doubts"] == []
    return [step["line"].removeprefix("narrador ") for step in found["proposal"]]


def doubts(game, thread):
    found = read(game, thread)["doubts"]
    assert all(doubt["options"] for doubt in found)
    return " ".join(doubt["text"] for doubt in found)


def test_a_text_with_no_order_in_it_is_called_that(game):
    assert "veja se copiou o trecho certo" in doubts(game, "https://exemplo.invalid/t12-jogo")
    assert "trecho certo" not in doubts(game, "Ataque: Paulo")


def turn(attack="Paulo e Jorge", defense="Rui", **edit):
    return (
        Thread().say(ZE, attack, **edit).roll(ZE, WON[0]).say("Lari", defense).roll("Lari", WON[1])
    )


@pytest.mark.parametrize(
    ("later", "line"),
    [
        ("corrigindo: Quinho e Mateus", "Quinho,Mateus --contra Rui"),
        ("Ataque: Quinho", "Quinho --contra Rui"),
        ("troca o Jorge pelo Quinho", "Paulo,Quinho --contra Rui"),
        ("tira o Paulo", "Jorge --contra Rui"),
        ("ah, e o Mateus também", "Paulo,Jorge,Mateus --contra Rui"),
        ("o principal é o Jorge", "Jorge,Paulo --contra Rui"),
        ("mudei de ideia, é chute", "Paulo,Jorge --contra Rui --intencao chute"),
        ("vai Paulo!!!", "Paulo,Jorge --contra Rui"),
        ("o Mateus jogou demais ontem", "Paulo,Jorge --contra Rui"),
    ],
)
def test_a_later_post_corrects_an_earlier_one(game, later, line):
    thread = Thread().say(ZE, "Paulo e Jorge").say("Lari", "Rui").say(ZE, later)
    assert [step["line"] for step in read(game, thread)["proposal"]] == [f"narrador ataque {line}"]


@pytest.mark.parametrize(
    ("thread", "cause"),
    [
        (turn().say(ZE, "Ataque: Mateus"), "depois de rolar"),
        (turn(edited_after=90), "editado depois"),
        (turn().roll("Lari", "8, 8, 1"), "dados a mais"),
        (Thread().say(ZE, "Paulo").roll(ZE, "5, 6, 3").say("Lari", "Rui"), "Lari não rolou"),
        (Thread().say(ZE, "Paulo").roll(ZE, "").say("Lari", "Rui"), "sem números"),
        (turn().say("Tonico", rolled("Lari", "8, 8, 1")), "post de Tonico"),
        (
            Thread().say(ZE, "Paulo\n" + rolled("Lari", "1, 1, 1")).say("Lari", "Rui"),
            "post de [BR] Zé 10",
        ),
        (turn("Ataque: Fabinho"), "é reserva"),
        (turn("Paulo cruza"), "Só se cruza"),
        (turn(defense="a mesma de antes"), "não há lance anterior"),
        (Thread().say(ZE, "Paulo").say("Lari_", "Defesa: Rui"), "Não há post de Lari"),
        (Thread().say(ZE, "Paulo").say("Tonico", "Defesa: Rui"), "Falta a ordem de Lari"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_stores_nothing(game, thread, cause):
    assert cause in doubts(game, thread)
    assert cause in game.refuses("read t.txt --yes")
    assert game.status()["play"] == 0


def test_an_edit_before_the_dice_is_no_doubt(game):
    assert lines(game, turn(edited_after=10)) == [
        "ataque Paulo,Jorge --contra Rui --dados 5,6,3,4,2,7"
    ]


def test_the_same_as_before_points_to_that_sides_last_play(game):
    game.ok("attack Jorge Paulo --against Caio Rui --intent carry --dice 7,8,1,1,2,1")
    assert lines(game, f"{ZE}: repete a jogada\nLari: mesma marcação") == [
        "ataque Jorge,Paulo --contra Caio,Rui --intencao conduzir"
    ]


def test_dice_that_the_narrator_put_under_an_order_are_taken_and_told(game):
    found = read(game, f"{ZE}: Ataque: Paulo\n'D8' : 5, 6, 3\nLari: Defesa: Rui\n'D8' : 4, 2, 7")
    assert (found["proposal"][0]["dice"], found["certain"]) == ([5, 6, 3, 4, 2, 7], False)
    assert "junto com a ordem" in found["notes"][0]


def test_a_rebound_needs_its_dice_from_the_narrator_or_from_both_managers(game):
    game.ok("adjust --next penalty --reason teste")
    thread = Thread().say(ZE, "Chute: Mateus").roll(ZE, "2").roll("Lari", "6")
    assert doubts(game, thread).count("disputa da sobra") == 2
    assert game.ok("read t.txt --remind").out.count("disputa da sobra") == 2
    assert lines(game, thread.roll("Lari", "3").roll(ZE, "7")) == ["chute Mateus --dados 2,6,7,3"]


def test_with_nobody_on_record_the_proposal_is_made_and_each_is_asked_about(match):
    found = read(match, turn())
    assert found["proposal"][0]["dice"] == [5, 6, 3, 4, 2, 7]
    assert [doubt["options"][0] for doubt in found["doubts"]] == [
        f"{ZE} comanda Aurora",
        "Lari comanda Cometa",
        "Sim",
    ]


def test_a_substitution_may_come_alone_and_is_not_made_twice(game):
    thread = Thread().say("Lari", "Sai Rui, entra Moacir")
    assert lines(game, thread) == ["substituir fora Rui,Moacir"]
    thread.publish(game.ok("read t.txt --yes").out)
    game.refuses("read t.txt --yes")
    thread.say("Lari", "Moacir e Caio marcam").say(ZE, "Paulo")
    assert lines(game, thread) == ["ataque Paulo --contra Moacir,Caio"]


def test_a_missing_order_is_named_and_can_be_asked_for(game):
    found = read(game, Thread().say(ZE, "Paulo"))
    assert [side["manager"] for side in found["waiting_for"]] == ["Lari"]
    assert "[b]Lari[/b], falta a sua ordem de defesa" in game.ok("read t.txt --remind").out


def test_our_reminder_closes_no_turn(game):
    thread = Thread().say(ZE, "Paulo")
    thread.publish(game.ok("read --remind", write("t.txt", thread.copied())).out).say("Lari", "Rui")
    assert lines(game, thread) == ["ataque Paulo --contra Rui"]


def test_after_an_undo_the_same_orders_are_read_again(game):
    thread = turn(*SHORT)
    thread.publish(game.ok("read --yes", write("t.txt", thread.copied())).out)
    thread.publish(game.ok("undo").out)
    assert lines(game, thread) == ["ataque Paulo,Jorge --contra Rui --dados 5,6,3,4,2,7"]


def test_a_play_typed_by_hand_is_not_read_again(game):
    post = game.ok("attack Paulo Jorge --against Rui --dice 5,6,3,4,2,7").out
    assert "mesmos nomes e dados" in doubts(game, turn())
    assert "Faltam as ordens" in doubts(game, turn().publish(post))


def test_an_order_edited_after_it_was_played_is_still_old(game):
    game.ok("read --yes", write("t.txt", turn(*SHORT).copied()))
    assert "já foram jogadas" in doubts(game, turn("Mateus chuta", SHORT[1], edited_after=500))


def test_nothing_is_proposed_before_the_toss_or_after_the_end(narrador):
    narrador.ok("match new aurora cometa")
    assert "sorteio" in doubts(narrador, turn())
    narrador.ok("match end")
    assert "terminou" in doubts(narrador, turn())
