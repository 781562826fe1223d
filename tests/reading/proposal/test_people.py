"""Who is who is asked once, and a turn may come in pieces."""

import io
import shutil
import sys
from pathlib import Path

import pytest

from narrador.cli.console import terminal
from support.running import write
from support.threads import Thread, rolled

ZE = "Zé 10"


@pytest.fixture
def game(narrador):
    narrador.ok("match new aurora cometa --kickoff home --roller Narrador --managers", f"{ZE},Lari")
    return narrador


@pytest.fixture
def answering(narrador, monkeypatch):
    """Runs a command at a terminal, with these lines typed."""

    def run(command, *typed):
        with monkeypatch.context() as patch:
            patch.setattr(terminal, "is_watched", lambda _stream: True)
            patch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
            assert "Gravado" in narrador.ok(command).err

    return run


def read(game, text, *options):
    return game.json("read", write("t.txt", text), *options)


def doubts(game, text):
    return " ".join(doubt["text"] for doubt in read(game, text)["doubts"])


def turn(attack="Ataque: Paulo, Jorge", defense="Defesa: Rui"):
    return Thread().say(ZE, attack).roll(ZE, "5, 6, 3").say("Lari", defense).roll("Lari", "4, 2, 7")


@pytest.mark.parametrize("form", ["page", "copied", "typed"])
@pytest.mark.parametrize(
    ("thread", "is_certain"),
    [
        (turn(), True),
        (turn("Vamos, Mateus!\nAtaque: Paulo, Jorge"), True),
        (turn().say("Tonico", "Ataque: Mateus"), True),
        (turn("Paulo toca pro Jorge"), False),
        (turn().say(ZE, "boa sorte a todos"), False),
    ],
)
def test_only_the_short_form_is_certain_and_recorded_by_yes(game, form, thread, is_certain):
    found = read(game, getattr(thread, form)())
    assert (found["certain"], found["doubts"]) == (is_certain, [])
    assert found["proposal"][0]["players"] == ["Paulo", "Jorge"]
    assert game("read t.txt --yes").code == (0 if is_certain else 2)
    assert game.status()["play"] == is_certain


def test_what_was_assumed_is_told_from_what_was_said(game):
    def assumed(attack):
        (step,) = read(game, turn(attack).page(), "--dry-run")["proposal"]
        return [part["value"] for part in step["evidence"] if part["assumed"]]

    assert assumed("Paulo e Jorge") == ["Paulo (principal)", "avançar a bola"]
    assert assumed("Paulo (principal) e Jorge, chutando pro gol") == []


def test_the_managers_words_come_with_the_names_marked(game):
    spans = read(game, turn("Paulo toca pro Jorge e ignora o Mateus").page())["sources"][0]["spans"]
    assert "".join(span["text"] for span in spans) == "Paulo toca pro Jorge e ignora o Mateus"
    assert [(span["text"], span["role"]) for span in spans if span["index"] is not None] == [
        ("Paulo", "principal"),
        ("Jorge", "support"),
        ("Mateus", "out"),
    ]


@pytest.mark.parametrize("form", ["page", "copied", "typed"])
@pytest.mark.parametrize("author", [ZE, "Tonico"])
def test_the_rollers_words_in_anothers_post_are_a_doubt(game, form, author):
    thread = Thread().say(ZE, "Ataque: Paulo").say(author, rolled(ZE, "8, 7, 3"))
    thread.say("Lari", "Defesa: Rui").roll("Lari", "4, 2, 7")
    assert "não é a conta das rolagens" in doubts(game, getattr(thread, form)())


def test_a_sealed_match_takes_no_dice_from_the_thread(narrador):
    narrador.ok("match new aurora cometa --kickoff home --sealed --managers", f"{ZE},Lari")
    played = read(narrador, turn().page(), "--yes")
    assert (played["entries"][0]["dice_source"], played["proposal"][0]["dice"]) == ("sealed", [])
    assert "lacrados" in played["notes"][0]


def test_a_spectator_cannot_play_for_a_side_with_no_known_manager(match):
    thread = Thread().say("Tonico", "Ataque: Paulo").say("Lari", "Defesa: Rui")
    assert "não sabe quem comanda Aurora" in doubts(match, thread.page())
    match.refuses("read t.txt --yes")


def test_the_answers_are_kept_in_the_match_and_in_its_league(narrador, answering):
    narrador.ok("league new Taça aurora cometa --system double --in-order")
    narrador.ok("league play aurora cometa")
    narrador.ok("match kickoff aurora")
    thread = turn("R10 tabela com o Jorge")
    assert "R10" in doubts(narrador, thread.page())
    options = read(narrador, thread.page())["doubts"][-1]["options"]
    answering("read t.txt", "1", "1", "1", str(options.index("Paulo") + 1), "")
    assert narrador.json("post")["attack"]["players"] == ["Paulo", "Jorge"]
    narrador.ok("match end")
    Path("partida.narrador").rename("first.narrador")
    narrador.ok("league play cometa aurora")
    narrador.ok("match kickoff aurora")
    found = read(narrador, turn("Ataque: r10, Jorge").page())
    assert (found["certain"], found["proposal"][0]["players"]) == (True, ["Paulo", "Jorge"])


def test_a_nickname_is_taught_listed_and_forgotten(game):
    assert game.ok("match nickname R10 Paulo").out == "R10 é Paulo (Aurora)\n"
    assert read(game, "Ataque: R10\nDefesa: Rui")["proposal"][0]["players"] == ["Paulo"]
    game.ok("partida apelido r10 --esquecer")
    assert "Não há" in game.ok("match nickname").out
    assert "R10" in doubts(game, "Ataque: R10\nDefesa: Rui")
    assert "Ninguém tem" in game.refuses("match nickname R9 --forget")


def test_naming_the_roller_makes_no_entry(match):
    match.ok("match managers --roller Dados")
    assert len(match.json("match log")["entries"]) == 1
    match.ok("match managers", ZE, "Lari")
    assert "não é a conta das rolagens" in doubts(match, turn().page())


@pytest.mark.parametrize("form", ["page", "copied", "typed"])
def test_the_attack_today_and_the_defence_tomorrow_make_one_play(game, form):
    thread, stored = turn(), Path("partida.narrador").read_bytes()
    whole, thread.posts = thread.posts, thread.posts[:2]
    assert "Falta a ordem de Lari" in doubts(game, getattr(thread, form)())
    assert Path("partida.narrador").read_bytes() == stored
    thread.posts = whole
    (play,) = read(game, getattr(thread, form)(2), "--yes")["entries"]
    assert (play["attack"]["players"], play["dice"]) == (["Paulo", "Jorge"], [5, 6, 3, 4, 2, 7])
    assert "Falta a ordem de Zé" in doubts(game, "Defesa: Caio")


@pytest.mark.parametrize("form", ["page", "copied", "typed"])
def test_so_do_the_two_extra_dice_of_a_rebound(game, form):
    game.ok("adjust --next penalty --reason teste")
    thread = Thread().say(ZE, "Chute: Mateus").roll(ZE, "2").roll("Lari", "6")
    assert "sobra" in doubts(game, getattr(thread, form)())
    assert doubts(game, getattr(thread.roll("Lari", "3"), form)(3))
    assert read(game, getattr(thread.roll(ZE, "7"), form)(4))["proposal"][0]["dice"] == [2, 6, 7, 3]


def test_pieces_of_another_match_in_the_same_place_are_not_used(game):
    read(game, "Ataque: Paulo")
    game.ok("match new aurora veteranos --kickoff home --match other.narrador")
    shutil.copy("other.narrador", "partida.narrador")
    assert "(ataque)" in doubts(game, "Defesa: 3")


@pytest.mark.parametrize("content", ["", "[", "[1, 2]", "null"])
def test_a_damaged_file_of_pieces_is_only_lost(game, content):
    write(".partida.narrador.turno", content)
    assert "Falta a ordem de Lari" in doubts(game, "Ataque: Paulo")


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("form", ["page", "copied"])
def test_two_saves_that_disagree_are_a_doubt(game, form, together):
    first = write("a.html", getattr(turn(), form)())
    second = write("b.html", getattr(turn("Ataque: Mateus"), form)())
    if not together:
        game.json("read", first)
    found = game.json("read", *[first] * together, second)
    assert "mudou: dizia" in found["doubts"][0]["text"]


@pytest.mark.parametrize(
    ("other", "cause"),
    [("cometa aurora", "Cometa x Aurora"), ("aurora cometa --proof", "linhas de prova")],
)
def test_a_thread_of_another_match_is_recognised(game, other, cause):
    thread = Thread().publish(game.ok(f"match new {other} --kickoff home --match x.narrador").out)
    thread.say(ZE, "Ataque: Paulo").say("Lari", "Defesa: Rui")
    assert "outra partida" in (found := doubts(game, thread.page()))
    assert cause in found


def test_those_who_wait_in_the_box_are_proposed_for_the_cross(game, answering):
    game.ok("adjust --ball home --sector int-adv --reason teste")
    thread = turn("Cauã vai ao fundo e cruza. Na área ficam Mateus e Quinho")
    assert read(game, thread.page())["proposal"][0]["players"] == ["Cauã"]
    answering("read t.txt", "4", "7 8 1 1 2 1", "")
    found = read(game, "Defesa: Rui, Caio")
    assert (found["proposal"][0]["players"], found["certain"]) == (["Mateus", "Quinho"], False)


def test_a_withdrawn_order_is_a_doubt(game):
    thread = Thread().say(ZE, "Ataque: Paulo").say("Lari", "Defesa: Rui")
    assert "retirar a ordem" in doubts(game, thread.say(ZE, "Cancela a ordem acima").page())


@pytest.mark.parametrize("form", ["page", "copied", "typed"])
def test_an_unclosed_quote_is_a_doubt(game, form):
    thread = turn("[quote]\nAtaque: Mateus\nPaulo e Jorge")
    assert "citação" in doubts(game, getattr(thread, form)())


@pytest.mark.parametrize(
    "text",
    [
        "Vou de Paulo e Jorge\nChuta, Quinho!",
        "Vou de Paulo e Jorge\nAtaque: Quinho",
        "Ataque: Quinho\nPaulo e Jorge",
    ],
)
def test_a_plain_copy_from_phpbb_may_hold_a_signature_or_a_quote(game, text):
    posts = ((ZE, text), ("Lari", "Defesa: Rui"))
    copy = "\n".join(
        f"Mensagempor {nick} » Sex Jan 09, 2026 9:00 am\n{said}" for nick, said in posts
    )
    assert not read(game, copy)["certain"]


def test_each_managers_first_phrase_is_taken_for_the_sealed_dice(narrador):
    opening = narrador.ok("match new aurora cometa --sealed --managers", f"{ZE},Lari").out
    thread = Thread().publish(opening).say("Tonico", "Frase: eu também quero")
    assert "falta a frase de Zé 10 e Lari" in doubts(narrador, thread.page())
    thread.say("Lari", "Boa sorte!\nFrase: É hoje").say("Lari", "Frase: mudei de ideia")
    thread.publish(narrador.ok("read --yes", write("t.txt", thread.page())).out)
    assert "falta a sua frase" in narrador.ok("read --remind", write("t.txt", thread.page())).out
    read(narrador, thread.say(ZE, "frase: Vai, Aurora!").page(), "--yes")
    phrases = narrador.json("post --last 2")["posts"]
    assert [phrase["phrase"] for phrase in phrases] == ["É hoje", "Vai, Aurora!"]


def test_a_named_shooter_needs_no_further_order(game):
    game.ok("adjust --ball home --sector int-adv --reason teste")
    thread = Thread().say(ZE, "Ataque: Paulo, Jorge - chute do Jorge").roll(ZE, "7, 8, 1")
    thread.say("Lari", "Defesa: Rui").roll("Lari", "1, 2, 1")
    thread.publish(game.ok("read --yes", write("t.txt", thread.page())).out)
    assert "Faltam os dados do chute" in doubts(game, thread.page())
    (shot,) = read(game, thread.roll(ZE, "4").roll("Lari", "1").page(), "--yes")["proposal"]
    assert (shot["players"], shot["dice"]) == (["Jorge"], [4, 1])


@pytest.mark.parametrize(("member", "own"), [(ZE, slice(0, 3)), ("Lari", slice(3, 6))])
def test_the_program_may_roll_for_the_side_that_did_not(game, answering, member, own):
    thread = Thread().say(ZE, "Ataque: Paulo").say("Lari", "Defesa: Rui").roll(member, "5, 6, 3")
    assert "Faltam dados" in doubts(game, thread.page())
    answering("read t.txt", "1", "")
    post = game.json("post")
    assert (post["dice"][own], post["stand_in"]) == ([5, 6, 3], [])
    assert {part["source"] for part in post["dice_sources"]} == {"pasted", "random"}


def test_phrases_of_unknown_managers_ask_who_is_who(narrador, answering):
    narrador.ok("match new aurora cometa --sealed")
    thread = Thread().say("Lari", "Frase: É hoje").say(ZE, "Frase: Vai, Aurora!")
    assert "não sabe quem comanda Aurora, e há frase" in doubts(narrador, thread.page())
    answering("read t.txt", "2", "1", "")
    managers, *phrases = narrador.json("post --last 3")["posts"]
    assert managers["managers"] == {"home": ZE, "away": "Lari"}
    assert [post["phrase"] for post in phrases] == ["É hoje", "Vai, Aurora!"]


def test_the_program_may_roll_the_loose_ball_of_a_rebound(game, answering):
    game.ok("adjust --ball home --sector int-adv --next shot --reason teste")
    thread = Thread().say(ZE, "Chute: Mateus").roll(ZE, "4").roll("Lari", "5")
    assert "sobra" in doubts(game, thread.page())
    answering("read t.txt", "1", "")
    post = game.json("post")
    assert (post["outcome"], post["dice"][:2], post["dice_source"]) == ("rebound", [4, 5], "mixed")
