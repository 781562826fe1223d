"""Reads the small files that narrators give us, however they were saved."""

import codecs
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from narrador.reading.errors import InputError, os_cause
from narrador.reading.text import decode_loosely

MEGABYTE = 1024 * 1024
# Every SQLite file, and so every match, starts with these bytes.
SQLITE_MAGIC = b"SQLite format 3\0"
# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_MOJIBAKE = re.compile("Ã[\xa0-\xbf‡‰“]|â€")
# tomllib takes quadratic time over a long dotted key.
_MAX_DOTS_IN_TOML_LINE = 100


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC


def read_bytes(path: Path, what: str, limit: int = MEGABYTE) -> bytes:
    """`what` names the file in errors, with its article. A path of `-` is standard input."""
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


def decode(data: bytes, path: Path) -> str:
    """Gives composed accents and `\\n` line ends."""
    encoding = _wide_encoding(data)
    if encoding:
        text = data.decode(encoding, errors="replace")
    else:
        # Line by line, since files pasted together mix the two encodings.
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        text = "".join(_undo_mojibake(decode_loosely(line)) for line in lines)
    text = text.rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise InputError(f"{path} não é um arquivo de texto. Salve-o como texto simples (.txt).")
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 3 and min(even, odd) <= len(start) // 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _undo_mojibake(line: str) -> str:
    """`JoÃ£o` is UTF-8 that a Windows program opened as Windows-1252 and saved again."""
    if not _MOJIBAKE.search(line):
        return line
    try:
        return b"".join(c.encode("latin-1" if c <= "ÿ" else "cp1252") for c in line).decode()
    except UnicodeError:
        return line


def read_text(path: Path, what: str, limit: int = MEGABYTE) -> str:
    return decode(read_bytes(path, what, limit), path)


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
