"""Opens and creates match files, and turns SQLite's failures into messages."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from narrador.reading.errors import CommandError, InputError, os_cause
from narrador.reading.files import SQLITE_MAGIC

FORMAT_VERSION = 1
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


class DamagedError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"O arquivo da partida {path} está danificado. Não mexi nele; use uma cópia de "
            "segurança."
        )


def _check_header(path: Path) -> None:
    """By hand, so that SQLite never touches a file that is not ours."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise InputError(
            f"Não consegui abrir a partida {path}: {os_cause(error)}. "
            "Uma partida se abre com: narrador partida nova CASA FORA."
        ) from error
    if not header.startswith(SQLITE_MAGIC) or header[68:72] != APPLICATION_ID:
        raise InputError(
            f"{path} não é uma partida do narrador, ou está danificado. Não mexi nele."
        )
    version = int.from_bytes(header[60:64])
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} é de uma versão mais nova do narrador (formato {version}; esta lê até o "
            f"{FORMAT_VERSION}). Atualize o programa. Não mexi no arquivo."
        )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            cause = "outro comando ou programa está usando o arquivo"
        elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            cause = "o disco está cheio ou falhou"
        elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            cause = "falta permissão para gravar no arquivo ou na pasta"
        else:
            raise DamagedError(path) from error
        raise CommandError(f"Nada foi gravado em {path}: {cause}. Tente de novo.") from error


@contextmanager
def transaction(path: Path, *, writing: bool) -> Iterator[sqlite3.Connection]:
    """Commits if the block ends well. A writer holds the lock from its first read."""
    _check_header(path)
    with _explained(path):
        connection = sqlite3.connect(path.absolute(), timeout=WAIT_SECONDS, isolation_level=None)
        with closing(connection):
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedError(path)
            yield connection
            connection.execute("COMMIT")


def refuse_existing(path: Path) -> None:
    # SQLite would play a leftover journal into the new file.
    for taken in (path, path.with_name(path.name + "-journal")):
        if os.path.lexists(taken):
            raise InputError(
                f"{taken} já existe, e uma partida nova nunca apaga outro arquivo. Escolha outro "
                "nome com --partida, ou use outra pasta."
            )
    if not path.parent.is_dir():
        raise InputError(f"A pasta {path.parent} não existe.")


@contextmanager
def creation(path: Path) -> Iterator[sqlite3.Connection]:
    """Builds the file under another name, so that it appears whole or not at all."""
    refuse_existing(path)
    scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp").absolute()
    try:
        with (
            _explained(path),
            closing(sqlite3.connect(scratch, isolation_level=None)) as connection,
        ):
            connection.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA}")
            yield connection
            connection.execute("COMMIT")
        try:
            os.link(scratch, path)
        except OSError:
            # Pen drives have no links. On Windows a rename refuses to overwrite too.
            refuse_existing(path)
            scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)
