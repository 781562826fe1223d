"""What the narrator has told a match or a league of its forum. No entry holds it, and no undo."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from ..reading.people import WhoIsWho
from .journal import as_json, checksum_of
from .store import codec
from .store.database import NOTES
from .store.errors import DamagedError


class Notes(NamedTuple):
    who: WhoIsWho = WhoIsWho()
    # The topic's address.
    topic: str = ""
    # How many seconds a manager has for an order; 0 for no deadline.
    deadline: int = 0

    def knowing(self, news: WhoIsWho) -> "Notes":
        return self._replace(who=news.over(self.who))


def _has_any(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes'").fetchone())


def read(connection: sqlite3.Connection, path: Path | None, noun: str = "partida") -> Notes:
    if not _has_any(connection):
        return Notes()
    checksum, text = connection.execute("SELECT * FROM notes").fetchone() or (0, None)
    if not isinstance(text, str) or checksum != checksum_of(None, None, [text]):
        raise DamagedError(path, noun)
    return codec.decode(Notes, json.loads(text))


def write(connection: sqlite3.Connection, notes: Notes) -> None:
    connection.execute("DELETE FROM notes" if _has_any(connection) else NOTES)
    text = as_json(codec.encode(notes))
    connection.execute("INSERT INTO notes VALUES (?, ?)", (checksum_of(None, None, [text]), text))
