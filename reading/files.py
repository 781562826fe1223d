"""Reads the small files that narrators give us, however they were saved."""

import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from .errors import InputError, os_cause, quoted
from .text import from_bytes

MEGABYTE = 1024 * 1024
# Every SQLite file, and so every match, starts with these bytes.
SQLITE_MAGIC = b"SQLite format 3\0"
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


def decode(data: bytes, path: Path) -> str:
    """Gives composed accents and `\\n` line ends."""
    text = from_bytes(data)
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
