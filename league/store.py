"""The league file: entries that only grow, and the last sighting of each match."""

import json
import sqlite3
from pathlib import Path
from typing import Any, NamedTuple, get_args

from ..match import notes
from ..match.journal import as_json, checksum_of
from ..match.notes import Notes
from ..match.store import codec
from ..match.store.database import Format
from ..match.store.errors import DamagedError
from .records import Event, Sighting

FORMAT_VERSION = 2
LEAGUE = Format(
    "liga",
    b"NARL",
    FORMAT_VERSION,
    (
        """CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL DEFAULT (datetime('now')),
    annuls INTEGER,
    checksum INTEGER NOT NULL,
    summary TEXT NOT NULL,
    event TEXT NOT NULL
)""",
        """CREATE TABLE sightings (
    id INTEGER PRIMARY KEY,
    checksum INTEGER NOT NULL,
    token TEXT NOT NULL,
    sighting TEXT NOT NULL
)""",
    ),
)
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


class Entry(NamedTuple):
    number: int
    summary: str
    event: Event
    format: int = FORMAT_VERSION


def _encoded(event: Event) -> dict[str, Any]:
    return {"type": type(event).__name__, "fields": codec.encode(event), "format": FORMAT_VERSION}


def _decoded(stored: dict[str, Any]) -> Event:
    event: Event = codec.decode(_EVENTS[stored["type"]], stored["fields"])
    return event


class Store:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.connection, self.path = connection, path

    def _check(self, checksum: int, number: int, annuls: int | None, texts: list[str]) -> None:
        is_text = all(isinstance(text, str) for text in texts)
        if not is_text or checksum != checksum_of(number, annuls, texts):
            raise DamagedError(self.path, LEAGUE.noun)

    def standing(self) -> list[Entry]:
        """Oldest first, without the undone."""
        stored: dict[int, list[str]] = {}
        query = "SELECT id, annuls, checksum, summary, event FROM entries ORDER BY id"
        for place, (number, annuls, checksum, *texts) in enumerate(
            self.connection.execute(query), 1
        ):
            # By its place and not its number, so that a lost row fails too.
            self._check(checksum, place, annuls, texts)
            if annuls:
                del stored[annuls]
            else:
                stored[number] = texts
        if not stored:
            raise DamagedError(self.path, LEAGUE.noun)
        events = (
            (number, summary, json.loads(event)) for number, (summary, event) in stored.items()
        )
        return [
            Entry(number, summary, _decoded(event), event.get("format", 1))
            for number, summary, event in events
        ]

    def annulled(self) -> list[Event]:
        query = "SELECT event FROM entries WHERE id IN (SELECT annuls FROM entries) ORDER BY id"
        return [_decoded(json.loads(event)) for (event,) in self.connection.execute(query)]

    def append(self, summary: str, event: Event | None, annuls: int | None = None) -> int:
        (last,) = self.connection.execute("SELECT coalesce(max(id), 0) FROM entries").fetchone()
        stored = None if event is None else _encoded(event)
        number, texts = int(last) + 1, [summary, as_json(stored)]
        self.connection.execute(
            "INSERT INTO entries (id, annuls, checksum, summary, event) VALUES (?, ?, ?, ?, ?)",
            (number, annuls, checksum_of(number, annuls, texts), *texts),
        )
        return number

    def notes(self) -> Notes:
        return notes.read(self.connection, self.path, LEAGUE.noun)

    def keep(self, changed: Notes) -> None:
        notes.write(self.connection, changed)

    def sightings(self) -> dict[str, Sighting]:
        found = {}
        for checksum, *texts in self.connection.execute(
            "SELECT checksum, token, sighting FROM sightings"
        ):
            self._check(checksum, 0, None, texts)
            found[texts[0]] = codec.decode(Sighting, json.loads(texts[1]))
        return found

    def saw(self, token: str, sighting: Sighting) -> None:
        texts = [token, as_json(codec.encode(sighting))]
        self.connection.execute("DELETE FROM sightings WHERE token = ?", (token,))
        self.connection.execute(
            "INSERT INTO sightings (checksum, token, sighting) VALUES (?, ?, ?)",
            (checksum_of(0, None, texts), *texts),
        )
