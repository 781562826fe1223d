"""A match as a list of entries that only grows. The last one holds the current state."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, get_args

from . import format_2
from .entries import Account, Amendment, Deed, Entry, Facts, Undo
from .store import codec
from .store.errors import DamagedError

_COLUMNS = "id, parent, annuls, checksum, dice, orders, result, state"
_DEEDS = {kind.__name__: kind for kind in get_args(Deed)}
_MID_TURN = ("sub", "spend", "move", "roll", "plan", "managers", "phrase")


class TurnStart(NamedTuple):
    entry: int
    recorded_at: datetime
    # Tells this turn from any other, of any file.
    stamp: str


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def checksum_of(parent: int | None, annuls: int | None, texts: list[str]) -> int:
    return zlib.crc32("\n".join([str(parent or 0), str(annuls or 0), *texts]).encode())


def _columns(entry: Entry) -> list[str]:
    """The JSON texts of `dice`, `orders`, `result` and `state`."""
    dice, (kind, summary, document) = entry.facts.dice, entry.account
    fields = [*map(_columns, entry.versions)] or codec.encode(entry.deed)
    deed = {"type": type(entry.deed).__name__, "fields": fields}
    facts = codec.encode(entry.facts)
    result = {"entry": entry.number, "facts": facts, "account": [kind, summary, document]}
    state = entry.after if isinstance(entry.after, str) else as_json(codec.encode(entry.after))
    return [*map(as_json, (dice.used if dice else (), deed, result)), state]


def _entry(dice: Any, deed: Any, result: Any, state: str) -> Entry:
    if "facts" not in result:
        return format_2.entry(dice, deed, result, state)
    if deed["type"] == Amendment.__name__:
        done: Deed = Amendment(tuple(map(_parsed, deed["fields"])))
    else:
        done = codec.decode(_DEEDS[deed["type"]], deed["fields"])
    facts, account = codec.decode(Facts, result["facts"]), Account(*result["account"])
    return Entry(done, state, facts, result["entry"], account=account)


def _parsed(texts: list[str]) -> Entry:
    dice, deed, result = map(json.loads, texts[:-1])
    return _entry(dice, deed, result, texts[-1])


class History:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.connection = connection
        self.path = path

    def damaged(self) -> DamagedError:
        return DamagedError(self.path)

    def _select(self, clause: str, *parameters: int) -> Iterator[Entry]:
        query = f"SELECT {_COLUMNS} FROM entries {clause}"
        for number, parent, annuls, checksum, *texts in self.connection.execute(query, parameters):
            whole = all(isinstance(text, str) for text in texts)
            if not whole or checksum != checksum_of(parent, annuls, texts):
                raise self.damaged()
            # The checksum does not cover the row's number, which the result repeats.
            if (entry := _parsed(texts)).number != number:
                raise self.damaged()
            yield entry._replace(parent=parent)

    def _one(self, clause: str, *parameters: int) -> Entry:
        for entry in self._select(clause, *parameters):
            return entry
        raise self.damaged()

    def get(self, number: int) -> Entry:
        return self._one("WHERE id = ?", number)

    def last(self) -> Entry:
        return self._one("ORDER BY id DESC LIMIT 1")

    def since(self, first: int = 1) -> Iterator[Entry]:
        return self._select("WHERE id >= ? ORDER BY id", first)

    def standing(self, last: int) -> list[Entry]:
        """From the opening to entry `last`, each in its latest version, and no amendment itself."""
        chain = [self.get(last)]
        while (parent := chain[-1].parent) is not None:
            chain.append(self.get(parent))
        latest: dict[int, Entry] = {}
        for entry in reversed(chain):
            latest |= {version.number: version for version in entry.versions or [entry]}
        return list(latest.values())

    def turn_start(self) -> TurnStart:
        """The last entry after which the managers post anew. An undo is one."""
        number = next(
            e.number for e in self._select("ORDER BY id DESC") if e.account.kind not in _MID_TURN
        )
        query = "SELECT recorded_at, checksum FROM entries WHERE id IN (1, ?) ORDER BY id"
        rows = self.connection.execute(query, (number,)).fetchall()
        try:
            return TurnStart(number, datetime.fromisoformat(f"{rows[-1][0]}Z"), str(rows))
        except ValueError as error:
            raise self.damaged() from error

    def undone(self) -> frozenset[int]:
        query = "SELECT annuls FROM entries WHERE annuls IS NOT NULL"
        return frozenset(number for (number,) in self.connection.execute(query))

    def any_die_rolled(self) -> bool:
        """Undone entries count: their dice were seen."""
        query = "SELECT 1 FROM entries WHERE dice != '[]' LIMIT 1"
        return self.connection.execute(query).fetchone() is not None

    def secret(self) -> str:
        row = self.connection.execute("SELECT value FROM secret").fetchone()
        if row is None or not isinstance(row[0], str):
            raise self.damaged()
        return row[0]

    def keep_secret(self, secret: str) -> None:
        self.connection.execute("INSERT INTO secret VALUES (?)", (secret,))

    def append(self, entry: Entry) -> None:
        annuls, texts = entry.deed.target if isinstance(entry.deed, Undo) else None, _columns(entry)
        self.connection.execute(
            f"INSERT INTO entries ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (entry.number, entry.parent, annuls, checksum_of(entry.parent, annuls, texts), *texts),
        )
