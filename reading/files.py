"""Reads the small files that narrators give us, however they were saved."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from narrador.reading.errors import InputError, os_cause
from narrador.reading.text import STRETCH, decode_loosely, stretches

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
_OTHER_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_AFTER_A_LINE = re.compile(rb"\n|\r(?=[^\r\n])")
# Not before the rest of a UTF-8 character, a loose accent or the rest of a line end.
_BEFORE_A_CHARACTER = re.compile(rb"(?=[^\x80-\xbf\xcc\r\n])")
_UTF_8_SEQUENCE = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")
_MOJIBAKE = re.compile("Ã[\xa0-\xbf‡‰“]|â€")
_AS_LATIN_1 = {
    ord(letter): byte
    for byte in range(0x80, 0xA0)
    for letter in bytes([byte]).decode("cp1252", errors="ignore")
}
# tomllib takes quadratic time over a long dotted key.
_MAX_DOTS_IN_TOML_LINE = 100
# They come along when text is copied from a console.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")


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


def decode(data: bytes, path: Path) -> str:
    """Gives composed accents and `\\n` line ends."""
    if encoding := _wide_encoding(data):
        wide = data.decode(encoding, errors="replace")
        pieces = (wide[start:end] for start, end in stretches(wide))
    else:
        narrow = data.removeprefix(codecs.BOM_UTF8)
        pieces = (_decode_lines(lines) for lines in _whole_lines(narrow))
    text = "".join(map(_tidied, pieces)).rstrip("\0\x1a")
    if "\0" in text:
        raise InputError(f"{path} não é um arquivo de texto. Salve-o como texto simples (.txt).")
    return text


def _whole_lines(data: bytes) -> Iterator[bytes]:
    """In stretches that end with a line or, where one is endless, before a whole character."""
    start = 0
    while start < len(data):
        least, most = start + STRETCH, start + 2 * STRETCH
        cut = _AFTER_A_LINE.search(data, least, most) or _BEFORE_A_CHARACTER.search(data, most)
        end = cut.end() if cut else len(data)
        yield data[start:end]
        start = end


def _decode_lines(data: bytes) -> str:
    if not _UTF_8_SEQUENCE.search(data):
        return data.decode("cp1252", errors="replace")
    with suppress(UnicodeDecodeError):
        if not _MOJIBAKE.search(text := data.decode()):
            return text
    # Line by line, since files pasted together mix the two encodings.
    return "".join(_undo_mojibake(decode_loosely(line)) for line in data.splitlines(keepends=True))


def _tidied(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in _OTHER_LINE_ENDS:
        text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", _COLOUR_CODE.sub("", text))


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
        return line.translate(_AS_LATIN_1).encode("latin-1").decode()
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
