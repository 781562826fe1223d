"""`narrador/2` threads, as a narrator posts them and a manager copies them."""

import json
import re
import subprocess
import sys

import pytest

from narrador.match.checking import rerun
from narrador.match.proof import chain, derivation
from support import posts
from support.proofs import LINE, SECRET, forged, proof_vector
from support.running import ROOT, write
from support.threads import Thread

VECTOR = proof_vector()
TYPED_PLAY = "attack Paulo --against Rui --dice 6,5,1,2,3,1"


def run(narrador, *lines):
    return [narrador.ok(line).out for line in lines]


def verify(narrador, texts, *files):
    result = narrador("verify --format json", *files or [write("t.txt", "\n".join(texts))])
    report = json.loads(result.out)
    return result.code, " ".join(report["problems"] + report["notes"])


@pytest.fixture
def sealed(narrador, monkeypatch):
    """The posts of the docs' match."""
    monkeypatch.setattr(derivation, "new_secret", lambda: SECRET)
    write("vila.txt", "Vila\n1 GO Ari (HA 4)\n10 ME Paulo (HA 5)")
    write("morro.txt", "Morro\n1 GO Beto (HA 3)\n8 ME Rui (HA 4)")
    write("r.toml", "plays_per_half = 5")
    return run(
        narrador,
        "match new vila.txt morro.txt --sealed --kickoff home --rules r.toml "
        "--managers 'Zé 10,Lari_7'",
        "match phrase 'Vai, Aurora!'",
        "match phrase 'É hoje'",
        "attack Paulo --against Rui",
        "undo",
        "tackle Rui --against Paulo --bonus 2:chuva",
        "adjust --score 1x0 --reason teste",
        "match end",
    )


def test_the_commands_write_the_docs_vector(sealed):
    assert LINE.findall("\n".join(sealed)) == VECTOR
    for post in sealed:
        posts.check(post, "forumeiros")


def test_the_docs_checker_runs_without_our_program():
    page = (ROOT / "docs/proof.md").read_text(encoding="utf-8")
    script = page.partition("```python")[2].partition("```")[0]
    lines = "\n".join([*VECTOR[:-1], VECTOR[-1].replace("1x0", "2x0")]).encode()
    done = subprocess.run([sys.executable, "-I", "-c", script], input=lines, capture_output=True)
    assert done.stdout.split() == [b"True"] * 7 + [b"False"]


def test_the_report_lists_where_the_narrator_had_a_hand(narrador):
    run(
        narrador,
        "match new aurora cometa --proof --kickoff home",
        TYPED_PLAY,
        "undo",
        f"{TYPED_PLAY} --bonus 2",
        "shot Mateus --dice 7,2 --override",
        "attack Jorge --against Rui --amend 4",
        "roll 1d8 --match partida.narrador",
        "adjust --score 5x0 --reason teste",
    )
    report = json.loads(narrador("verify partida.narrador --format json").out)
    found = [(hand["entry"], hand["kind"]) for hand in report["matches"][0]["interventions"]]
    assert found == [
        *[(3, "undo"), (4, "bonus"), (5, "override")],
        *[(6, "amend"), (7, "roll"), (8, "adjust")],
    ]
    assert report["verdict"] == "partial"


OTHER_MATCH = forged(line.replace("a8ae6e6e nº", "0badcafe nº") for line in VECTOR)


@pytest.mark.parametrize(
    "copy",
    [
        posts.as_copied,
        lambda post: posts.as_copied(post).replace(" ", "\xa0").replace("\n", "\r\n"),
        lambda post: "> " + posts.as_copied(post).replace(" | ", "\n> | "),
        lambda post: f'{post}\nZé: que azar!\n[quote="Narrador"]{post}[/quote]\n{post[:-25]}',
        lambda post: f"Prova narrador/2 a8ae6e6e nº 99 | kkk\n{post}",
        lambda post: f"Prova narrador/2 a8ae6e6e nº 4 | kkk\n{post}",
        lambda post: f"Prova narrador/1 a8ae6e6e nº 99 | kkk\n{post}",
        lambda post: f"{post}\n{OTHER_MATCH[0]}\n{OTHER_MATCH[3]}\n{OTHER_MATCH[-1]}",
        lambda post: f"{post}\nProva narrador/1 0badcafe nº 7 | anula o registro 6.",
        lambda post: post.replace("-", "-\n"),
    ],
)
def test_an_honest_thread_verifies(narrador, sealed, copy):
    assert verify(narrador, map(copy, sealed))[0] == 0


def changed(old, new):
    return [line.replace(old, new) for line in VECTOR]


@pytest.mark.parametrize(
    ("lines", "finding"),
    [
        (VECTOR[1:], "falta o registro 1"),
        (VECTOR[:4] + VECTOR[5:], "falta o registro 5"),
        (VECTOR[:6] + VECTOR[7:], "falta o registro 7"),
        (VECTOR[:-1], "falta o segredo"),
        ([*VECTOR[:2], VECTOR[3], VECTOR[2], *VECTOR[4:]], "registro 3 está fora de ordem"),
        (changed("8 a 18", "8 a 17"), "registro 6 foi alterado"),
        ([*VECTOR, VECTOR[5].replace("8 a 18", "8 a 17")], "6 aparece de dois jeitos"),
        (forged(changed("8 a 18", "8 a 17")), "registro 6 não confere"),
        (forged(VECTOR[:6] + VECTOR[7:]), "placar 0x0"),
        (forged(VECTOR[:4] + VECTOR[5:]), "registro 5 usa de novo o dado 1"),
        (forged([*VECTOR[:2], VECTOR[3], VECTOR[2], *VECTOR[4:]]), "4 é uma frase depois"),
        (forged(changed("dados 2 1 5", "dados 1 2 5")), "dado 1 foi alterado: o registro 4"),
        (forged(changed("lacre 1 a 6", "lacre 7 a 12")), "registro 4 não confere"),
        (forged(changed("c38920686f6a65", "6f69")), "foi alterado"),
        (forged(changed(SECRET, SECRET[::-1])), "8 não revela um segredo que bata"),
        (forged(changed("contra 8", "contra 1")), "registro 4"),
        (forged(changed("contra 8", "contra 77")), "registro 4 traz uma ordem que não existe"),
        (forged(changed("jogadas 5", "jogadas sim")), "registro 1 não é uma abertura"),
        (forged([VECTOR[0], *VECTOR[5:]]), "nenhuma frase"),
        (forged([*VECTOR[:3], VECTOR[6].replace("ajuste", "restaurada | ajuste")]), "registro 4"),
    ],
)
def test_a_dishonest_thread_fails_and_names_the_entry(narrador, lines, finding):
    code, findings = verify(narrador, lines)
    assert (code, finding in findings) == (1, True), findings
    if lines != VECTOR[:-1]:
        assert "Não dá para restaurar" in narrador.refuses("match restore t.txt")


def test_a_line_of_other_rules_accuses_nobody(narrador, monkeypatch):
    monkeypatch.setattr(chain, "RULES_VERSION", 2)
    assert verify(narrador, VECTOR)[0] == 0
    code, findings = verify(narrador, forged(changed("8 a 18", "8 a 11")))
    assert (code, "regras r1" in findings) == (3, True)


def test_a_third_phrase_is_taken_with_a_warning_and_leaves_a_doubt(narrador):
    thread = run(narrador, "match new aurora cometa --sealed", "match phrase a", "match phrase b")
    third = narrador.ok("match phrase c")
    assert "3ª frase" in third.err
    code, findings = verify(
        narrador, [*thread, third.out, *run(narrador, "match toss", "match end")]
    )
    assert (code, "houve 3 frases" in findings) == (3, True)


def test_names_that_a_forum_would_rewrite_come_back_whole(narrador):
    write("a.txt", "Os xD & Cia.\n7 ME Modrić d'Ávila (HA 5)\nAT Sem Número (HA 4)")
    managers = "--managers 'www.x.com/=D,^_^ 8)'"
    post = run(narrador, f"match new a.txt a.txt --proof --kickoff away {managers}")[0]
    assert not re.search(r"[^\w ,|%/+-]|xD", LINE.search(post)[0][:-1])
    narrador.ok("match restore --match b", write("t.txt", posts.as_copied(post)))
    was, restored = (narrador.json(f"match status {which}") for which in ("", "--match b"))
    assert [restored[key] for key in ("home", "away", "turn")] == [
        was[key] for key in ("home", "away", "turn")
    ]


def test_a_restored_match_goes_on_with_other_dice(narrador, sealed):
    thread = sealed[:6]
    thread += run(narrador, "match restore --match b " + write("t.txt", "\n".join(thread)))
    assert "outros dados" in thread[-1]
    assert "não se desfaz" in narrador.refuses("undo --match b")
    thread += run(
        narrador,
        "attack Paulo --against Rui --amend 6 --match b",
        "attack Rui --against Paulo --override --match b",
        "match end --match b",
    )
    assert ("do programa" in thread[-2], "segredo" in thread[-1]) == (True, False)
    code, findings = verify(narrador, thread)
    assert (code, "foi restaurada" in findings) == (3, True)


def test_what_cannot_be_restored(narrador):
    old = "Prova narrador/1 0badcafe nº 7 | anula o registro 6."
    assert "narrador/1" in narrador.refuses("match restore", write("t.txt", old))
    assert "--prova" in narrador.refuses("match restore", write("t.txt", "Só conversa."))
    both = write("t.txt", "\n".join(VECTOR + OTHER_MATCH))
    assert "mais de uma partida" in narrador.refuses("match restore", both)
    assert narrador("verify t.txt").code == 0
    narrador.ok("match restore --dry-run", write("t.txt", "\n".join(VECTOR)))
    narrador.ok("match restore t.txt")
    assert "já existe" in narrador.refuses("match restore t.txt")


def test_a_match_past_the_limit_is_refused(narrador):
    roll = "Prova narrador/2 a8ae6e6e nº 1 | rolagem 1d8 | dados 4 digitados | total 4 | r1-0."
    lines = forged([VECTOR[0], *[roll] * rerun.MAX_STORED])
    assert "limite" in narrador.refuses("verify", write("t.txt", "\n".join(lines)))


def on_the_forum(narrador, attack="6, 5, 1", defense="2, 3, 1"):
    opening, play, end = run(
        narrador, "match new aurora cometa --proof --kickoff home", TYPED_PLAY, "match end"
    )
    return Thread().publish(opening).roll("Zé", attack).roll("Lari", defense).publish(play), end


def test_saved_pages_confirm_typed_dice_in_any_order_of_pages(narrador):
    thread, end = on_the_forum(narrador)
    pages = write("2.html", thread.publish(end).page(3)), write("1.html", thread.page(0, 4))
    result = narrador("verify --format text", *pages)
    assert (result.code, "são os que Narrador postou: registro 2" in result.out) == (3, True)
    assert narrador.json("match restore --match b", *pages)["last_posted"] == 3
    assert "sem misturar" in narrador.refuses("verify 1.html", write("t.txt", "oi"))


@pytest.mark.parametrize(
    ("attack", "code", "finding"),
    [("6, 4, 1", 1, "registro 2 usa os dados 6 5 1 2 3 1"), ("1, 5, 6", 3, "em outra ordem")],
)
def test_saved_pages_show_dice_that_were_typed_otherwise(narrador, attack, code, finding):
    thread, end = on_the_forum(narrador, attack)
    found, findings = verify(narrador, (), write("p.html", thread.publish(end).page()))
    assert (found, finding in findings) == (code, True), findings


def test_on_saved_pages_only_the_narrators_own_words_count(narrador):
    false = forged(changed("8 a 18", "8 a 17"))[5]
    thread = Thread()
    for line in VECTOR:
        thread.say("Narrador", line, edited_after=5 if line is VECTOR[3] else None)
    thread.say("Zé", false).say("Narrador", "", markup=f"<blockquote>{false}</blockquote>Não.")
    result = narrador("verify --format text", write("p.html", thread.page()))
    assert "Problema" not in result.out
    assert "não é o narrador: Zé" in result.out
    assert "Registro 4 · o post foi editado" in result.out


def test_a_walkover_needs_no_phrase_and_cannot_hide_a_longer_match(narrador):
    thread = run(narrador, "match new aurora cometa --sealed", "match walkover home")
    assert verify(narrador, thread) == (0, "")
    code, findings = verify(narrador, [*VECTOR[1:], *thread])
    assert (code, "a8ae6e6e, está sem a abertura" in findings) == (3, True)


def test_a_quoted_line_is_no_order(narrador):
    run(narrador, "match new aurora cometa --proof --kickoff home --managers Zé,Lari")
    line = VECTOR[3].replace("casa 10", "casa 9 7")
    write("t.txt", f"Zé: Ataque: Paulo\n{line}\n'D8' : 6, 5, 1\nLari: Defesa: Rui\n'D8' : 2, 3, 1")
    (step,) = narrador.json("read t.txt")["proposal"]
    assert "ataque Paulo --contra Rui " in step["line"]


def test_threads_that_were_posted_keep_verifying(narrador):
    """Never regenerate the file. If a fix to a rule fails this, raise `chain.RULES_VERSION`."""
    code, findings = verify(narrador, (), ROOT / "tests/fixtures/proof-2.txt")
    assert code == (0 if chain.RULES_VERSION == 1 else 3), findings
