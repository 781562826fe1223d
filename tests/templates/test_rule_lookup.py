import pytest

from narrador.rules import special
from narrador.templates.rulebook import topics

TOPICS = topics.load()


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("impedimento", "offside"),
        ("impedimeto", "offside"),
        ("offside", "offside"),
        ("duplo 8", "offside"),
        ("duplo oito", "offside"),
        ("8-8", "offside"),
        ("duplo 1", "counterattack"),
        ("duplo 5", "special-points"),
        ("duplo", "doubles"),
        ("cansaco", "fatigue"),
        ("CANSAÇO", "fatigue"),
        ("cansasso", "fatigue"),
        ("goleiro", "keeper"),
        ("golero", "keeper"),
        ("me", "special-points"),
        ("pênalti", "fouls"),
        ("escanteio", "restarts"),
        ("pressão", "ce"),
        ("como funciona o cruzamento?", "cross"),
        ("o que acontece no duplo 1 da defesa", "defense-double-one"),
        ("cartão vermelho", "extras"),
    ],
)
def test_questions_as_people_ask_them(narrador, question, topic):
    assert narrador.json("regra", *question.split())["topics"][0]["id"] == topic


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.id)
def test_each_topic_is_found_by_its_name_and_its_first_words(topic):
    assert topics.answer(topic.id)[0] == topics.answer(topic.words[0])[0] == [topic]
    assert bool(topic.reason) == (topic.source == "ruling")


def test_no_words_list_everything_and_nonsense_is_refused(narrador):
    assert len(narrador.json("rule")["topics"]) == len(TOPICS)
    assert "narrador regra" in narrador.refuses("rule xyzzyq")


def test_a_post_tells_the_book_from_a_ruling(narrador):
    assert "Regra do livro" in narrador.ok("rule offside").out
    assert "Interpretação nossa" in narrador.ok("rule double-eight").out


def test_the_goal_chances_and_why_three_are_equal(narrador):
    topic = narrador.json("rule gol")["topics"][0]
    assert [row[1] for row in topic["tables"][0][1:]] == [
        f"{n} em 64" for n in (9, 13, 18, 24, 24, 24)
    ]
    assert "por cima" in topic["text"]


def test_tables_follow_the_engine(narrador, monkeypatch):
    monkeypatch.setitem(special.COST, "crowd", 9)
    assert "9 ME | levantar a torcida" in narrador.json("rule me")["topics"][0]["text"]


def test_the_books_word_for_a_player_with_no_pc_is_in_the_topic_that_it_finds(narrador):
    assert "Com 0, está esgotado" in narrador.ok("rule esgotado --format text").out
