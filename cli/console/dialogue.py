"""What a front gets back from a line, such as a talk with the narrator.

That is a generator: it yields each question, and is sent his answer. The terminal runs one to its
end. The desk keeps it between two lines.
"""

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ...reading.text import fold
from ...rules.engine import Step
from ...rules.field import Side
from ...service.press import Outcome, Post
from ...service.workspace import Front
from ...templates.documents.frame import Document

if TYPE_CHECKING:
    from ...templates.proposals import Standing

T = TypeVar("T")
BY_NUMBER = "Número da resposta"
NOTHING_RECORDED = "Nada foi gravado."
NEXT_INTENT = "+"


class Key(NamedTuple):
    """A player's letter puts him in or out, and its capital makes him the principal."""

    letter: str
    side: Side
    player: int
    name: str
    # `principal`, `support` or `out`.
    role: str


class Reading(NamedTuple):
    """A proposal, and the answers that mend it at one stroke."""

    document: Document
    keys: Sequence[Key] = ()
    # Each as it is typed, after `NEXT_INTENT`, and the one that stands.
    intents: Sequence[str] = ()
    intent: str = ""
    # What he must not miss, for which an Enter out of habit would be wrong.
    alerts: Sequence[str] = ()


class Question(NamedTuple):
    # How to answer.
    prompt: str
    text: str = ""
    # Each is answered by its number, from 1.
    options: Sequence[str] = ()
    # Enter alone does this, and the options are only side roads.
    default: str = ""
    # Why the last answer was not taken.
    complaint: str = ""
    reading: Reading | None = None
    # What a front that can may have ready: an option's number, or the start of a text.
    suggested: str = ""
    # What is asked about, and whether a paste of several lines is an answer.
    shown: Post | None = None
    takes_a_paste: bool = False
    # In the inbox, the match that each option stands for, if it is one.
    matches: Sequence["Standing | None"] = ()
    # It is not about the match that the front is at.
    is_apart: bool = False

    @property
    def takes_any_text(self) -> bool:
        return not (self.options or self.default)


Asking = Generator[Question, str, T]
# What is to be done once the narrator has answered, by the front as it then is.
Finish = Callable[[Front], "Reply"]
Dialogue = Asking[Finish | None]


class Sitting(NamedTuple):
    """A line asked for the desk, with these settings."""

    chosen: dict[str, str]
    theme: str


class OnSheets(NamedTuple):
    """An action with no match, and what the command of the next one would have to repeat."""

    outcome: Outcome
    step: Step | None
    sheets: tuple[str | None, str | None]
    options: dict[str, str | bool | None]


# What a typed line gives a front to deal with.
Reply = Outcome | OnSheets | Sitting | Dialogue


def is_yes(answer: str) -> bool:
    return not answer.strip() or fold(answer) in ("s", "sim")


def is_leaving(answer: str) -> bool:
    return fold(answer) in ("n", "nao", "sair", "q")


def pick(question: Question) -> Asking[int]:
    """No default: nothing is settled by a stray Enter."""
    numbers = [str(number) for number in range(1, len(question.options) + 1)]
    wanted = f"um número de 1 a {len(numbers)}" if numbers[1:] else "1"
    while (typed := (yield question).strip()) not in numbers:
        question = question._replace(complaint=f"Digite {wanted}.")
    return numbers.index(typed)


def confirmed(question: Question) -> Asking[None]:
    """Ends only with a yes."""
    while not is_yes((yield question)):
        question = question._replace(complaint=f"{question.prompt}, e Esc desiste.")
