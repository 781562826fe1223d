"""What a match refuses for reasons of its own, and not of the game's rules."""

from enum import Enum, auto

from narrador.reading.errors import InputError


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


class RefusedError(InputError):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal
