"""`read` as a narrator uses it."""

import io
import json
import random
import shutil
import sys
from pathlib import Path

import pyperclip
import pytest

from narrador.cli.console import terminal
from narrador.rules.choices import choices
from support import posts
from support.matches import opened
from support.running import process, write
from support.threads import Thread, rolled

FILE = Path("partida.narrador")
NICKS = {"home": "[BR] Zé 10", "away": "Lari"}
ORDERS = (
    f"{NICKS['home']}: Sai Jorge, entra Fabinho\nAtaque: Paulo, Fabinho\n"
    f"Narrador: {rolled(NICKS['home'], '5, 6, 3')}\nLari: Defesa: Rui\n"
    f"Narrador: {rolled('Lari', '4, 2, 7')}"
)
SAID = {"advance": "avançar", "carry": "conduzir", "shot": "chute", "cross": "cruzamento"}
SAID |= {"hold": "segurar", "back": "recuar"}


@pytest.fixture
def game(narrador):
    narrador.ok(
        "match new aurora cometa --kickoff home --roller Narrador --managers",
        ",".join(NICKS.values()),
    )
    return narrador


def entries(game):
    return [entry["kind"] for entry in game.json("match log")["entries"]]


def next_turn(chance, thread):
    """Posts one turn's orders and dice, and gives the commands that the narrator would type."""
    now = opened(FILE).game
    legal, commands = choices(now), []

    def pick(side):
        players = chance.sample(side.players, min(len(side.players), side.most, 2))
        return [now.player(side.side, index).sheet.name for index in players]

    for side in (legal.attack, legal.defense):
        if "bonus" in side.special_moves:
            thread.say(NICKS[side.side], "ME: bônus")
            commands.append(f"spend {side.side} bonus")
    attack, defense = pick(legal.attack), pick(legal.defense)
    is_shot = legal.owed in ("shot", "penalty")
    intent = chance.choice([*legal.intents, "advance", "carry"])
    told = f" - {SAID[intent]}" if legal.owed == "play" else ""
    dice = [[chance.randint(1, 8) for _ in range(1 if is_shot else 3)] for _ in range(2)]
    orders = [
        (
            legal.attack.side,
            f"{'Chute' if is_shot else 'Ataque'}: {' e '.join(attack)}{told}",
            dice[0],
        )
    ]
    orders += [
        (legal.defense.side, "pega essa!" if is_shot else f"Defesa: {' e '.join(defense)}", dice[1])
    ]
    for side, text, faces in chance.sample(orders, 2):
        thread.say(NICKS[side], text).roll(NICKS[side], ", ".join(map(str, faces)))
        if chance.random() < 0.2:
            thread.say("Tonico Bala", "eu ia de Mateus e Gilmar, chutando")
    extra = [] if legal.owed == "play" else [chance.randint(1, 8)] * (not is_shot) + [8, 1]
    if extra:
        thread.roll("Narrador", ", ".join(map(str, extra)))
    sides = f"{','.join(attack)} --against {','.join(defense)}"
    action = {"play": f"attack {sides} --intent {intent}", "cross": f"cross {sides}"}
    faces = ",".join(map(str, dice[0] + dice[1] + extra))
    return [*commands, f"{action.get(legal.owed, f'shot {attack[0]}')} --dice {faces}"]


@pytest.mark.parametrize(
    ("form", "tail", "shows_our_posts"),
    [
        ("copied", 0, True),
        ("page", -12, True),
        ("typed", 0, True),
        ("copied", -11, False),
        ("typed", 0, False),
    ],
)
def test_a_whole_match_read_from_a_growing_thread_equals_the_one_typed(
    narrador, form, tail, shows_our_posts
):
    chance, thread = random.Random(f"{form}{tail}"), Thread()
    opening = "match new aurora cometa --kickoff home --roller Narrador"
    opening += f" --managers '{','.join(NICKS.values())}'"
    thread.publish(narrador.ok(opening).out)
    narrador.ok(f"{opening} --match typed.narrador")
    for number in range(16):
        for command in next_turn(chance, thread):
            narrador.ok(f"{command} --match typed.narrador")
        post = narrador.ok("read --yes", write("t.txt", getattr(thread, form)(tail))).out
        assert opened(FILE).game == opened(Path("typed.narrador")).game
        narrador.refuses("read t.txt --yes")
        if shows_our_posts:
            thread.publish(post)
        if number == 8:
            thread.publish(narrador.ok("match halftime").out)
            narrador.ok("match halftime --match typed.narrador")
    assert narrador.status()["half"] == 2


def test_without_yes_it_only_proposes(game):
    shown = game.ok("read", write("t.txt", ORDERS)).out
    assert "Ataque: «Paulo: principal», «Fabinho: apoio»" in shown
    assert entries(game) == ["opening"]
    for step in game.json("read t.txt")["proposal"]:
        game.ok(step["line"].removeprefix("narrador "))
    assert entries(game) == ["opening", "sub", "attack"]


def test_several_steps_make_one_post_with_the_usual_options(game):
    post = game.ok(
        "read --yes --say Olé! --forum phpbb --output post.txt", write("t.txt", ORDERS)
    ).out
    posts.check(post, "phpbb")
    assert post.index("entra Fabinho") < post.index("Olé!") < post.index("Ataque 16 x defesa 11")
    assert Path("post.txt").read_text(encoding="utf-8") == post


def test_only_the_end_of_that_post_says_what_comes_next_and_it_is_reprinted_whole(game):
    post = game.ok("read --yes", write("t.txt", ORDERS)).out
    assert post.count("A seguir:") == 1
    assert game.ok("post").out == post


def test_they_are_stored_whole_or_not_at_all(game):
    write("m/attack.j2", "{{ 1 / 0 }}")
    game.refuses("read --yes --templates m", write("t.txt", ORDERS))
    assert "ENSAIO" in game.ok("read t.txt --yes --dry-run").out
    assert entries(game) == ["opening"]
    assert [entry["entry"] for entry in game.json("read t.txt --yes")["entries"]] == [2, 3]


def test_standard_input(game):
    done = process("read - --format json", input=ORDERS.encode("cp1252"))
    assert [step["command"] for step in json.loads(done.stdout)["proposal"]] == ["sub", "attack"]


def test_a_sealed_match_rolls_its_own_dice(narrador):
    narrador.ok("match new aurora cometa --kickoff home --sealed")
    played = narrador.json("read --yes", write("t.txt", "Ataque: Paulo\nDefesa: Rui"))["entries"]
    assert (played[0]["dice_source"], len(played[0]["proof"])) == ("sealed", 1)


@pytest.fixture
def at_a_terminal(game, monkeypatch):
    """Runs `read` on the clipboard, with these lines typed at a terminal."""
    clipboard = [""]
    monkeypatch.setattr(terminal, "is_watched", lambda _stream: True)
    monkeypatch.setattr(pyperclip, "paste", lambda: clipboard[-1])
    monkeypatch.setattr(pyperclip, "copy", clipboard.append)

    def run(copied, *typed):
        clipboard.append(copied)
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return game("ler"), clipboard[-1]

    return run


def test_enter_records_and_copies_the_post(game, at_a_terminal):
    result, clipboard = at_a_terminal(ORDERS, "")
    assert "Ataque: ★Paulo, +Fabinho" in result.err
    assert "Ataque 16 x defesa 11" in clipboard
    assert entries(game) == ["opening", "sub", "attack"]


@pytest.mark.parametrize("typed", [["n"], [], ["x", "não"], ["?", "n"]])
def test_leaving_records_nothing(game, at_a_terminal, typed):
    result, clipboard = at_a_terminal(ORDERS, *typed)
    assert (result.code, clipboard, entries(game)) == (0, ORDERS, ["opening"])


def test_a_doubt_takes_a_number_and_never_a_stray_enter(game, at_a_terminal):
    at_a_terminal("Mateus chuta ou conduz\nDefesa: Rui", "", "9", "2", "")
    assert game.json("post")["intent"] == "carry"


def test_every_part_can_be_changed(game, at_a_terminal):
    typed = [
        "1",
        "Zico",
        "mateus quinho",
        "2",
        "10",
        "3",
        "4",
        "4",
        "9",
        "1 2 3 4 5 6",
        "5",
        "-",
        "Sai Rui, entra Yuri",
        "",
    ]
    at_a_terminal(ORDERS, *typed)
    sub, play = game.json("post --last 2")["posts"]
    assert (sub["team"], sub["entering"]["name"], sub["entry"]) == ("Cometa", "Yuri", 2)
    assert (play["attack"]["players"], play["defense"]["players"]) == (
        ["Mateus", "Quinho"],
        ["Caio"],
    )
    assert (play["intent"], play["dice"], play["dice_source"]) == (
        "hold",
        [1, 2, 3, 4, 5, 6],
        "mixed",
    )


def test_a_missing_order_offers_a_post(game, at_a_terminal):
    assert "falta a sua ordem de defesa" in at_a_terminal("Ataque: Paulo", "1")[1]
    assert entries(game) == ["opening"]


def test_the_narrator_may_let_a_refused_order_through(game, at_a_terminal):
    at_a_terminal("Ataque: 2, 3, 4, 5, 6\nDefesa: Rui", "1", "")
    assert "o máximo é 4" in game.json("post")["overridden"][0]


def test_a_proposal_for_an_older_state_is_not_recorded(game, at_a_terminal, monkeypatch):
    def meanwhile(_prompt):
        process("attack Mateus --against Caio")
        return ""

    monkeypatch.setattr(terminal, "ask", meanwhile)
    assert "A partida mudou" in at_a_terminal(ORDERS)[0].err
    assert entries(game) == ["opening", "attack"]


def test_nor_is_one_for_another_copy_of_the_file(game, at_a_terminal, monkeypatch):
    shutil.copy("partida.narrador", "copy.narrador")
    game.ok("attack Mateus --against Caio --dice 5,6,3,4,2,7")
    game.ok("attack Mateus --against Caio --dice 5,6,3,4,2,7 --intent hold --match copy.narrador")

    def meanwhile(_prompt):
        shutil.copy("copy.narrador", "partida.narrador")
        return ""

    monkeypatch.setattr(terminal, "ask", meanwhile)
    assert "A partida mudou" in at_a_terminal(ORDERS)[0].err
    assert entries(game) == ["opening", "attack"]


def test_an_empty_clipboard(at_a_terminal):
    result, _ = at_a_terminal("")
    assert (result.code, "não tem texto" in result.err) == (2, True)


def test_a_doubt_is_put_to_the_managers_and_their_answer_completes_the_play(
    narrador, at_a_terminal
):
    narrador.ok("match managers Zé Lari")
    narrador.ok("adjust --next shot --reason teste")
    # Force 3 against 6 is a rebound, and nobody has rolled for it.
    thread = Thread().say("Zé", "Mateus chuta").roll("Zé", "5").roll("Lari", "6")
    post = at_a_terminal(thread.copied(), "3")[1]
    assert "O lance ainda não saiu.[/b] Falta" in post
    assert entries(narrador)[-1] == "adjust"
    thread.publish(post).roll("Zé", "7").roll("Lari", "2")
    at_a_terminal(thread.copied(), "")
    assert narrador.json("post")["dice"] == [5, 6, 7, 2]


def test_a_refused_order_is_put_to_its_manager_and_his_next_one_counts(narrador, at_a_terminal):
    narrador.ok("match managers Zé Lari")
    thread = Thread().say("Zé", "Ataque: 2, 3, 4, 5, 6").say("Lari", "Defesa: Rui")
    post = at_a_terminal(thread.copied(), "3")[1]
    assert "o máximo é 4" in post
    at_a_terminal(thread.publish(post).say("Zé", "Ataque: Paulo").copied(), "")
    assert narrador.json("post")["attack"]["players"] == ["Paulo"]
