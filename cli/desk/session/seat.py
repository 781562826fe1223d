"""What the desk's screen shows, which match it is at, and what the service is told of it."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ....match import shelf
from ....match.entries import Entry
from ....match.match import last_entry
from ....match.shelf import Mark
from ....reading.errors import InputError
from ....service.press import Post, Press
from ....service.table import Table
from ....service.workspace import Front, Workspace
from ...console.dialogue import Question


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()
    ERROR = auto()


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Seen(NamedTuple):
    """A match as it was at an entry."""

    path: Path
    entry: Entry

    def is_as(self, other: "Seen | None") -> bool:
        mine = self.path, self.entry.number, self.entry.state
        return other is not None and mine == (other.path, other.entry.number, other.entry.state)


class View(NamedTuple):
    """A look-up covers the question, whose proposal covers the post."""

    seen: Seen | None = None
    post: Post | None = None
    # None until the desk has tried.
    is_copied: bool | None = None
    question: Question | None = None
    look_up: Post | str | None = None
    messages: tuple[Message, ...] = ()
    # The prose that went into the post.
    spent_prose: str = ""
    line_to_edit: str = ""
    theme: str = "dark"
    follows_a_topic: bool = False

    @property
    def at(self) -> Seen | None:
        """The match to draw. The inbox and its questions need the room, and are not about it."""
        return None if self.question and self.question.is_apart else self.seen

    def is_answered_by(self, line: str) -> bool:
        """Whether a line that starts so is for the question, and no command."""
        question = self.question
        return question is not None and (question.takes_any_text or not line[:1].isalpha())

    @property
    def has_failed(self) -> bool:
        return any(message.tone is Tone.ERROR for message in self.messages)


# Told how far a long call has come. It may raise, to stop it.
Watcher = Callable[[str], None]


class Seat:
    def __init__(self, chosen: Mapping[str, str], watcher: Watcher) -> None:
        self.chosen, self._watcher = dict(chosen), watcher
        self._mark: object = None
        # That of the match, or of a league's post that was shown since.
        self.league: Path | None = None

    @contextmanager
    def _progress(self, title: str, total: int) -> Iterator[Callable[[int], object]]:
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            self._watcher(f"{title}: {done} de {total}.")

        yield advance

    def front(self, draft: str = "") -> Front:
        return Front(
            True,
            True,
            self._progress,
            draft,
            dict(self.chosen),
            is_a_desk=True,
            league_in_view=self.league,
        )

    def table(self) -> Table:
        return Table(Press(Workspace(self.front())))

    @property
    def path(self) -> Path | None:
        return Path(name) if (name := self.chosen.get("match")) else None

    @property
    def theme(self) -> str:
        return self.chosen.get("theme", "dark")

    def take(self, path: Path) -> None:
        self.chosen["match"], self._mark = str(path), None

    def _marked(self) -> object:
        try:
            return self.path and shelf.mark(self.path)
        except (InputError, OSError):
            return self.path

    @property
    def has_changed(self) -> bool:
        return self._marked() != self._mark

    def look(self, own: Entry | None = None) -> Seen | None:
        """`own` is what the desk has just stored, which need not be read back."""
        # First, so that a write in between is noticed at the next glance.
        before, self._mark = self._mark, self._marked()
        if not self.path:
            return None
        is_the_last = (
            isinstance(before, Mark) and isinstance(self._mark, Mark) and self._mark.follows(before)
        )
        entry = own if own and is_the_last else last_entry(self.path)
        link = entry.state.league
        self.league = Path(os.path.normpath(self.path.parent / link.file)) if link else None
        return Seen(self.path, entry)
