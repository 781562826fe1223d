"""Whom a command talks to: the terminal, unless the desk has put itself in its place."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from narrador.cli.console import terminal
from narrador.templates.documents.frame import Document

if TYPE_CHECKING:
    from narrador.cli.console.dialogue import Dialogue


class Post(NamedTuple):
    text: str
    files: dict[Path, str]
    # What a person is shown in place of the text.
    screen: Document | None
    is_bbcode: bool
    is_rehearsal: bool
    # The last entry of a match that it tells.
    entry: int | None
    # The forum posts that `text` has to be sent as, without the marks between them.
    parts: list[str]

    @property
    def is_for_the_forum(self) -> bool:
        return self.is_bbcode and not self.screen and not self.is_rehearsal


class Front:
    @property
    def has_screen(self) -> bool:
        return terminal.is_watched(sys.stdout)

    @property
    def can_ask(self) -> bool:
        return all(map(terminal.is_watched, (sys.stdin, sys.stdout, sys.stderr)))

    @property
    def wants_summary(self) -> bool:
        return terminal.is_watched(sys.stderr)

    def write(self, text: str) -> None:
        terminal.write(text)

    def tell(self, message: str) -> None:
        terminal.tell(message)

    def show(self, post: Post) -> None:
        if post.screen:
            from narrador.cli.console import screens

            screens.console().print(screens.drawn(post.screen))
        else:
            terminal.write(post.text)

    def copy(self, post: Post) -> bool:
        """False if the narrator is to be warned."""
        from narrador.cli.console import clipboard

        if copied := clipboard.copy(post.text):
            terminal.tell(clipboard.COPIED)
        return copied

    def pasted(self) -> list[str]:
        """What the narrator copied of the thread; nothing if there is no clipboard."""
        from narrador.cli.console import clipboard

        text = clipboard.paste()
        return [] if text is None else [text]

    def converse(self, dialogue: "Dialogue") -> None:
        """The last thing that a command does: the dialogue may outlive the call."""
        from narrador.cli.console import prompts

        prompts.converse(dialogue)

    def draft(self) -> str:
        """Prose that was written ahead for the next entry."""
        return ""

    def name_match(self, title: str) -> Path | None:
        """A file for a new match, where the usual one will not do."""
        return None

    def recorded_in(self, match: Path) -> None:
        """For a front that shows a match."""

    def progress(self, title: str, total: int) -> AbstractContextManager[Callable[[int], object]]:
        from narrador.cli.console import progress

        return progress.bar(title, total)
