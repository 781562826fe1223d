"""Drives the desk through Textual's pilot, from tests that are not themselves async."""

import asyncio

import pytest
from textual import events

from narrador.cli.desk.app import Desk

ORDERS = (
    "Zé 10: paulo toca pro jorge e o 9 chega batendo pro gol\n"
    "Narrador: O membro 'Zé 10' realizou a seguinte ação: Lançar dados\n'D8' : 5, 6, 3\n"
    "Lari: Rui cola no Paulo, Caio na sobra\n"
    "Narrador: O membro 'Lari' realizou a seguinte ação: Lançar dados\n'D8' : 4, 2, 7\n"
)
LARGE, SMALL = (100, 30), (80, 24)


class Narrator:
    """Each call returns once the desk has come to rest."""

    def __init__(self, variables, size):
        self._runner = asyncio.Runner()
        self._runner.run(self._open(variables, size))

    async def _open(self, variables, size):
        self.app = Desk(variables)
        self._session = self.app.run_test(size=size)
        self.pilot = await self._session.__aenter__()
        await self._rest()

    def close(self):
        self._runner.run(self._session.__aexit__(None, None, None))
        self._runner.close()

    async def _rest(self):
        """A message that goes from widget to widget is seen in some queue at one of the looks."""
        quiet_looks = 0
        while quiet_looks < 3 and self.app.return_code is None:
            await self.pilot.pause(0 if quiet_looks else 0.002)
            queued = any(n.message_queue_size for n in (self.app, self.app.desk, self.app.line))
            is_busy = queued or self.app.line.is_gathering or self.app.jobs
            quiet_looks = 0 if is_busy else quiet_looks + 1

    def _do(self, action, *, waits=True):
        async def do():
            await action()
            if waits:
                await self._rest()

        self._runner.run(do())
        return self

    def send(self, *messages, waits=True):
        async def post():
            for message in messages:
                self.app.post_message(message)

        return self._do(post, waits=waits)

    def press(self, *keys):
        return self._do(lambda: self.pilot.press(*keys))

    def type(self, text, *, waits=True):
        """In one burst, as an old console pastes."""
        names = {"\n": "enter", "\t": "tab", " ": "space"}
        keys = [events.Key(names.get(c, c), c) for c in text]
        for key in keys:
            key.time = keys[0].time
        return self.send(*keys, waits=waits)

    def enter(self, line="", *, waits=True):
        """The line is put there at once: key by key, it would be most of a test's time."""

        async def put():
            self.app.line.replace(line, *self.app.line.selection)

        if line:
            self._do(put)
        return self.type("\n", waits=waits)

    def paste(self, text):
        return self.send(events.Paste(text))

    def resize(self, size):
        return self._do(lambda: self.pilot.resize_terminal(*size))

    def click(self, words, times=1):
        """On the last place of the screen that shows them."""
        y, row = [(y, row) for y, row in enumerate(self.rows) if words in row][-1]
        return self._do(lambda: self.pilot.click(offset=(row.index(words), y), times=times))

    def wait_for(self, words):
        for _ in range(400):
            if words in self.screen:
                return self
            self.pause()
        pytest.fail(f"{words!r} never showed:\n" + "\n".join(self.rows))

    def pause(self, seconds=0.05):
        return self._do(lambda: self.pilot.pause(seconds), waits=False)

    @property
    def rows(self):
        async def drawn():
            return [strip.text for strip in self.app.screen._compositor.render_strips()]

        return self._runner.run(drawn())

    @property
    def screen(self):
        return "\n".join(self.rows)

    def pane(self, name):
        """All of it, in view or not, on one line."""
        return " ".join(" ".join(row.text for row in self.app.desk.panes[name].rows).split())

    @property
    def said(self):
        return self.pane("messages")

    @property
    def line(self):
        return self.app.line.value

    def screenshot(self):
        async def taken():
            return self.app.export_screenshot(title="narrador mesa")

        return self._runner.run(taken())
