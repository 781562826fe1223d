"""The system's clipboard, and its browser."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import IO

COPIED = "Post copiado. Cole no fórum com Ctrl+V."
_SECONDS = 3
_WITH_A_BROWSER = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")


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


def _windows_html() -> bytes:
    import win32clipboard

    win32clipboard.OpenClipboard()
    try:
        data: bytes = win32clipboard.GetClipboardData(
            win32clipboard.RegisterClipboardFormat("HTML Format")
        )
    finally:
        win32clipboard.CloseClipboard()
    # A header comes first, with the page's address in it.
    return data[data.index(b"<") :].rstrip(b"\0")


def _printed(*command: str) -> bytes:
    import subprocess

    quiet = subprocess.DEVNULL
    return subprocess.run(
        command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet, timeout=_SECONDS, check=True
    ).stdout


def html() -> bytes | None:
    """The form in which a browser's copy keeps its structure, if the clipboard has one."""
    try:
        if sys.platform == "win32":
            return _windows_html()
        if sys.platform == "darwin":
            shown = _printed("osascript", "-e", "the clipboard as «class HTML»").decode()
            return bytes.fromhex(shown.strip().removeprefix("«data HTML").removesuffix("»"))
        if os.environ.get("WAYLAND_DISPLAY") and shutil.which("wl-paste"):
            return _printed("wl-paste", "--no-newline", "--type", "text/html")
        return _printed("xclip", "-selection", "clipboard", "-target", "text/html", "-out")
    except Exception:  # Each system has its own way to say that there is none.
        return None


def html_of(pasted: str) -> bytes | None:
    """A terminal pastes only the plain form, and perhaps not from this clipboard."""
    found = html()
    return found if found and (paste() or "").split() == pasted.split() else None


def browse(url: str) -> bool:
    """Whether a browser took it. One that runs in the terminal would take the desk's screen."""
    import webbrowser

    is_graphical = sys.platform in ("win32", "darwin") or any(map(os.environ.get, _WITH_A_BROWSER))
    with (
        suppress(webbrowser.Error, OSError),
        _helpers_kept_apart() if sys.platform != "win32" else nullcontext(),
    ):
        return is_graphical and webbrowser.open(url)
    return False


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
