"""Where a match or a league is kept: an SQLite file, or SQLite's memory."""

import errno
import os
import sqlite3
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...reading import files
from ...reading.errors import BAD_PATH
from . import errors

WAIT_SECONDS = 30


class Format(NamedTuple):
    """A kind of file. `noun` names it in errors, and files are checked against `tables`."""

    noun: str
    application_id: bytes
    version: int
    tables: tuple[str, ...]


# A file gets this table with its first note.
NOTES = "CREATE TABLE notes (checksum INTEGER NOT NULL, notes TEXT NOT NULL)"
FORMAT_VERSION = 3
MATCH = Format(
    "partida",
    b"NARR",
    FORMAT_VERSION,
    (
        "CREATE TABLE secret (value TEXT NOT NULL)",
        """CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL DEFAULT (datetime('now')),
    parent INTEGER,
    annuls INTEGER,
    checksum INTEGER NOT NULL,
    dice TEXT NOT NULL,
    orders TEXT NOT NULL,
    result TEXT NOT NULL,
    state TEXT NOT NULL
)""",
    ),
)


def _checked_header(path: Path, form: Format) -> bytes:
    """By hand, so that SQLite never touches a file that is not ours."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise errors.UnreadableFileError(path, error, form.noun) from error
    if not header.startswith(files.SQLITE_MAGIC) or header[68:72] != form.application_id:
        raise errors.ForeignFileError(path, form.noun)
    version = int.from_bytes(header[60:64])
    if version > form.version:
        raise errors.NewerFileError(path, version, form.version)
    return header


def write_count(path: Path) -> int:
    """Of a match, as SQLite keeps it. Two copies that went their own ways may have the same."""
    return int.from_bytes(_checked_header(path, MATCH)[24:28])


def fingerprint(path: Path) -> str:
    """Of what a match holds: the checksum of its last entry, which has its whole state."""
    _checked_header(path, MATCH)
    with _explained(path, MATCH.noun), closing(_connect(path)) as connection:
        query = "SELECT id, checksum FROM entries ORDER BY id DESC LIMIT 1"
        return ":".join(map(str, connection.execute(query).fetchone() or ("empty",)))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path.absolute(), timeout=WAIT_SECONDS, isolation_level=None)


def is_ours(path: Path) -> bool:
    try:
        _checked_header(path, MATCH)
    except (errors.UnreadableFileError, errors.ForeignFileError):
        return False
    except errors.NewerFileError:
        pass
    return True


@contextmanager
def _explained(path: Path, noun: str) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damaged text.
        raise errors.DamagedError(path, noun) from error
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            obstacle = errors.Obstacle.BUSY
        elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            obstacle = errors.Obstacle.DISK
        elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            obstacle = errors.Obstacle.PERMISSION
        else:
            raise errors.DamagedError(path, noun) from error
        raise errors.StorageError(path, obstacle) from error


def _is_sound(connection: sqlite3.Connection, form: Format) -> bool:
    """The page check passes a schema with a changed letter, which may lose the entries' numbers."""
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master ORDER BY rowid"
    tables = [sql for (sql,) in connection.execute(query)]
    pages = connection.execute("PRAGMA quick_check(1)").fetchone()
    expected = [table.encode() for table in form.tables]
    return tables in (expected, [*expected, NOTES.encode()]) and pages == ("ok",)


def _commit(connection: sqlite3.Connection, form: Format) -> None:
    if not connection.in_transaction:
        return
    if connection.total_changes:
        # An older release could not read the new entry, and must say so.
        connection.execute(f"PRAGMA user_version = {form.version}")
    connection.execute("COMMIT")


@contextmanager
def afterthought(connection: sqlite3.Connection, form: Format) -> Iterator[None]:
    """Ends a transaction with a second one, under the same lock, which a full disk may lose."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    _commit(connection, form)
    with suppress(sqlite3.OperationalError), connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def refuse_existing(path: Path, noun: str = MATCH.noun) -> None:
    # SQLite would play a leftover journal into the new file.
    for taken in (path, path.with_name(path.name + "-journal")):
        if os.path.lexists(taken):
            raise errors.TakenPathError(taken, noun)
    if not path.parent.is_dir():
        raise errors.MissingFolderError(path.parent)


class Database(ABC):
    path: Path | None = None
    form: Format

    @abstractmethod
    def transaction(self, *, writing: bool) -> AbstractContextManager[sqlite3.Connection]:
        """Commits if the block ends well. A writer holds the lock from its first read."""

    def saved_as(self, path: Path) -> "Database":
        refuse_existing(path, self.form.noun)
        with self.transaction(writing=False) as connection:
            content = connection.serialize()
        try:
            files.create(path, content)
        except OSError as error:
            refuse_existing(path, self.form.noun)
            if error.errno in BAD_PATH:
                raise OSError(error.errno, error.strerror, path) from error
            denied = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
            obstacle = errors.Obstacle.PERMISSION if denied else errors.Obstacle.DISK
            raise errors.StorageError(path, obstacle) from error
        files.sweep(path)
        return FileDatabase(path, self.form)


class FileDatabase(Database):
    path: Path

    def __init__(self, path: Path, form: Format = MATCH) -> None:
        _checked_header(path, form)
        self.path, self.form = path, form

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        # Again, or SQLite would create a file that has gone since.
        _checked_header(self.path, self.form)
        with _explained(self.path, self.form.noun):
            connection = _connect(self.path)
            with closing(connection):
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if not _is_sound(connection, self.form):
                    raise errors.DamagedError(self.path, self.form.noun)
                yield connection
                _commit(connection, self.form)
        if writing:
            files.sweep(self.path)


class MemoryDatabase(Database):
    def __init__(self, form: Format = MATCH) -> None:
        self.form = form
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        weakref.finalize(self, self.connection.close)
        self.connection.executescript(
            f"PRAGMA application_id = {int.from_bytes(form.application_id)};"
            f"PRAGMA user_version = {form.version}; {';'.join(form.tables)};"
        )

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        with self.connection:
            self.connection.execute("BEGIN")
            yield self.connection
