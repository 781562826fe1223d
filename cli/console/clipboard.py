"""The system's clipboard."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

COPIED = "Post copiado. Cole no fórum com Ctrl+V."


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


def paste() -> str | None:
    """None if there is no clipboard to read. A picture on it reads as no text."""
    import pyperclip

    try:
        text: str = pyperclip.paste()
    except UnicodeError:
        return ""
    except Exception:  # On WSL, pyperclip raises this very class.
        return None
    return text or ""


def copy(post: str) -> bool:
    """Whether it worked."""
    import pyperclip

    try:
        if sys.platform == "win32":
            pyperclip.copy(post)
            copied = True
        else:
            with _helpers_kept_apart() as printed:
                pyperclip.copy(post)
                copied = os.fstat(printed.fileno()).st_size == 0
    except Exception:
        copied = False
    return copied
