"""Which match the desk is at, and what the service is told of the desk."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from narrador.cli.desk.session.view import Seen
from narrador.match import shelf
from narrador.match.match import last_entry
from narrador.reading.errors import InputError
from narrador.service.press import Press
from narrador.service.table import Table
from narrador.service.workspace import Front, Workspace

# Told how far a long call has come. It may raise, to stop it.
Watcher = Callable[[str], None]


class Seat:
    def __init__(self, chosen: Mapping[str, str], watcher: Watcher) -> None:
        self.chosen, self._watcher = dict(chosen), watcher
        self._mark: object = None

    @contextmanager
    def _progress(self, title: str, total: int) -> Iterator[Callable[[int], object]]:
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            self._watcher(f"{title}: {done} de {total}.")

        yield advance

    def front(self, draft: str = "") -> Front:
        return Front(True, True, self._progress, draft, dict(self.chosen), names_matches=True)

    def table(self) -> Table:
        return Table(Press(Workspace(self.front())))

    @property
    def path(self) -> Path | None:
        return Path(name) if (name := self.chosen.get("match")) else None

    @property
    def theme(self) -> str:
        return self.chosen.get("theme", "dark")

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
