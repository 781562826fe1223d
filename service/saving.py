"""Saves a post to a file, and never over one that the narrator or a manager wrote."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..reading import files
from ..reading.errors import InputError, OutputError, os_cause
from . import workspace

_BY_SUFFIX = {".toml": "uma ficha, regras ou a configuração", ".j2": "um modelo"}
# The scoreboard and the entry's number, JSON, or a preview: no input of ours starts so.
_A_POST = re.compile(r'.* \d+ x \d+ .*\n.* · nº \d|\{\n  "|<!DOCTYPE html>\n<html lang="pt-BR">\n')
_JINJA = re.compile(r"^\s*\{%-? *\w+.*%\}", re.MULTILINE)
_SETTING = re.compile(r"""^[\w"'-]+ *= *(?:["'“\[{\d-]|true|false)""", re.MULTILINE)


@lru_cache(maxsize=2)
def _taken_for(data: bytes, path: Path) -> str | None:
    """What the program would read it as, even with faults in it."""
    if path.name.casefold() == "narracao.txt":
        return "as frases da narração"
    if data and path.suffix.lower() in _BY_SUFFIX:
        return _BY_SUFFIX[path.suffix.lower()]
    try:
        text = files.decode(data, path)
    except InputError:
        return "uma planilha, uma partida ou outro arquivo que não é de texto"
    if not text or _A_POST.match(text):
        return None
    if _JINJA.search(text):
        return _BY_SUFFIX[".j2"]
    if _SETTING.search(text):
        return _BY_SUFFIX[".toml"]
    from ..reading.sheets import load

    return "uma ficha" if load.has_players(text, path) else None


def _receipt(path: Path) -> Path:
    """The post of `team` is itself a sheet, so a copy here tells whether someone edited it."""
    return path.with_name(f".{path.name}.post")


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(files.MEGABYTE)


def _check_replaceable(path: Path) -> None:
    data, receipt = _start_of(path), _receipt(path)
    is_ours = receipt.is_file() and _start_of(receipt) == data
    if not is_ours and (what := _taken_for(data, path)):
        raise InputError(f"Gravar em {path} apagaria {what}. Use outro nome.")


def check(path: Path, in_use: Iterable[Path]) -> None:
    """Runs before anything is stored, and leaves no trace."""
    try:
        if path.resolve() in map(Path.resolve, (*in_use, workspace.SETTINGS_FILE)):
            raise InputError(f"Gravar em {path} apagaria um arquivo em uso. Use outro nome.")
        if path.is_file():
            _check_replaceable(path)
        if not path.exists():
            files.check_possible(path)
        elif not path.is_fifo():
            path.open("a").close()
    except OSError as error:
        raise InputError(f"Não consigo gravar em {path}: {os_cause(error)}.") from error


def write(path: Path, text: str, *, is_a_post: bool) -> None:
    data = text.replace("\n", os.linesep).encode(errors="replace")
    try:
        if os.path.lexists(path):
            path.write_bytes(data)
        else:
            files.create(path, data)
    except OSError as error:
        raise OutputError(
            f"O post acima vale, mas não consegui gravá-lo em {path}: {os_cause(error)}."
        ) from error
    with suppress(OSError):
        _receipt(path).unlink(missing_ok=True)
        if is_a_post and path.is_file() and _taken_for(data, path):
            _receipt(path).write_bytes(data)
