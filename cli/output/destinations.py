"""Files and the clipboard."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from narrador.cli.console import terminal
from narrador.reading.errors import InputError, os_cause
from narrador.reading.files import is_database


def check_writable(path: Path, in_use: Iterable[Path]) -> None:
    """Runs before anything is stored, and leaves no trace."""
    try:
        existed = os.path.lexists(path)
        if is_database(path) or any(path.resolve() == other.resolve() for other in in_use):
            raise InputError(f"Gravar o post em {path} apagaria um arquivo em uso. Use outro nome.")
        if not path.is_fifo():
            path.open("a").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise InputError(f"Não consigo gravar em {path}: {os_cause(error)}.") from error


@contextmanager
def _helpers_kept_apart() -> Iterator[IO[bytes]]:
    """Gives what clipboard helpers such as xclip printed, which is how they report failure.

    They also linger, and would hold our output pipe open.
    """
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    with tempfile.TemporaryFile() as printed:
        try:
            for descriptor in saved:
                os.dup2(printed.fileno(), descriptor)
            yield printed
        finally:
            for descriptor, original in saved.items():
                os.dup2(original, descriptor)
                os.close(original)


def copy(post: str) -> None:
    import pyperclip

    try:
        if sys.platform == "win32":
            pyperclip.copy(post)
            copied = True
        else:
            with _helpers_kept_apart() as printed:
                pyperclip.copy(post)
                copied = os.fstat(printed.fileno()).st_size == 0
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        copied = False
    if copied:
        terminal.tell("Post copiado. Cole no fórum com Ctrl+V.")
    else:
        terminal.notice(
            "não consegui usar a área de transferência. Copie o post da tela, ou grave-o com "
            "--salvar post.txt."
        )
