"""The topics, from the two TOML files beside this one."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from narrador.templates.documents.frame import Document, frame
from narrador.templates.rulebook.tables import TABLES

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
