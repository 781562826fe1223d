"""Which match the desk is at, and how it runs a command there."""

import os
from collections.abc import Mapping
from pathlib import Path

from narrador.cli.app import run_command
from narrador.cli.console.front import Post
from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.desk.session.capture import Capture
from narrador.cli.desk.session.view import Seen
from narrador.match import shelf
from narrador.match.match import last_entry
from narrador.reading.errors import InputError


class Seat:
    """Commands learn of the desk's choices as they would of the environment's."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.variables = dict(variables)
        self._mark: object = None

    def workspace(self, front: Capture) -> Workspace:
        return Workspace(front, {**os.environ, **self.variables})

    @property
    def path(self) -> Path | None:
        name = self.variables.get(settings.MATCH.variable)
        return Path(name) if name else None

    @property
    def theme(self) -> str:
        return self.variables.get(settings.variable("theme"), "dark")

    def take(self, path: Path) -> None:
        self.variables[settings.MATCH.variable] = str(path)

    def _marked(self) -> object:
        try:
            return self.path and (self.path, shelf.mark(self.path))
        except (InputError, OSError):
            return self.path

    @property
    def has_changed(self) -> bool:
        return self._marked() != self._mark

    def look(self) -> Seen | None:
        # First, so that a write in between is noticed at the next glance.
        self._mark = self._marked()
        return Seen(self.path, (last := last_entry(self.path)).number, last) if self.path else None

    def last_post(self) -> Post:
        front = Capture()
        run_command(["post"], self.workspace(front))
        assert isinstance(front.shown, Post)
        return front.shown
