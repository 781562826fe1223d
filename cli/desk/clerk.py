"""The one thread that touches files, so that the screen never waits for a busy match.

One, because closing a file in any thread would drop the locks that SQLite holds on it.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
# What is still running then is cut short, which a match file survives.
_PARTING_SECONDS = 3


class Clerk:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while waiting := self._jobs.get():
            job, result = waiting
            # Whoever asked may have stopped waiting, but an order that was given is still done.
            is_awaited = result.set_running_or_notify_cancel()
            try:
                value = job()
            except Exception as error:
                if is_awaited:
                    result.set_exception(error)
            else:
                if is_awaited:
                    result.set_result(value)

    def do(self, job: Callable[[], T]) -> "asyncio.Future[T]":
        """Jobs run in the order of these calls."""
        result: Future[T] = Future()
        self._jobs.put((job, result))
        return asyncio.wrap_future(result)

    def dismiss(self) -> None:
        self._jobs.put(None)
        self._thread.join(_PARTING_SECONDS)
