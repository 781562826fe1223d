"""Where a match is kept: an SQLite file, or SQLite's memory."""

import errno
import os
import sqlite3
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from narrador.match.store import errors, new_file
from narrador.reading.errors import BAD_PATH
from narrador.reading.files import SQLITE_MAGIC

FORMAT_VERSION = 2
APPLICATION_ID = b"NARR"
WAIT_SECONDS = 30
# Files are checked against these texts, letter by letter.
_TABLES = (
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
)
_SCHEMA = f"""
PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};
PRAGMA user_version = {FORMAT_VERSION};
{";".join(_TABLES)};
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


def is_ours(path: Path) -> bool:
    try:
        _check_header(path)
    except (errors.UnreadableFileError, errors.ForeignFileError):
        return False
    except errors.NewerFileError:
        pass
    return True


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damaged text.
        raise errors.DamagedError(path) from error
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


def _is_sound(connection: sqlite3.Connection) -> bool:
    """The page check passes a schema with a changed letter, which may lose the entries' numbers."""
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master ORDER BY rowid"
    tables = [sql for (sql,) in connection.execute(query)]
    pages = connection.execute("PRAGMA quick_check(1)").fetchone()
    return tables == [table.encode() for table in _TABLES] and pages == ("ok",)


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
        refuse_existing(path)
        with self.transaction(writing=False) as connection:
            content = connection.serialize()
        try:
            new_file.write(path, content)
        except OSError as error:
            refuse_existing(path)
            if error.errno in BAD_PATH:
                raise OSError(error.errno, error.strerror, path) from error
            denied = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
            obstacle = errors.Obstacle.PERMISSION if denied else errors.Obstacle.DISK
            raise errors.StorageError(path, obstacle) from error
        new_file.sweep(path)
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
                if not _is_sound(connection):
                    raise errors.DamagedError(self.path)
                yield connection
                if connection.total_changes:
                    # An older release could not read the new entry, and must say so.
                    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                connection.execute("COMMIT")
        if writing:
            new_file.sweep(self.path)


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
