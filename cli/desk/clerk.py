"""What runs behind the screen: the one thread that touches files, and the hints that it works out.

One thread, because closing a file in any other would drop the locks that SQLite holds on it.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from .drawing import talk
from .screen import Pane
from .session import prompt
from .session.seat import Seat, View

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

    def dismiss(self, seconds: float = _PARTING_SECONDS) -> None:
        self._jobs.put(None)
        self._thread.join(seconds)


# The odds wait for a pause in the typing.
_PAUSE_SECONDS = 0.06


class Hinter:
    def __init__(self, pane: Pane, clerk: Clerk, seat: Seat) -> None:
        self.pane, self.clerk, self.seat = pane, clerk, seat
        self._working: asyncio.Task[None] | None = None

    def stop(self) -> None:
        if self._working:
            self._working.cancel()

    def show(self, hint: prompt.Hint, chosen: int | None = None) -> None:
        self.stop()
        self.pane.show(partial(talk.hint, hint, chosen))

    def follow(self, line: str, view: View) -> None:
        self.stop()
        self.pane.display = not view.is_answered_by(line)
        if not (line and self.pane.display):
            self.show(prompt.Hint(tuple(prompt.next_lines(view.seen))))
        else:
            self._working = asyncio.create_task(self._work_out(line, view))

    async def _work_out(self, line: str, view: View) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self.show(await self.clerk.do(partial(prompt.hint, line, self.seat, view.seen)))

    async def offers(self, line: str, view: View) -> Sequence[str]:
        if view.is_answered_by(line):
            return ()
        return await self.clerk.do(partial(prompt.offers, line, self.seat, view.seen))
