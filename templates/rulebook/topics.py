"""The topics, from the two TOML files beside this one, and which one a question is about."""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from ...reading.errors import InputError, closest, quoted
from ...reading.text import fold
from ..documents.frame import Document, frame
from .tables import TABLES

_FILES = {"book": "book.toml", "ruling": "rulings.toml"}


class Topic(NamedTuple):
    """`words` are what people ask for it by, the most telling first."""

    id: str
    source: str
    title: str
    words: list[str]
    text: str
    reason: str
    tables: list[str]
    see: list[str]


def load() -> list[Topic]:
    return [
        Topic(
            name,
            source,
            entry["title"],
            entry["words"].split(", "),
            " ".join(entry["text"].split()),
            " ".join(entry.get("reason", "").split()),
            entry.get("tables", []),
            entry.get("see", []),
        )
        for source, file in _FILES.items()
        for name, entry in tomllib.loads(Path(__file__).with_name(file).read_text("utf-8")).items()
    ]


def _text(topic: Topic) -> Document:
    tables = [[[str(cell) for cell in row] for row in TABLES[name]()] for name in topic.tables]
    rows = [" | ".join(row) for table in tables for row in table]
    reason = [f"Por quê: {topic.reason}"] if topic.reason else []
    return {
        "id": topic.id,
        "title": topic.title,
        "text": "\n".join([topic.text, *rows, *reason]),
        "source": topic.source,
        "body": topic.text,
        "tables": tables,
        "reason": topic.reason,
    }


def document(topics: list[Topic], related: list[Topic], *, listing: bool) -> Document:
    return {
        **frame("rule", "regras"),
        "listing": listing,
        "topics": [_text(topic) for topic in topics],
        "see_also": [{"id": topic.id, "title": topic.title} for topic in related],
    }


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
    everything = load()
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
    return [word for topic in load() for word in (fold(topic.words[0]), topic.id)]
