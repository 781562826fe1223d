"""A match as a list of entries that only grows. The last one holds the current state."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from narrador.match.store import codec
from narrador.match.store.errors import DamagedError
from narrador.rules.dice import Die
from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.commentary.voice import Story
from narrador.templates.documents.frame import Document

_AMENDMENT = "Amendment"
_COLUMNS = "id, parent, annuls, checksum, dice, orders, result, state"


class SealState(NamedTuple):
    """The public side of sealed dice. Kept with the game, so that `undo` rewinds it too."""

    seal: str
    phrases: tuple[str, ...] = ()
    dice_used: int = 0
    dice_typed: int = 0


class LeagueLink(NamedTuple):
    """`file` is the league's, from the match's own folder. `token` names this match in it."""

    file: str
    token: str


class State(NamedTuple):
    game: Game
    seal: SealState | None = None
    revealed: bool = False
    # The forum nicknames, home first; empty where unknown.
    managers: tuple[str, str] = ("", "")
    # Marks of the forum posts that this very entry was read from.
    read_marks: tuple[str, ...] = ()
    story: Story = Story()
    league: LeagueLink | None = None
    # Names the match in its `narrador/2` lines. A sealed match without it writes `narrador/1`.
    proof_id: str | None = None

    @property
    def awaits_phrases(self) -> bool:
        """A sealed match wants one from each manager, until its first die."""
        seal = self.seal
        return seal is not None and not (seal.dice_used or seal.dice_typed or seal.phrases[1:])


class Row(NamedTuple):
    """`parent` is the entry that stood before this one; for an undo, the one that stands again."""

    id: int
    parent: int | None
    annuls: int | None
    dice: list[Die]
    orders: dict[str, Any] | None
    document: Document
    # JSON text, which takes a sixth of the memory of its parsed form.
    stored_state: str

    @property
    def state(self) -> State:
        return codec.decode(State, json.loads(self.stored_state))

    @property
    def order(self) -> Order | None:
        is_order = self.orders and self.orders["type"] != _AMENDMENT
        return codec.decode_order(self.orders) if self.orders and is_order else None

    @property
    def revisions(self) -> list["Row"]:
        """For an amendment, the new version of each entry from the amended one on."""
        if not self.orders or self.orders["type"] != _AMENDMENT:
            return []
        documents = self.document["entries"]
        return [
            Row(told["entry"], None, None, [Die(*d) for d in dice], orders, told, as_json(state))
            for told, (dice, orders, state) in zip(documents, self.orders["fields"], strict=True)
        ]


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def checksum_of(parent: int | None, annuls: int | None, texts: list[str]) -> int:
    return zlib.crc32("\n".join([str(parent or 0), str(annuls or 0), *texts]).encode())


class History:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.connection = connection
        self.path = path

    def damaged(self) -> DamagedError:
        return DamagedError(self.path)

    def _select(self, clause: str, *parameters: int) -> Iterator[Row]:
        query = f"SELECT {_COLUMNS} FROM entries {clause}"
        for number, parent, annuls, checksum, *texts in self.connection.execute(query, parameters):
            whole = all(isinstance(text, str) for text in texts)
            if not whole or checksum != checksum_of(parent, annuls, texts):
                raise self.damaged()
            (dice, orders, result), state = map(json.loads, texts[:-1]), texts[-1]
            # The checksum does not cover the row's number, which the document repeats.
            if result["entry"] != number:
                raise self.damaged()
            yield Row(number, parent, annuls, [Die(*die) for die in dice], orders, result, state)

    def _one(self, clause: str, *parameters: int) -> Row:
        for row in self._select(clause, *parameters):
            return row
        raise self.damaged()

    def get(self, number: int) -> Row:
        return self._one("WHERE id = ?", number)

    def last(self) -> Row:
        return self._one("ORDER BY id DESC LIMIT 1")

    def latest_documents(self, count: int) -> list[Document]:
        return [
            row.document for row in self._select("WHERE id > ? ORDER BY id", self.last().id - count)
        ]

    def everything(self) -> Iterator[Row]:
        return self._select("ORDER BY id")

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

    def append(
        self,
        document: Document,
        state: State,
        *,
        parent: int | None = None,
        annuls: int | None = None,
        order: Order | None = None,
        dice: Sequence[Die] = (),
        revisions: Sequence[Row] = (),
    ) -> None:
        orders = None if order is None else codec.encode_order(order)
        if revisions:
            versions = [(row.dice, row.orders, json.loads(row.stored_state)) for row in revisions]
            orders = {"type": _AMENDMENT, "fields": versions}
        texts = list(map(as_json, (dice, orders, document, codec.encode(state))))
        self.connection.execute(
            f"INSERT INTO entries ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (document["entry"], parent, annuls, checksum_of(parent, annuls, texts), *texts),
        )
