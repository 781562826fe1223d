"""Standard output holds the post; standard error, everything else."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ...reading.errors import OutputError, os_cause
from ...reading.text import drop_controls, from_argument


def configure_streams() -> None:
    """A file or pipe gets UTF-8. A terminal keeps its encoding, and `?` for what it lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def is_watched(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def _send(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        stream.write(text + "\n")
        stream.flush()
    except OSError as error:
        # Or Python would try the same flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise OutputError(f"Não consegui escrever o post: {os_cause(error)}.") from error


def write(post: str) -> None:
    _send(sys.stdout, post)


def ask(prompt: str) -> str | None:
    """None at the end of the input."""
    try:
        return from_argument(input(drop_controls(prompt)))
    except EOFError:
        return None


def tell(message: str) -> None:
    with suppress(OutputError):
        _send(sys.stderr, drop_controls(from_argument(message)))


@contextmanager
def _drawn(title: str, total: int) -> Iterator[Callable[[int], object]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # With no thread of its own, since worker processes may be forked under it.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as shown:
        task = shown.add_task(title, total=total)
        yield lambda done: shown.update(task, advance=done, refresh=True)


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], object]]:
    try:
        if is_watched(sys.stderr):
            with _drawn(title, total) as advance:
                yield advance
        else:
            yield lambda _done: None
    except KeyboardInterrupt:
        tell("Interrompido. Nada foi gravado.")
        raise
