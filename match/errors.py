"""What a match refuses for reasons of its own, and not of the game's rules."""

from enum import Enum, auto

from ..reading.errors import InputError
from ..rules.state import Game
from .entries import Entry


class Refusal(Enum):
    SEEDED_DICE = auto()
    SECRET_IS_OUT = auto()
    NOT_SEALED = auto()
    EMPTY_PHRASE = auto()
    PHRASE_TOO_LATE = auto()
    STALE_PROPOSAL = auto()
    NOTHING_TO_UNDO = auto()
    REVEAL_IS_FINAL = auto()
    PHRASE_IS_FINAL = auto()
    RESTORATION_IS_FINAL = auto()
    NOT_STANDING = auto()
    PHRASES_FIRST = auto()
    SEALED_REHEARSAL = auto()
    TIME_IS_UP = auto()
    TIE_IS_LEVEL = auto()


class RefusedError(InputError):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class NoSuchEntryError(InputError):
    def __init__(self, number: int, last: int) -> None:
        self.number, self.last = number, last


class NotAmendableError(InputError):
    """`entry` is None if there is no such entry. One that `stands` is of another kind."""

    def __init__(self, number: int, entry: Entry | None, *, stands: bool) -> None:
        self.number, self.entry, self.stands = number, entry, stands


class BlockedAmendmentError(InputError):
    """The entry cannot be played in `game`. With no `cause`, the other side has the ball."""

    def __init__(
        self,
        entry: Entry,
        game: Game,
        cause: Exception | None = None,
        *,
        is_target: bool = False,
    ) -> None:
        self.entry, self.game, self.cause, self.is_target = entry, game, cause, is_target
