import re
from random import Random

import pytest

from narrador.rules import orders as o
from narrador.rules.field import Ball, Sector, Side
from narrador.templates import teller
from narrador.templates.commentary import script, voice
from support import random_orders
from support.running import SAMPLES, write

WIN, LOSS = "--dice 6,5,1,2,3,1", "--dice 2,3,1,7,5,1"
PAULO, RUI = o.Named((7,)), o.Named((6,))
FRESH = ((Side.HOME, 7, 10), (Side.AWAY, 6, 10))


def sentences(text):
    return re.split(r"(?<=[.!?]) ", text)


def told(match, line):
    return match.json(line)["narration"]


def score(match, side, shooter):
    match.ok(f"adjust --ball {side} --sector int-adv --next shot --reason teste")
    return told(match, f"shot {shooter} --dice 6,1")


@pytest.mark.parametrize(
    "dice",
    [
        (6, 5, 1, 2, 3, 1),
        (2, 3, 1, 7, 5, 1),
        (1, 1, 1, 2, 3, 1),
        (8, 8, 1, 2, 3, 1),
        (2, 3, 1, 7, 5, 8),
    ],
    ids=["won", "steal", "counterattack", "offside", "foul"],
)
def test_forty_plays_that_end_alike_are_never_told_alike(dice):
    match, said = random_orders.new_match(fouls="auto"), []
    for _ in range(40):
        match.play(o.AdjustOrder(pcs=FRESH, ball=Ball(Side.HOME, Sector.MC_ADV)))
        entry = random_orders.play(match, o.PlayOrder(PAULO, RUI), dice)
        said.append(sentences(teller.document(entry)["narration"]))
    assert len({post[-1] for post in said}) == 40
    everything = [sentence for post in said for sentence in post]
    assert len(set(everything)) == len(everything)


# What a sentence may say only of these outcomes.
CLAIMS = {
    r"[!.] gol de\b|estufa|golaço|no fundo d[oa]": {"goal"},
    r"impedi|banheira|bandeir(a|inha) ": {"offside"},
    r"escanteio|linha de fundo": {"corner"},
    r"\bfalta\b|\bpênalti": {"foul"},
    r"contra-ataque|contragolpe": {"counterattack"},
    r"cartão": set(),
}


@pytest.mark.parametrize("seed", range(5))
def test_whole_matches_say_only_what_happened(seed):
    random, match = Random(seed), random_orders.new_match(plays_per_half=30)
    for _ in range(120):
        order = random_orders.action(random, match.game)
        document = teller.document(random_orders.play(match, order, random_orders.faces(random)))
        text = document["narration"]
        assert len(sentences(text)) >= 2
        assert not set(text) & set("{}<>|")
        for claim, outcomes in CLAIMS.items():
            assert document["outcome"] in outcomes or not re.search(claim, text.lower()), text


def test_it_knows_the_score_a_second_goal_and_a_comeback(match):
    assert re.search("aberto o placar|primeiro gol|tira o zero", score(match, "away", "Gilmar"))
    assert re.search("igual|empat", score(match, "home", "Mateus"))
    assert "virada de Aurora, com o segundo gol de Mateus" in score(match, "home", "Mateus")
    assert re.search("terceiro|Três vezes", score(match, "home", "Mateus"))


def test_no_comeback_is_claimed_for_a_side_that_never_trailed(match):
    texts = [score(match, side, 9) for side in ("home", "away", "home")]
    assert not re.search("vir(ada|ou)", " ".join(texts).lower())


def test_it_knows_a_run_of_steals_a_tired_star_and_the_clock(narrador):
    narrador.ok(
        "match new aurora cometa --kickoff home --rules", write("r.toml", "plays_per_half = 3")
    )
    pairs = ["Paulo --against Rui", "Rui --against Paulo", "Paulo --against Rui"]
    assert "terceira" in [told(narrador, f"attack {pair} {LOSS}") for pair in pairs][-1]
    narrador.ok("adjust --ball home --sector mc-adv --pc Mateus=2 --reason teste")
    assert re.search("craque|talento|Mesmo cansado", told(narrador, f"attack 9 --against 8 {WIN}"))
    narrador.ok("adjust --ball home --sector mc --reason teste")
    assert re.search(
        "acréscimos|descontos|regulamentar", told(narrador, f"attack 10 --against 10 {WIN}")
    )


def test_the_commentary_is_the_first_italics_and_the_same_on_a_reprint(match):
    post = match.ok(f"attack Paulo --against Rui {WIN}").out
    match.ok(f"attack Paulo --against Rui {WIN}")
    assert re.search(r"\[i\](.*?)\[/i\]", post)[1] == match.json("post --entry 2")["narration"]


@pytest.mark.parametrize(
    ("style", "phrase"),
    [
        ("bicicleta", "de bicicleta"),
        ("de bicicleta", "de bicicleta"),
        ("Voleio", "de voleio"),
        ("um toque sutil", "com um toque sutil"),
        ("no ângulo", "no ângulo"),
        ("Chapéu e bomba", "(Chapéu e bomba)"),
    ],
)
def test_a_style_follows_the_verb(narrador, style, phrase):
    assert voice.styled(style) == phrase
    assert (
        f" {phrase}..." in narrador.json(f"shot 9 {SAMPLES} --dice 6,3 --style", style)["narration"]
    )


def test_a_narrator_adds_lines_which_come_first_and_are_not_repeated(match):
    write("m/narracao-extra.txt", "[Desfecho Jogada Vence]\r\nOlé de {a} [b]em {d}!\r\n", "cp1252")
    posts = [match.ok(f"attack 10 --against 8 {WIN} --templates m").out for _ in range(2)]
    assert ["Olé de Paulo (b)em Rui!" in post for post in posts] == [True, False]


def test_a_narrator_replaces_the_lines_and_ours_fill_the_gaps(match):
    write("m/narracao.txt", "[desfecho jogada vence]\n<Passou|Foi>!")
    texts = [
        told(match, f"attack 10 --against 8 {WIN} --intent hold --templates m") for _ in range(3)
    ]
    assert {sentences(text)[-1] for text in texts} == {"Passou!", "Foi!"}
    assert all(len(sentences(text)) == 2 for text in texts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nada\nSem título!", "precisa de um título"),
        ("[desfecho jogda]\nOi", "jogada"),
        ("[desfecho jogada]\n{atacante} passa", "lacuna"),
        ("[desfecho jogada]\n{a passa", "sobrou um {"),
        ("[desfecho jogada]\n" + "<a|b>" * 7, "variantes"),
    ],
)
def test_a_bad_line_is_named(match, text, cause):
    write("m/narracao-extra.txt", text)
    message = match.refuses(f"attack 10 --against 8 {WIN} --templates m")
    assert "narracao-extra.txt, linha 2" in message
    assert cause in message


def test_our_own_lines_pass_the_same_check_and_fit_an_old_forum(match):
    match.ok("templates m")
    match.ok(f"attack 10 --against 8 {WIN} --templates m")
    used = {word for line in script.built_in().lines for word in line.conditions}
    assert used <= script.conditions()
    script.BUILT_IN.read_text(encoding="utf-8").encode("cp1252")
