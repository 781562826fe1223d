"""Finds the topic that a question is about."""

import re

from narrador.reading.errors import InputError, closest, quoted
from narrador.reading.text import fold
from narrador.templates.rulebook import topics
from narrador.templates.rulebook.topics import Topic

_FILLER = re.compile(
    "[aoe]s?|d[aeo]s?|em|n[ao]s?|que|com|como|qual|quais|quando|quantos?|por|para|pra|se|ao|eh|"
    "funciona|acontece|regras?|sobre|uma?|the|of|what|is|how"
)
_SYNONYMS = {"oito": "8", "dupla": "duplo", "duplos": "duplo", "double": "duplo", "eight": "8"}
_MOST_RELATED = 5


def _tokens(text: str) -> list[str]:
    folded = fold(text).replace("duplo um", "duplo 1").replace("double one", "duplo 1")
    return [_SYNONYMS.get(word, word) for word in folded.split() if not _FILLER.fullmatch(word)]


def _spelled(token: str, known: set[str], in_texts: set[str]) -> str:
    """A typo, or the start of a word, becomes the word."""
    if token in known or len(token) < 4:
        return token
    longer = sorted((word for word in known if word.startswith(token)), key=lambda w: (len(w), w))
    cutoff = 0.9 if token in in_texts else 0.75
    return next(iter(longer or closest(token, sorted(known), cutoff)), token)


def _score(topic: Topic, question: str, asked: list[str]) -> float:
    if fold(question) == fold(topic.id):
        return 1000
    phrases = [set(_tokens(phrase)) for phrase in (*topic.words, topic.title)]
    named, text = set[str]().union(*phrases), set(_tokens(topic.text))
    score = sum(10.0 if word in named else 1.0 if word in text else 0 for word in set(asked))
    whole = [
        (100 if phrase == set(asked) else 8 * len(phrase)) - place / 10
        for place, phrase in enumerate(phrases)
        if phrase and phrase <= set(asked)
    ]
    return score + max(whole, default=0)


def answer(question: str) -> tuple[list[Topic], list[Topic]]:
    """The best topic, and others worth a look."""
    everything = topics.load()
    known = {w for topic in everything for w in _tokens(" ".join([topic.title, *topic.words]))}
    in_texts = {word for topic in everything for word in _tokens(topic.text)}
    asked = [_spelled(token, known, in_texts) for token in _tokens(question)]
    scores = {topic.id: _score(topic, question, asked) for topic in everything}
    best, *others = sorted(everything, key=lambda topic: -scores[topic.id])
    if not scores[best.id]:
        raise InputError(
            f"Não achei nenhuma regra sobre {quoted(question)}. Para ver a lista: narrador regra"
        )
    by_id = {topic.id: topic for topic in everything}
    related = [*best.see, *(topic.id for topic in others if scores[topic.id] >= 10)]
    return [best], [by_id[name] for name in dict.fromkeys(related)][:_MOST_RELATED]


def completions() -> list[str]:
    return [word for topic in topics.load() for word in (fold(topic.words[0]), topic.id)]
