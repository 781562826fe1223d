"""A match's entries in its file: reading them, and one transaction's writing of the next."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, get_args

from . import bodies, format_2
from .entries import Account, Amendment, Deed, Entry, Event, Facts, State, Teller, Telling, Undo
from .proof import lines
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
    return json.dumps(value, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def checksum_of(parent: int | None, annuls: int | None, texts: list[str]) -> int:
    return zlib.crc32("\n".join([str(parent or 0), str(annuls or 0), *texts]).encode())


def _columns(entry: Entry) -> list[str]:
    """The JSON texts of `dice`, `orders`, `result` and `state`."""
    dice, (kind, summary, document) = entry.facts.dice, entry.account
    fields = [*map(_columns, entry.versions)] or codec.encode(entry.deed)
    deed = {"type": type(entry.deed).__name__, "fields": fields}
    facts = codec.encode(entry.facts)
    result = {"entry": entry.number, "facts": facts, "account": [kind, summary, document()]}
    state = entry.after if isinstance(entry.after, str) else as_json(codec.encode(entry.after))
    return [*map(as_json, (dice.used if dice else (), deed, result)), state]


def _parsed(texts: list[str]) -> Entry:
    dice, deed, result = map(json.loads, texts[:-1])
    filed, state = texts[-2:]
    if "facts" not in result:
        return format_2.entry(dice, deed, result, state)
    if deed["type"] == Amendment.__name__:
        done: Deed = Amendment(tuple(map(_parsed, deed["fields"])))
    else:
        done = codec.decode(_DEEDS[deed["type"]], deed["fields"])
    kind, summary, _ = result["account"]
    account = Account(kind, summary, lambda: json.loads(filed)["account"][-1])
    return Entry(
        done, state, codec.decode(Facts, result["facts"]), result["entry"], account=account
    )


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


# From the match's name, an entry's number, its body and the line before, to its proof line.
Signer = Callable[[str, int, str, str], str]


class Journal:
    """A rehearsal goes from state to state like any transaction, and writes nothing."""

    def __init__(
        self, history: History, last: Entry, teller: Teller, sign: Signer, *, rehearsal: bool
    ) -> None:
        self.history, self.teller, self._sign, self.rehearsal = history, teller, sign, rehearsal
        self.number, self._last_line = last.number + 1, last.facts.proof
        # The latest entry that is neither undone nor itself an undo.
        self.standing = last.parent if isinstance(last.deed, Undo) and last.parent else last.number
        self.state = last.state._replace(read_marks=())
        self._batch: int | None = None
        self._run: int | None = None

    def entries(self) -> list[Entry]:
        return self.history.standing(self.standing)

    @contextmanager
    def together(self, count: int) -> Iterator[None]:
        """Marks the next entries as one batch."""
        self._batch = self.number if count > 1 else None
        try:
            yield
        finally:
            self._batch = None

    @contextmanager
    def running(self, *, when: bool = True) -> Iterator[None]:
        """Marks the next entries as one run: posted together, and undone one by one."""
        self._run = self.number if when else None
        try:
            yield
        finally:
            self._run = None

    def event(self, deed: Deed, telling: Telling, after: State | None = None) -> Event:
        """For a deed that the rules have no part in."""
        return Event(Entry(deed, after or self.state, Facts(telling)), self.state)

    def _proof(self, event: Event, claim: lines.Claim | None) -> str:
        state = event.entry.state
        if state.proof_id:
            body = bodies.write(event, self.teller)
            return self._sign(state.proof_id, self.number, body, self._last_line)
        return lines.write(state.seal.seal, self.number, claim) if claim and state.seal else ""

    def write(self, event: Event, claim: lines.Claim | None = None) -> Entry:
        """`claim` is for a `narrador/1` line."""
        entry = event.entry.with_facts(batch=self._batch, run=self._run)
        if not self.rehearsal:
            is_an_undo = isinstance(entry.deed, Undo)
            parent = event.earlier[0].parent if is_an_undo else self.standing or None
            entry = entry._replace(number=self.number, parent=parent)
            entry = entry.with_facts(proof=self._proof(event, claim))
        entry = self.teller.tell(event._replace(entry=entry))
        self.state = entry.state._replace(read_marks=())
        if not self.rehearsal:
            self.history.append(entry)
            self.standing = entry.parent if is_an_undo and entry.parent else self.number
            self.number, self._last_line = self.number + 1, entry.facts.proof
        return entry
