"""What a topic shows its players, and what its other members post, against the proof lines."""

import gzip
import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest

from narrador.cli.console import terminal
from narrador.match.checking import audit
from narrador.match.proof import derivation
from narrador.templates import shown
from support import posts
from support.matches import opened
from support.proofs import LINE, SECRET, Topic, as_html, forged, proof_vector
from support.running import ROOT, write
from support.threads import rolled

FORUMS = ("forumeiros", "phpbb")
FORMS = ("page", "copy", "bare_copy", "bbcode")
NEW = "match new aurora cometa --kickoff home --managers Zé,Lari"
PHRASES = [
    ("Zé", "Frase: Vai, Aurora!"),
    ("Lari", "Boa sorte!\nfrase: É hoje"),
    "match phrase 'Vai, Aurora!'",
    "match phrase 'É hoje'",
]
ORDERS = [("Zé", "Ataque: Paulo, Jorge"), ("Lari", "Defesa: Rui")]
# With the docs' secret and phrases, dice 1 to 6 are 2, 1, 5 and 5, 7, 3: 4 + 1 + 3 against 5 + 12.
PLAY = "attack Paulo Jorge --against Rui"
SEALED = [f"{NEW} --sealed", *PHRASES, *ORDERS, PLAY, "match end"]
FAKE_MATCH = forged(
    [
        proof_vector()[0].replace("a8ae6e6e nº", "0badcafe nº").partition(" | selo")[0] + " | r1-",
        "Prova narrador/2 0badcafe nº 2 | fim WO fora | placar 0x3 | r1-",
    ]
)
OLD_SEAL = derivation.seal_of("f" * 64)
OLD_MATCH = [
    f"Prova narrador/1 {OLD_SEAL[:8]} nº 1 | selo {OLD_SEAL}.",
    f"Prova narrador/1 {OLD_SEAL[:8]} nº 2 | segredo {'f' * 64} | dados 0 | digitados 0 "
    "| frases 0.",
]


@pytest.fixture
def play(narrador, monkeypatch):
    """A step is a command, whose post the narrator publishes, or a member's post."""
    monkeypatch.setattr(derivation, "new_secret", lambda: SECRET)

    def topic(steps, forum="forumeiros"):
        def post(step):
            return "Narrador", narrador.ok(f"{step} --forum {forum}").out

        return Topic((post(step) if isinstance(step, str) else step for step in steps), forum)

    return topic


@pytest.fixture
def verify(narrador):
    def report(topic, form="page", options=""):
        result = narrador(f"verify --format json {options}", write("t", getattr(topic, form)()))
        found = json.loads(result.out)
        said = " ".join(found["problems"] + found["notes"])
        return {**found, **(found["matches"] or [{}])[0], "code": result.code, "said": said}

    return report


def hands(report):
    return [(hand["entry"], hand["kind"]) for hand in report["interventions"]]


def chained(topic, last, *bodies):
    """The lines that anyone can compute to follow entry `last`."""
    lines = LINE.findall(topic.bbcode())[:last]
    more = [f"{lines[0].partition(' | ')[0]} | {body} | r1-" for body in bodies]
    return "\n".join(forged(lines + more)[last:])


@pytest.mark.parametrize("forum", FORUMS)
def test_an_honest_topic_verifies_in_every_form(play, verify, forum):
    topic = play(SEALED, forum)
    for form in FORMS:
        report = verify(topic, form)
        proved, unproved, _ = report["conclusion"]
        assert (report["code"], report["said"]) == (0, "")
        assert ("Aurora 0 x 0 Cometa" in proved, "espiou" in unproved) == (True, True)
        assert "as frases são" in (proved if form == "page" else unproved)


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Aurora 0 x 0 Cometa", "Aurora 1 x 0 Cometa"),
        ("Aurora 0 x 0 Cometa", "Cometa 0 x 0 Aurora"),
        ("Ataque 8 x defesa 17, diferença de 9", "Ataque 18 x defesa 17"),
        ("2 + 1 (dados)", "2 + 1 (dados) + 9 (bônus)"),
        ("2, 1, 5, 5, 7, 3", "8, 1, 5, 5, 7, 3"),
        ("2, 1, 5, 5, 7, 3", "2, 1, 5, 5, 7"),
        ("Dados lacrados da partida", "Dados copiados da rolagem do fórum"),
        ("ROUBADA DE BOLA DE 3º GRAU!", "O ATAQUE PASSA!"),
        ("Cometa, n", "Aurora, n"),
    ],
)
def test_a_post_that_belies_its_line_fails_and_is_named(narrador, play, verify, forum, true, false):
    topic = play([*SEALED[:-2], f"{PLAY} --say Olha!", "match end"], forum)
    topic = topic.replacing(topic.place_of(4), true, false)
    for form in FORMS:
        report = verify(topic, form)
        assert report["code"] == 1
        assert re.match(
            rf"o post do registro 4 .*{re.escape(false)}.*{re.escape(true)}", report["said"]
        )
    assert "--sim" in narrador.refuses("match restore t --match b")


def test_prose_and_closed_spoilers_are_free(play, verify):
    prose = (
        "GOOOL! Paulo marca!\nQuase. Aurora 5 x 0 Cometa\nAtaque 99 x defesa 1.\nForça: 9 (dado)"
    )
    topic = play([*SEALED[:-2], f"{PLAY} --say '{prose}' --bonus '1:chuva de 5 mm'", "match end"])
    closed = Topic((author, posts.as_copied(post)) for author, post in topic.posts)
    assert {verify(t, form)["code"] for t in (topic, closed) for form in FORMS} == {0}


def test_a_false_result_cannot_pass_for_prose(play, verify):
    prose = "O ATAQUE PASSA!\nAtaque 18 x defesa 17."
    report = verify(play([*SEALED[:-2], f"{PLAY} --say '{prose}'", "match end"]))
    assert (report["code"], "Ataque 18 x defesa 17" in report["said"]) == (3, True)


def test_a_second_post_of_an_entry_is_read_too(play, verify):
    topic = play(SEALED)
    lie = topic.posts[-1][1].replace("0 x 0", "2 x 0")
    assert verify(topic.adding(99, ("Narrador", lie)))["code"] == 1
    assert verify(topic.adding(99, ("Narrador", LINE.sub("", lie))))["code"] == 3
    assert verify(topic.adding(99, ("Zé", lie)))["code"] == 0


@pytest.mark.parametrize("template", ["", "Deu {{ attack.total }} a {{ defense.total }}."])
def test_own_templates_that_hide_the_figures_leave_it_partial(play, verify, template):
    write("m/attack.j2", template)
    topic = play([*SEALED[:-2], f"{PLAY} --templates m", "match end"])
    for form in FORMS:
        report = verify(topic, form)
        assert (report["code"], "registro 4. O narrador usa modelos" in report["said"]) == (3, True)


WHOLE_MATCH = [
    f"{NEW} --sealed --rules r.toml",
    *PHRASES,
    *ORDERS,
    PLAY,
    "attack Paulo Jorge --against Rui --intent carry --amend 4",
    "post --entry 4",
    "sub aurora Paulo Fabinho",
    "roll '4d6kh3 + 1' --match partida.narrador",
    "undo",
    "auto --until end",
]
_PROSE_AND_TAGS = re.compile(r"\[i\].*?\[/i\]|\[[^\]]*\]|Prova narrador.*")


@pytest.mark.parametrize("seed", range(4))
def test_any_one_figure_that_is_changed_is_caught(play, verify, seed):
    write("r.toml", "plays_per_half = 3")
    topic, random = play(WHOLE_MATCH, FORUMS[seed % 2]), Random(seed)
    assert [verify(topic, form)["code"] for form in FORMS] == [0] * 4
    for _ in range(12):
        place = topic.place_of(random.randint(1, 12))
        post = topic.posts[place][1]
        visible = _PROSE_AND_TAGS.sub(lambda found: " " * len(found[0]), post)
        figure = random.choice(list(re.finditer(r"\d+", visible)))
        lie = f"{post[: figure.start()]}{int(figure[0]) + 1}{post[figure.end() :]}"
        report = verify(topic.replacing(place, post, lie), random.choice(FORMS))
        assert report["code"] == 1, lie[max(0, figure.start() - 80) : figure.end()]


def meddling(topic, random):
    last = random.randint(1, 5)
    return random.choice(
        [
            chained(topic, last, "restaurada | placar 0x0"),
            chained(topic, last, "restaurada | placar 0x0", "fim WO fora | placar 0x3"),
            chained(topic, last, "ajuste, gols fora 7 | placar 0x7"),
            "\n".join(FAKE_MATCH),
            "\n".join(OLD_MATCH),
            topic.posts[topic.place_of(last)][1].replace("0 x 0", "9 x 0"),
            topic.posts[topic.place_of(last)][1].replace("placar 0x0", "placar 9x0"),
            rolled("Zé", "8, 7, 3"),
            "Frase: Vai, Cometa!",
            "Ataque: Mateus\nDefesa: Caio",
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_posts_of_other_members_change_the_verdict(play, verify, seed):
    honest, random = play(SEALED, FORUMS[seed % 2]), Random(seed)
    for _ in range(15):
        topic = honest
        for _ in range(random.randint(1, 6)):
            post = random.choice(["Torcedor", "Narrádor", "Ze"]), meddling(honest, random)
            topic = topic.adding(random.randint(1, len(topic.posts)), post)
        report = verify(topic)
        assert (report["code"], report["result"]) == (0, "Aurora 0 x 0 Cometa"), report["said"]
        assert (report["narrators"], hands(report)) == (["Narrador"], [(5, "whistle")])


@pytest.mark.parametrize("form", ["page", "copy"])
@pytest.mark.parametrize("place", [0, 7, 99])
@pytest.mark.parametrize("lines", [FAKE_MATCH, OLD_MATCH])
def test_a_spectators_match_is_passed_over_by_name(narrador, play, verify, form, place, lines):
    report = verify(play(SEALED).adding(place, ("Torcedor", "\n".join(lines))), form)
    assert (report["code"], "Torcedor" in report["said"]) == (0, True)
    assert "Torcedor" in narrador.ok("match restore t --match b").err


@pytest.mark.parametrize("last", [3, 5])
def test_a_spectators_restoration_is_passed_over_by_name(narrador, play, verify, last):
    topic = play(SEALED)
    line = chained(topic, last, "restaurada | placar 0x0")
    report = verify(topic.adding(topic.place_of(last) + 1, ("Torcedor", line)))
    assert (report["code"], "Torcedor" in report["said"]) == (0, True)
    assert narrador.json("match restore t --match b")["last_posted"] == 5


def test_a_line_after_the_whistle_proves_nothing_in_a_copy(narrador, play, verify):
    topic = play(SEALED)
    topic = topic.adding(99, ("Torcedor", chained(topic, 5, "ajuste, gols fora 7 | placar 0x7")))
    assert [verify(topic, form)["code"] for form in FORMS] == [0, 3, 3, 3]
    assert "depois do apito final" in narrador.refuses("match restore t --match b")
    assert "depois do apito final" in narrador.ok("match restore t --match b --yes").err
    restored = narrador.ok("match restore --match c", write("t", topic.copy()))
    assert ("Aurora 0 x 0 Cometa" in restored.out, "Torcedor" in restored.err) == (True, True)


@pytest.fixture
def handed_over(narrador, play):
    topic = play([f"{NEW} --proof", f"{PLAY} --dice 6,5,1,2,3,1"])
    restored = narrador.ok("match restore --match b", write("t", topic.page())).out
    return topic.adding(99, ("Bia", restored), ("Bia", narrador.ok("match end --match b").out))


@pytest.mark.parametrize("form", ["page", "copy"])
def test_a_change_of_narrator_is_shown_and_must_be_confirmed(narrador, handed_over, verify, form):
    report = verify(handed_over, form)
    assert (report["code"], report["narrators"]) == (3, ["Narrador", "Bia"])
    assert "Narrador a abriu, e Bia a continuou" in narrador.refuses("match restore t --match c")
    assert narrador.json("match restore t --match c --yes")["last_posted"] == 4
    assert narrador.json("match restore t --match d --narrator narrador,bia")["last_posted"] == 4
    assert narrador.json("match restore t --match e --narrator Narrador")["last_posted"] == 2
    assert "Ninguém" in narrador.refuses("verify t --narrator Ninguém")


@pytest.mark.parametrize(("answer", "is_restored"), [("1", True), ("2", False)])
def test_a_terminal_asks_about_it(narrador, handed_over, monkeypatch, answer, is_restored):
    monkeypatch.setattr(terminal, "is_watched", lambda _: True)
    monkeypatch.setattr(terminal, "ask", lambda _: answer)
    result = narrador.ok("match restore --match c", write("t", handed_over.page()))
    assert ("Bia a continuou" in result.err, Path("c").exists()) == (True, is_restored)


def test_two_members_who_each_post_a_match_leave_a_doubt(play, verify):
    topic = play(SEALED).adding(0, *(("Bia", line) for line in FAKE_MATCH))
    report = verify(topic)
    assert (report["code"], report["id"], "Bia também" in report["said"]) == (3, "a8ae6e6e", True)
    assert verify(topic, options="--narrator Narrador")["code"] == 0
    assert verify(topic, options="--narrator Bia")["id"] == "0badcafe"


@pytest.mark.parametrize("kind", FORUMS)
def test_the_address_is_all_that_a_player_types(narrador, play, forum, kind):
    thread, address = forum.topic(kind)
    for author, post in play(SEALED, kind).posts:
        thread.say(author, "", markup=as_html(post))
    assert narrador.json("verify", address)["verdict"] == "verified"
    assert narrador.json("match restore --match b", address)["last_posted"] == 5


def test_two_saves_of_a_post_that_differ_leave_a_doubt(narrador, play):
    topic = play(SEALED)
    before = topic.replacing(topic.place_of(4), "defesa 17", "defesa 7")
    result = narrador("verify", write("1", before.page()), write("2", topic.page()))
    assert (result.code, "registro 4 tem números diferentes" in result.out) == (3, True)


def test_he_who_reveals_the_secret_was_handed_the_file(play, verify):
    topic = play(SEALED)
    topic.posts[-1] = "Bia", topic.posts[-1][1]
    report = verify(topic)
    assert (report["code"], report["narrators"]) == (3, ["Narrador", "Bia"])


def test_the_post_shows_one_phrase_and_the_line_holds_another(play, verify):
    topic = play([step.replace("Vai,", "vai,") if "match" in step else step for step in SEALED])
    topic = Topic(post for post in topic.posts if post[0] == "Narrador").replacing(
        1, "«vai", "«Vai"
    )
    for form in FORMS:
        report = verify(topic, form)
        assert (report["code"], '"Vai, Aurora!", e a linha' in report["said"]) == (3, True)


@pytest.mark.parametrize(
    ("posted", "code"),
    [
        ([("Zé", "Vai, Aurora!")], 0),
        ([("Zé", "Oi!"), ("Zé", "FRASE: Vai,  Aurora!"), ("Zé", "Frase: outra")], 0),
        ([("Zé", "Frase: Vai Aurora!")], 3),
        ([("Zé", "Frase: vai, Aurora!")], 3),
        ([("Zé", "Minha frase é Vai, Aurora!")], 3),
        ([("Zé", "Vamos!"), ("Zé", "Vai, Aurora!")], 3),
        ([("Zé", "Frase: outra"), ("Zé", "Frase: Vai, Aurora!")], 3),
        ([("Torcedor", "Frase: Vai, Aurora!")], 3),
        ([("Narrador", "Frase: Vai, Aurora!")], 3),
        ([], 3),
    ],
)
def test_a_phrase_is_just_what_its_manager_posted(play, verify, posted, code):
    report = verify(play([SEALED[0], *posted, *SEALED[2:]]))
    assert (report["code"], "letra por letra" in report["said"]) == (code, bool(code))


def test_a_phrase_must_follow_the_seal_and_none_be_left_out(play, verify):
    assert verify(play([SEALED[1], SEALED[0], *SEALED[2:]]))["code"] == 3
    report = verify(
        play(f"{s} --match b" if isinstance(s, str) else s for s in SEALED if s != PHRASES[3])
    )
    assert (report["code"], "Lari postou uma frase" in report["said"]) == (3, True)


@pytest.mark.parametrize("form", ["copy", "bare_copy"])
def test_a_copy_shows_a_phrase_that_was_respelled(play, verify, form):
    report = verify(play(SEALED).replacing(1, "Vai,", "Vai"), form)
    assert (report["code"], '"Vai Aurora!"' in report["said"]) == (3, True)


def test_managers_whom_the_lines_do_not_name_are_known_by_their_orders(play, verify):
    topic = play([SEALED[0].replace(" --managers Zé,Lari", ""), *SEALED[1:]])
    assert verify(topic.adding(1, ("Torcedor", "Frase: Gol!")))["code"] == 0
    assert (
        verify(Topic([topic.posts[0], ("Torcedor", topic.posts[1][1]), *topic.posts[2:]]))["code"]
        == 3
    )


@pytest.mark.parametrize("line", [proof_vector()[3], FAKE_MATCH[1], *OLD_MATCH])
def test_a_phrase_that_is_a_proof_line_stays_text(narrador, play, verify, line):
    topic = play([SEALED[0], ("Zé", line), SEALED[2], f"match phrase '{line}'", *SEALED[4:]])
    assert [verify(topic, form)["code"] for form in FORMS] == [0] * 4
    assert narrador.json("match restore t --match b")["last_posted"] == 5


def test_a_phrase_cannot_make_text_of_a_true_line(play, verify):
    topic = play([*SEALED[:2], PHRASES[2]])
    first = LINE.findall(topic.bbcode())[-1]
    topic.posts += play([("Lari", first), f"match phrase '{first}'", *SEALED[5:]]).posts
    assert [verify(topic, form)["code"] for form in FORMS] == [0] * 4


@pytest.mark.parametrize(
    ("posted", "code", "is_reported"),
    [
        (["Ataque: 10, jorge - avançar"], 0, False),
        (["Vou de Mateus e Quinho"], 0, False),
        (["Ataque: Mateus", "Ataque: Paulo, Jorge"], 0, False),
        (["Ataque: Mateus", "Melhor ir de Paulo e Jorge"], 0, True),
        (["Ataque: Paulo, Jorge", "Ataque: Mateus"], 0, True),
        (["Ataque: Paulo, Mateus"], 3, True),
        (["Ataque: Jorge, Paulo"], 3, True),
        (["Ataque: Paulo, Jorge - recuar"], 3, True),
        (["Sai Quinho, entra Ícaro\nAtaque: Paulo, Jorge"], 3, True),
    ],
)
def test_a_play_is_held_against_the_short_form(play, verify, posted, code, is_reported):
    report = verify(play([*SEALED[:5], *(("Zé", text) for text in posted), *SEALED[6:]]))
    assert (report["code"], (4, "order") in hands(report)) == (code, is_reported)
    if is_reported:
        text = report["interventions"][0]["text"]
        assert (posted[0].split("\n")[0] in text, "teve Paulo e Jorge" in text) == (True, True)


def test_a_slip_that_was_mended_is_no_change_of_orders(play, verify):
    slip = "attack Mateus --against Rui"
    report = verify(play([*SEALED[:-2], slip, "undo", slip, f"{PLAY} --amend 6", "match end"]))
    assert (report["code"], [kind for _, kind in hands(report)]) == (
        0,
        ["undo", "amend", "whistle"],
    )


def on_the_forum(play, *rolls):
    return play([f"{NEW} --proof", *ORDERS, *rolls, f"{PLAY} --dice 6,5,1,2,3,1", "match end"])


def dice_posts(account, attack="6, 5, 1", defense="2, 3, 1"):
    return (account, rolled("Zé", attack)), (account, rolled("Lari", defense))


@pytest.mark.parametrize("typist", ["Zé", "Torcedor"])
def test_typed_words_are_not_the_forums_dice(play, verify, typist):
    topic = on_the_forum(play, *dice_posts(typist))
    for options in ("", "--roller Dados"):
        report = verify(topic, options=options)
        assert (report["code"], typist in report["said"]) == (3, True)
        assert "do fórum" not in " ".join(report["checked"])


def test_the_roller_is_named_and_only_a_player_can_vouch_for_it(play, verify):
    topic = on_the_forum(play, *dice_posts("Dados"))
    guessed, given = verify(topic), verify(topic, options="--rolador dados")
    assert (guessed["roller"], given["roller"]) == ("Dados", "Dados")
    assert "os dados são os que Dados postou: registro 2." in guessed["checked"]
    assert "os dados são os que o fórum rolou" in given["conclusion"][0]


@pytest.mark.parametrize("place", [3, 5])
@pytest.mark.parametrize(("attack", "code"), [("6, 5, 1", 3), ("1, 1, 4", 1)])
def test_a_spectators_dice_neither_accuse_nor_acquit(play, verify, place, attack, code):
    topic = on_the_forum(play, *dice_posts("Dados", attack))
    report = verify(topic.adding(place, *dice_posts("Torcedor", "8, 8, 8", "7, 7, 7")))
    assert (report["code"], report["roller"]) == (code, "Dados")


def test_an_account_that_nothing_bears_out_accuses_only_if_it_is_named(play, verify):
    topic = on_the_forum(play, *dice_posts("Dados", "8, 8, 8", "7, 7, 7"))
    reports = verify(topic), verify(topic, options="--roller Dados")
    assert [(r["code"], "8 8 8 e 7 7 7" in r["said"]) for r in reports] == [(3, True), (1, True)]


def test_a_spectator_cannot_accuse_by_guessing_or_by_rolling(play, verify):
    guesses = [("Torcedor", rolled("Zé", face)) for face in "653664"]
    topic = on_the_forum(play, *guesses, ("Dados", rolled("Torcedor", "8, 8, 8, 8, 8, 8")))
    assert [verify(topic, options=given)["code"] for given in ("", "--roller Dados")] == [3, 3]


def test_endless_repeats_are_not_all_read(play, verify, monkeypatch):
    monkeypatch.setattr(audit, "_SPARE_READINGS", 0)
    topic = play(SEALED)
    report = verify(topic.adding(99, *[topic.posts[-1]] * 30))
    assert (report["code"], "repete demais" in report["said"]) == (3, True)


@pytest.mark.parametrize("rules", ["", "--rules equilibrado"])
def test_posts_of_several_entries_and_a_shoot_out_are_read(play, verify, rules):
    steps = [
        "sub casa Jorge Fabinho 7 15",
        "undo",
        "adjust --ball casa --sector ga-adv --reason teste",
        "attack Mateus --against Bruno --shooter Mateus --bonus 30",
        "match shootout",
        "auto --until end",
    ]
    topic = play([f"{NEW} --sealed {rules}", *PHRASES, *steps])
    assert [verify(topic, form)["said"] for form in FORMS] == [""] * 4
    assert (
        verify(topic.replacing(topic.place_of(5), "Ícaro tem HA 5", "Ícaro tem HA 8"))["code"] == 1
    )


def test_cards_and_whistles_out_of_time_are_interventions(narrador, play, verify):
    steps = [
        "foul Rui --card red",
        "match managers Zé Bia",
        "match halftime",
        "match walkover home",
    ]
    report = verify(play([*SEALED[:-1], *steps]))
    assert hands(report) == [(5, "foul"), (6, "managers"), (7, "whistle"), (8, "walkover")]
    assert "vermelho" in report["interventions"][0]["text"]
    assert "jogada 1 de 20 do 1º tempo" in report["interventions"][2]["text"]


def test_a_match_played_to_its_end_has_no_intervention(play, verify):
    write("r.toml", "plays_per_half = 4")
    report = verify(play([WHOLE_MATCH[0], *PHRASES, "auto --until end"]))
    assert (report["code"], hands(report)) == (0, [])


def test_the_desk_is_told_of_a_post_that_was_changed(play):
    post = play([NEW, f"{PLAY} --dice 6,5,1,2,3,1"]).posts[-1][1]
    entries = opened("partida.narrador").latest()
    assert shown.differences(posts.as_copied(post), entries) == []
    (found,) = shown.differences(posts.as_copied(post).replace("defesa 10", "defesa 9"), entries)
    assert re.search("registro 2 .*Ataque 16 x defesa 9.*Ataque 16 x defesa 10", found)


@pytest.mark.parametrize("forum", FORUMS)
def test_the_posts_of_1_1_are_read(verify, forum):
    tour = json.loads(gzip.decompress((ROOT / "tests/fixtures/tour-1.1.json.gz").read_bytes()))
    printed = (post for line, _, post in tour["forms"][f"--forum {forum}"] if "s.narrador" in line)
    topic = Topic([("Narrador", post) for post in printed if LINE.search(post)], forum)
    for form in FORMS:
        report = verify(topic, form)
        assert (report["problems"], "os números à vista" in str(report["checked"])) == ([], True)
    place = next(n for n, (_, post) in enumerate(topic.posts) if "Posições e PC" in post)
    report = verify(topic.replacing(place, "Vicente 10", "Vicente 9"))
    assert (report["code"], "Vicente 9" in report["said"]) == (1, True)


@pytest.mark.parametrize(
    ("true", "false", "code"),
    [
        ("Ataque", "Ataque", 0),
        ("partida: 2, 1", "partida: 8, 1", 1),
        ("2 + 1 (dados)", "8 + 1 (dados)", 1),
        ("Ataque 7 x", "Ataque 17 x", 1),
    ],
)
def test_a_post_of_a_match_that_1_0_sealed_shows_its_lines_dice(play, verify, true, false, code):
    shutil.copy(ROOT / "tests/fixtures/format-1-sealed-opening.narrador", "partida.narrador")
    topic = play(["post", *PHRASES, "attack Paulo --against Jorge", "match end"])
    topic = topic.replacing(topic.place_of(4), true, false)
    assert [verify(topic, form)["code"] for form in FORMS] == [code] * 4
    assert verify(topic.replacing(1, "Vai,", "Vai"))["code"] == (code or 3)


def test_the_forums_dice_are_credited_even_beside_one_of_the_programs(play, verify):
    steps = [f"{NEW} --proof", *ORDERS, *dice_posts("Dados"), f"{PLAY} --dice 6,5,1,2,3,1"]
    steps += ["roll 2d8 --match partida.narrador", "adjust --score 1x0 --reason x", "match end"]
    report = verify(play(steps), options="--roller Dados")
    assert "6 dos 8 dados são os que o fórum rolou" in report["conclusion"][0]
    assert "os outros 2, do programa, foram mesmo sorteados" in report["conclusion"][1]
    assert (report["code"], "não garante" in report["said"]) == (3, False)
    assert any(found["text"].endswith("o placar era 0 x 0") for found in report["interventions"])
