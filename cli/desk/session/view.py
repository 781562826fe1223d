"""All that the desk's screen shows, as one value."""

from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from narrador.cli.console.dialogue import Question
from narrador.service.press import Post

if TYPE_CHECKING:
    from narrador.match.entries import Entry


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()
    ERROR = auto()


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Seen(NamedTuple):
    """A match as it was at its entry `number`."""

    path: Path
    number: int
    entry: "Entry"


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

    def is_answered_by(self, line: str) -> bool:
        """Whether a line that starts so is for the question, and no command."""
        question = self.question
        return question is not None and (question.takes_any_text or not line[:1].isalpha())

    @property
    def has_failed(self) -> bool:
        return any(message.tone is Tone.ERROR for message in self.messages)
