"""Where a match is kept: an SQLite file, or SQLite's memory."""

import os
import sqlite3
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from narrador.match.store import errors
from narrador.reading.files import SQLITE_MAGIC

FORMAT_VERSION = 2
APPLICATION_ID = b"NARR"
WAIT_SECONDS = 30
_SCHEMA = f"""
PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE secret (value TEXT NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL DEFAULT (datetime('now')),
    parent INTEGER,
    annuls INTEGER,
    checksum INTEGER NOT NULL,
    dice TEXT NOT NULL,
    orders TEXT NOT NULL,
    result TEXT NOT NULL,
    state TEXT NOT NULL
);
"""


def _check_header(path: Path) -> None:
    """By hand, so that SQLite never touches a file that is not ours."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise errors.UnreadableFileError(path, error) from error
    if not header.startswith(SQLITE_MAGIC) or header[68:72] != APPLICATION_ID:
        raise errors.ForeignFileError(path)
    version = int.from_bytes(header[60:64])
    if version > FORMAT_VERSION:
        raise errors.NewerFileError(path, version, FORMAT_VERSION)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            obstacle = errors.Obstacle.BUSY
        elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            obstacle = errors.Obstacle.DISK
        elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            obstacle = errors.Obstacle.PERMISSION
        else:
            raise errors.DamagedError(path) from error
        raise errors.StorageError(path, obstacle) from error


def refuse_existing(path: Path) -> None:
    # SQLite would play a leftover journal into the new file.
    for taken in (path, path.with_name(path.name + "-journal")):
        if os.path.lexists(taken):
            raise errors.TakenPathError(taken)
    if not path.parent.is_dir():
        raise errors.MissingFolderError(path.parent)


class Database(ABC):
    path: Path | None = None

    @abstractmethod
    def transaction(self, *, writing: bool) -> AbstractContextManager[sqlite3.Connection]:
        """Commits if the block ends well. A writer holds the lock from its first read."""

    def saved_as(self, path: Path) -> "Database":
        """Builds the file under another name, so that it appears whole or not at all."""
        refuse_existing(path)
        scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp").absolute()
        try:
            with (
                self.transaction(writing=False) as source,
                _explained(path),
                closing(sqlite3.connect(scratch, isolation_level=None)) as copy,
            ):
                copy.execute("PRAGMA journal_mode = MEMORY")
                source.backup(copy)
            try:
                os.link(scratch, path)
            except OSError:
                # Pen drives have no links. On Windows a rename refuses to overwrite too.
                refuse_existing(path)
                scratch.rename(path)
        finally:
            scratch.unlink(missing_ok=True)
        return FileDatabase(path)


class FileDatabase(Database):
    path: Path

    def __init__(self, path: Path) -> None:
        _check_header(path)
        self.path = path

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        # Again, or SQLite would create a file that has gone since.
        _check_header(self.path)
        with _explained(self.path):
            connection = sqlite3.connect(
                self.path.absolute(), timeout=WAIT_SECONDS, isolation_level=None
            )
            with closing(connection):
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise errors.DamagedError(self.path)
                yield connection
                if connection.total_changes:
                    # An older release could not read the new entry, and must say so.
                    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                connection.execute("COMMIT")


class MemoryDatabase(Database):
    def __init__(self) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        weakref.finalize(self, self.connection.close)
        self.connection.executescript(_SCHEMA)

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        with self.connection:
            self.connection.execute("BEGIN")
            yield self.connection
