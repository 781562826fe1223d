"""A progress bar on standard error, when a person is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from narrador.cli.console import terminal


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
def bar(title: str, total: int) -> Iterator[Callable[[int], object]]:
    try:
        if terminal.is_watched(sys.stderr):
            with _drawn(title, total) as advance:
                yield advance
        else:
            yield lambda _done: None
    except KeyboardInterrupt:
        terminal.tell("Interrompido. Nada foi gravado.")
        raise
