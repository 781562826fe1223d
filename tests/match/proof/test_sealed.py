import hashlib
import hmac
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrador.match.proof import derivation
from support import posts
from support.running import write

# `match new aurora aurora --sealed --kickoff home`, with this secret.
OPENING = Path(__file__).parents[2] / "fixtures/format-1-sealed-opening.narrador"
SECRET = "0123456789abcdef" * 4
PHRASES = ["Vai, Aurora!", "É hoje"]


def by_the_docs(number, sides=8, phrases=PHRASES):
    message = "\n".join(["narrador/1", *phrases, str(number), "0"])
    return int(hmac.new(SECRET.encode(), message.encode(), "sha256").hexdigest(), 16) % sides + 1


@pytest.fixture
def thread(narrador):
    """Goes on with a match that version 1.0 sealed, and keeps its posts as a thread."""
    shutil.copy(OPENING, "partida.narrador")

    class Thread(list):
        def post(self, *lines):
            self.extend(narrador.ok(line).out for line in lines)
            return self

        def with_phrases(self):
            return self.post(*(f"match phrase '{phrase}'" for phrase in PHRASES))

    return Thread().post("post")


@pytest.fixture
def finished(thread):
    play = "attack Paulo --against Jorge --override"
    return thread.with_phrases().post(
        play, "roll 1d20+1d8 --match partida.narrador", play, "match end"
    )


def verify(narrador, texts):
    result = narrador("verify --format json", write("t.txt", "\n".join(texts)))
    report = json.loads(result.out)
    return result.code, " ".join(report["problems"] + report["notes"])


def test_dice_are_numbered_through_the_match_and_follow_the_docs(narrador, finished):
    dice = [die for entry in narrador.json("match log")["entries"] for die in entry["dice"]]
    assert dice == [by_the_docs(number, 20 if number == 7 else 8) for number in range(1, 15)]
    assert hashlib.sha256(SECRET.encode()).hexdigest() in finished[0]
    assert [SECRET in post for post in finished] == [False] * 6 + [True]


def test_a_hash_past_the_last_whole_run_of_faces_is_skipped(monkeypatch):
    # 2**256 leaves 4 over when split in sixes, so the top four hashes must go.
    hashes = iter([2**256 - 4, 2**256 - 5])
    monkeypatch.setattr(hmac, "digest", lambda *_: next(hashes).to_bytes(32))
    assert derivation.die(SECRET, PHRASES, 1, 6) == 6


def test_the_faces_are_even():
    counts = Counter(derivation.die(SECRET, PHRASES, number, 6) for number in range(1, 6001))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # The 99.9% point of chi-squared with five degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_nothing_shows_the_secret_or_a_die_early(narrador, thread):
    thread.with_phrases()
    for line in (
        "match status",
        "match log",
        "post --last 9",
        "match end --dry-run",
        "verify partida.narrador",
        "roll --match partida.narrador --dry-run",
        "match toss --dry-run --override",
    ):
        result = narrador(f"{line} --format json")
        assert SECRET not in result.out + result.err
        assert "dice" not in json.loads(result.out)
    rehearsal = narrador.json("attack Paulo --against Jorge --dry-run")
    assert ("outcomes" in rehearsal, "dice" in rehearsal) == (True, False)
    narrador.refuses("shot Paulo --dry-run")


def test_a_corrected_order_meets_the_same_dice(narrador, thread):
    thread.with_phrases().post(
        "attack Paulo --against Jorge", "undo", "attack Mateus --against Heitor"
    )
    assert narrador.json("post")["dice"] == [by_the_docs(number) for number in range(1, 7)]
    assert verify(narrador, thread.post("match end")) == (0, "")


def test_a_last_play_that_was_undone_does_not_count(narrador, thread):
    thread.with_phrases().post(
        "attack 9 --against 3 --dice 1,2,3,4,5,6", "undo", "attack 9 --against 3", "undo"
    )
    assert verify(narrador, thread.post("match end")) == (0, "")


def test_phrases_are_fixed_by_the_first_die_even_if_it_is_undone(narrador, thread):
    thread.post("match phrase engano", "undo").with_phrases().post("attack 9 --against 3", "undo")
    assert "primeiro dado" in narrador.refuses("match phrase tarde")
    assert "não se desfazem" in narrador.refuses("undo")
    assert verify(narrador, thread.post("attack 9 --against 3", "match end")) == (0, "")


def test_a_third_phrase_is_not_said_to_change_the_verdict(narrador, thread):
    thread.with_phrases()
    assert "parcial" not in narrador.ok("match phrase c").err


def test_the_reveal_is_final(narrador, finished):
    assert "revelado" in narrador.refuses("undo")
    assert "revelado" in narrador.refuses("roll --match partida.narrador")


def test_only_a_sealed_match_takes_phrases(match):
    assert "--lacrada" in match.refuses("match phrase oi")
    assert match("verify partida.narrador").code == 1


@pytest.mark.parametrize(
    "copy",
    [
        lambda post: post,
        posts.as_copied,
        lambda post: posts.as_copied(post).replace(" ", "\xa0").replace("\n", "\r\n"),
        lambda post: posts.as_copied(post).replace(" | d", "\n| d"),
        lambda post: (
            f'{post}\nZé: dados 1 a 6, que azar!\n[quote="Narrador"]{post}[/quote]\n{post[:-25]}'
        ),
    ],
)
def test_a_thread_verifies_however_it_was_copied(narrador, finished, copy):
    assert verify(narrador, map(copy, finished))[0] == 0


def test_a_match_file_verifies_too(narrador, finished):
    report = narrador.json("verify partida.narrador")
    assert [roll["status"] for roll in report["matches"][0]["rolls"]] == ["ok"] * 3
    assert report["differences"] == []


def another_first_die(text):
    return re.sub(r"(dados 1 a 6 \| d8 = )(\d)", lambda m: m[1] + str(int(m[2]) % 8 + 1), text)


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (lambda t: map(another_first_die, t), "o dado 1 foi alterado"),
        (lambda t: [*t, another_first_die(t[3])], "de dois jeitos"),
        (lambda t: t[:4] + t[5:], "números: 7 a 8"),
        (lambda t: t[:5] + t[6:], "números: 9 a 14"),
        (lambda t: t[1:], "falta o selo"),
        (lambda t: t[:1] + t[2:], "a frase 1"),
        (lambda t: [post.replace("É hoje", "É amanhã") for post in t], "foi alterado"),
        (lambda t: [post.replace(SECRET, SECRET[::-1]) for post in t], "não bate com o selo"),
        (lambda t: [post.replace("| dados 14 |", "| dados 8 |") for post in t], "vão até o 14"),
        (
            lambda t: [post.replace("dados 1 a 6", "dados 1 a 5") for post in t],
            "cortada ou alterada",
        ),
        (lambda t: t[:-1], "falta o segredo"),
        (lambda t: ["Só conversa."], "não há linhas de prova"),
    ],
)
def test_what_fails(narrador, finished, tamper, finding):
    code, findings = verify(narrador, tamper(finished))
    assert (code, finding in findings) == (1, True), findings


def test_a_match_with_no_phrases_fails(narrador, thread):
    code, findings = verify(narrador, thread.post("attack 9 --against 3", "match end"))
    assert (code, "nenhuma frase" in findings) == (1, True)


def test_typed_dice_make_it_partial_even_if_their_post_is_hidden(narrador, thread):
    thread.with_phrases().post(
        "roll --dice 4 --match partida.narrador", "attack 9 --against 3", "match end"
    )
    assert verify(narrador, thread)[0] == verify(narrador, thread[:3] + thread[4:])[0] == 3


def test_a_template_cannot_drop_or_hide_the_proof(narrador, thread):
    write("m/attack.j2", '[spoiler="x"]nada[/spoiler]')
    thread.with_phrases().post("attack 9 --against 3 --templates m", "match end")
    code, findings = verify(narrador, map(posts.as_copied, thread))
    assert (code, "modelos próprios" in findings) == (3, True)


def test_a_phrase_is_hashed_as_the_post_shows_it(narrador, thread):
    thread.post(
        "match phrase '  Zé [b]8)  <3 «Modrić» 😀 :D'",
        "match phrase b",
        "attack 9 --against 3",
        "match end",
    )
    assert '«Zé (b)8 ) ‹3 "Modric" : D»' in thread[1]
    assert verify(narrador, map(posts.as_copied, thread))[0] == 0


@given(st.text() | st.text("8):;DP[]<>&#«» x-"))
def test_a_posted_phrase_is_left_alone_by_the_post(text):
    phrase = derivation.as_posted(text)
    assert derivation.as_posted(phrase) == phrase
    assert not posts.SMILEY.search(f"«{phrase}»")
