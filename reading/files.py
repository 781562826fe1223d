"""Reads the small files that narrators give us, however they were saved, and makes new ones."""

import errno
import os
import re
import sys
import unicodedata
from contextlib import suppress
from glob import escape
from itertools import count
from pathlib import Path
from typing import Any

from .errors import InputError, os_cause, quoted
from .text import fold, from_bytes

_LONGEST_STEM = 80
MEGABYTE = 1024 * 1024
# Every SQLite file, and so every match, starts with these bytes.
SQLITE_MAGIC = b"SQLite format 3\0"
_MODE = 0o644
_LINE_ENDS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
# tomllib takes quadratic time over a long dotted key.
_MAX_DOTS_IN_TOML_LINE = 100
# They come along when text is copied from a console.
_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"
# `JoÃ£o`: pasted together from two encodings, or opened in one and saved in another.
_GARBLED_ACCENT = "â€|ï»¿|Ã[¡¢£§©ª\xad³´µºƒ‚‡‰“]"


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC


def read_bytes(path: Path, what: str, limit: int = MEGABYTE) -> bytes:
    """`what` names the file in errors, with its article. A path of `-` is standard input."""
    if str(path) == "-" and sys.stdin is None:
        raise InputError(f"Aqui não há entrada padrão de onde ler {what}. Troque - por um arquivo.")
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Não consegui abrir {what} {path}: {os_cause(error)}.") from error
    if len(data) > limit:
        raise InputError(f"{path} passa de {limit // MEGABYTE} MB, o limite para {what}.")
    return data


def decode(data: bytes, path: Path, *, is_utf_8: bool = False) -> str:
    """Gives composed accents and `\\n` line ends.

    What its server declares to be UTF-8 is so, even with a letter that was cut in two.
    """
    text = data.decode(errors="replace") if is_utf_8 else from_bytes(data)
    # Ctrl+Z ends what is typed at a Windows console.
    if text is None or "\0" in (text := text.rstrip("\0\x1a")):
        raise InputError(
            f"{path} não é um arquivo de texto, ou está em uma codificação que eu não leio. "
            "Salve-o como texto simples (.txt), em UTF-8."
        )
    text = text.replace("\ufeff", "")
    text = text.replace("\r\r\n", "\n")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    if "\x1b" in text:
        text = re.sub(_COLOUR_CODE, "", text)
    return unicodedata.normalize("NFC", text)


def text_of(data: bytes, path: Path) -> str:
    """Refuses garbled accents, which `decode` lets pass: in a thread they are a member's own."""
    text = decode(data, path)
    if garbled := re.search(_GARBLED_ACCENT, text):
        line = text.count("\n", 0, garbled.start()) + 1
        raise InputError(
            f"{path}, linha {line}: há um acento estragado, {quoted(garbled[0])}. Corrija os "
            "acentos do arquivo e salve-o em UTF-8."
        )
    return text


def read_text(path: Path, what: str, limit: int = MEGABYTE) -> str:
    return text_of(read_bytes(path, what, limit), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    import tomllib

    if any(line.count(".") > _MAX_DOTS_IN_TOML_LINE for line in text.split("\n")):
        raise InputError(f"{path} tem uma linha com mais de {_MAX_DOTS_IN_TOML_LINE} pontos.")
    straight = text.translate(str.maketrans("“”\xa0", '"" '))
    for attempt in (text, straight):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            line = re.search(r"line (\d+)", str(error))
    raise InputError(
        f"{path}{f', linha {line[1]}' if line else ''}: não é um TOML válido. Escreva "
        '`chave = valor`, sem repetir a chave, com textos entre aspas (nome = "Paulo") e '
        "caminhos entre aspas simples (modelos = 'C:\\modelos')."
    )


def _fill(descriptor: int, content: bytes) -> None:
    with os.fdopen(descriptor, "wb", closefd=False) as file:
        file.write(content)
    os.fsync(descriptor)


def _link_nameless(path: Path, content: bytes) -> None:
    """Linux writes a file that has no name until it is linked."""
    folder = os.open(path.parent, getattr(os, "O_PATH", os.O_RDONLY))
    try:
        descriptor = os.open(".", getattr(os, "O_TMPFILE", 0) | os.O_WRONLY, _MODE, dir_fd=folder)
        try:
            _fill(descriptor, content)
            os.link(f"/proc/self/fd/{descriptor}", path.name, dst_dir_fd=folder)
        finally:
            os.close(descriptor)
    finally:
        os.close(folder)


def _scratch(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")


def _link_scratch(path: Path, content: bytes) -> None:
    """Windows itself deletes the scratch name when the process ends, however it ends."""
    scratch = _scratch(path)
    flags = getattr(os, "O_TEMPORARY", 0) | getattr(os, "O_BINARY", 0)
    descriptor = os.open(scratch, os.O_CREAT | os.O_EXCL | os.O_WRONLY | flags, _MODE)
    try:
        _fill(descriptor, content)
        os.link(scratch, path)
    finally:
        os.close(descriptor)
        with suppress(OSError):
            scratch.unlink()


def _rename_scratch(path: Path, content: bytes) -> None:
    """For pen drives, which have no links. On Windows a rename refuses to overwrite too."""
    scratch = _scratch(path)
    try:
        with scratch.open("xb") as file:
            _fill(file.fileno(), content)
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
        scratch.rename(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def sweep(path: Path) -> None:
    """Removes what a kill left beside `path`, where the system has no safer way."""
    with suppress(OSError):
        for scratch in path.parent.glob(f".{escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            scratch.unlink()


def free_name(title: str, suffix: str) -> Path:
    """A file of this folder, named after a match, a team or a league."""
    stem = fold(title)[:_LONGEST_STEM].strip().replace(" ", "-") or "sem-nome"
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def create(path: Path, content: bytes) -> None:
    """The file appears whole or not at all. Raises FileExistsError if the name is taken.

    A sealed match holds its secret, so a kill must not leave it in a scratch file.
    """
    for attempt in (_link_nameless, _link_scratch)[sys.platform != "linux" :]:
        with suppress(OSError):
            return attempt(path, content)
    return _rename_scratch(path, content)


def check_possible(path: Path) -> None:
    """Raises what `create` would for a bad name or folder, and never takes the name itself."""
    with suppress(FileNotFoundError):
        path.stat()
    if sys.platform == "win32" and set(path.name) & set('<>:"|?*'):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), path)
    import tempfile

    tempfile.TemporaryFile(dir=path.parent).close()
