"""A match as a list of entries that only grows. The last one holds the current state."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from narrador.match.sources import Die
from narrador.match.store import codec, database
from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.documents.players import Document

_COLUMNS = "id, parent, annuls, checksum, dice, orders, result, state"


class SealState(NamedTuple):
    """The public side of sealed dice. Kept with the game, so that `undo` rewinds it too."""

    seal: str
    phrases: tuple[str, ...] = ()
    dice_used: int = 0
    dice_typed: int = 0


class State(NamedTuple):
    game: Game
    seal: SealState | None = None
    revealed: bool = False


class Entry(NamedTuple):
    """`parent` is the entry that stood before this one; for an undo, the one that stands again."""

    id: int
    parent: int | None
    annuls: int | None
    dice: list[Die]
    orders: dict[str, Any] | None
    result: Document
    stored_state: dict[str, Any]

    @property
    def state(self) -> State:
        return codec.decode(State, self.stored_state)

    @property
    def order(self) -> Order | None:
        return codec.decode_order(self.orders) if self.orders else None


def _checksum(parent: int | None, annuls: int | None, texts: list[str]) -> int:
    return zlib.crc32("\n".join([str(parent or 0), str(annuls or 0), *texts]).encode())


class History:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection = connection
        self.path = path

    def _select(self, clause: str, *parameters: int) -> Iterator[Entry]:
        query = f"SELECT {_COLUMNS} FROM entries {clause}"
        for number, parent, annuls, checksum, *texts in self.connection.execute(query, parameters):
            whole = all(isinstance(text, str) for text in texts)
            if not whole or checksum != _checksum(parent, annuls, texts):
                raise database.DamagedError(self.path)
            dice, orders, result, state = map(json.loads, texts)
            yield Entry(number, parent, annuls, [Die(*die) for die in dice], orders, result, state)

    def _one(self, clause: str, *parameters: int) -> Entry:
        for entry in self._select(clause, *parameters):
            return entry
        raise database.DamagedError(self.path)

    def get(self, number: int) -> Entry:
        return self._one("WHERE id = ?", number)

    def last(self) -> Entry:
        return self._one("ORDER BY id DESC LIMIT 1")

    def latest_results(self, count: int) -> list[Document]:
        return [
            entry.result
            for entry in self._select("WHERE id > ? ORDER BY id", self.last().id - count)
        ]

    def everything(self) -> Iterator[Entry]:
        return self._select("ORDER BY id")

    def any_die_rolled(self) -> bool:
        """Undone entries count: their dice were seen."""
        query = "SELECT 1 FROM entries WHERE dice != '[]' LIMIT 1"
        return self.connection.execute(query).fetchone() is not None

    def secret(self) -> str:
        row = self.connection.execute("SELECT value FROM secret").fetchone()
        if row is None or not isinstance(row[0], str):
            raise database.DamagedError(self.path)
        return row[0]

    def keep_secret(self, secret: str) -> None:
        self.connection.execute("INSERT INTO secret VALUES (?)", (secret,))

    def append(
        self,
        result: Document,
        state: State,
        *,
        parent: int | None = None,
        annuls: int | None = None,
        order: Order | None = None,
        dice: list[Die] | None = None,
    ) -> None:
        orders = None if order is None else codec.encode_order(order)
        texts = [
            json.dumps(value, ensure_ascii=False, separators=(",", ":"))
            for value in (dice or [], orders, result, codec.encode(state))
        ]
        self.connection.execute(
            f"INSERT INTO entries ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (result["entry"], parent, annuls, _checksum(parent, annuls, texts), *texts),
        )


@contextmanager
def opened(path: Path, *, writing: bool = False) -> Iterator[History]:
    with database.transaction(path, writing=writing) as connection:
        yield History(connection, path)
