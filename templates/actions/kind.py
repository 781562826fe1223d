"""What each kind of order must say of itself."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from ...match.entries import Event, Telling
from ...rules.engine import Step
from ...rules.orders import Order
from ...rules.state import Game
from ..documents import sums
from ..documents.frame import Document, frame
from ..documents.situation import situation

Own = TypeVar("Own", bound=Order)


class Kind(ABC, Generic[Own]):
    """`game` is the one that the order was given in.

    Posted proof lines are read with `verb`, `clauses` and `read`, so their words never change.
    """

    order: ClassVar[type]
    verb: ClassVar[str]

    @abstractmethod
    def document(self, order: Own, step: Step, event: Event) -> Document: ...

    @abstractmethod
    def command(self, order: Own, game: Game, telling: Telling) -> list[str]:
        """The words that would give it again."""

    @abstractmethod
    def clauses(self, order: Own, game: Game, telling: Telling) -> list[str]:
        """Of its proof line. The first follows the verb."""

    @abstractmethod
    def read(self, words: list[str], rest: list[str], game: Game) -> Own:
        """From the words of the first clause, and the others. Raises ValueError or LookupError."""


def step_frame(kind: str, summary: str, step: Step) -> Document:
    return {
        **frame(kind, summary, step.after),
        **situation(step.after, step.notes.lost_points),
        "fatigue": sums.pc_changes(step.before, step.after, step.notes.efforts),
        "movements": sums.movements(step.after, step.notes.efforts),
        "variant": step.after.play,
    }
