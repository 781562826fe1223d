"""Files and the clipboard."""

import os
from collections.abc import Iterable
from pathlib import Path

from narrador.cli.errors import InputError, os_cause
from narrador.cli.files import is_database
from narrador.cli.output import terminal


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


def copy(post: str) -> None:
    import pyperclip

    try:
        pyperclip.copy(post)
        # Some helpers, with no screen to talk to, fail without saying so.
        copied = pyperclip.paste().split() == post.split()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        copied = False
    if copied:
        terminal.tell("Post copiado. Cole no fórum com Ctrl+V.")
    else:
        terminal.notice(
            "não consegui usar a área de transferência. Copie o post da tela, ou grave-o com "
            "--salvar post.txt."
        )
