"""The front that commands talk to at the desk. It keeps what they say, for the screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from narrador.cli.console.dialogue import Dialogue
from narrador.cli.console.front import Front, Post
from narrador.cli.context import settings
from narrador.match import shelf

# Told how far a long command has come. It may raise, to stop it.
Watcher = Callable[[str], None]


class Capture(Front):
    has_screen = can_ask = True
    wants_summary = False

    def __init__(self, watcher: Watcher = lambda _progress: None) -> None:
        self.watcher = watcher
        self.begin()

    def begin(self, prose: str = "", pastes: Sequence[str] = ()) -> None:
        """Forgets the last line. A dialogue that it left open still talks to this object."""
        self.prose, self.pastes = prose, pastes
        self.took_prose = self.must_copy = False
        self.shown: Post | str | None = None
        self.told: list[str] = []
        self.dialogue: Dialogue | None = None
        self.match: Path | None = None
        # What `desk` asked for, as environment variables.
        self.reseated: dict[str, str] | None = None

    def write(self, text: str) -> None:
        self.shown = text

    def tell(self, message: str) -> None:
        self.told.append(message)

    def show(self, post: Post) -> None:
        self.shown = post

    def copy(self, post: Post) -> bool:
        self.must_copy = True
        return True

    def pasted(self) -> list[str]:
        return [*self.pastes] or super().pasted()

    def converse(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue

    def draft(self) -> str:
        self.took_prose = bool(self.prose)
        return self.prose

    def name_match(self, title: str) -> Path | None:
        usual = settings.MATCH.default
        is_alone = not usual.exists() and not settings.LEAGUE.default.exists()
        return usual if is_alone else shelf.free_name(title)

    def recorded_in(self, match: Path) -> None:
        self.match = match

    @contextmanager
    def progress(self, title: str, total: int) -> Iterator[Callable[[int], object]]:
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            self.watcher(f"{title}: {done} de {total}.")

        yield advance
