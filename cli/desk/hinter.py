"""Keeps the row above the line up with what is being typed."""

import asyncio
from collections.abc import Sequence
from functools import partial

from narrador.cli.desk.clerk import Clerk
from narrador.cli.desk.drawing import talk
from narrador.cli.desk.pane import Pane
from narrador.cli.desk.session import hints
from narrador.cli.desk.session.seat import Seat
from narrador.cli.desk.session.view import View

# The odds wait for a pause in the typing.
_PAUSE_SECONDS = 0.06


class Hinter:
    def __init__(self, pane: Pane, clerk: Clerk, seat: Seat) -> None:
        self.pane, self.clerk, self.seat = pane, clerk, seat
        self._working: asyncio.Task[None] | None = None

    def stop(self) -> None:
        if self._working:
            self._working.cancel()

    def show(self, hint: hints.Hint, chosen: int | None = None) -> None:
        self.stop()
        self.pane.show(partial(talk.hint, hint, chosen))

    def follow(self, line: str, view: View) -> None:
        self.stop()
        self.pane.display = not view.is_answered_by(line)
        if not (line and self.pane.display):
            self.show(hints.Hint(tuple(hints.next_lines(view.seen))))
        else:
            self._working = asyncio.create_task(self._work_out(line, view))

    async def _work_out(self, line: str, view: View) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self.show(await self.clerk.do(partial(hints.hint, line, self.seat, view.seen)))

    async def offers(self, line: str, view: View) -> Sequence[str]:
        if view.is_answered_by(line):
            return ()
        return await self.clerk.do(partial(hints.offers, line, self.seat, view.seen))
