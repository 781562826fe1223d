"""The named terms of a sum, kept so that players can check it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

MIN_FORCE = 1


class TermKind(StrEnum):
    PRINCIPAL = "principal"
    SUPPORT = "support"
    FATIGUE = "fatigue"
    NERVES = "nerves"
    DOUBLE_ONE = "double_one"
    SPECIAL = "special"
    SECTOR = "sector"
    BONUS = "bonus"


class Term(NamedTuple):
    kind: TermKind
    value: int
    player: int | None = None
    # The HA, PC or team CE that the value was read from.
    stat: int | None = None
    label: str = ""


def add_up(terms: Iterable[Term]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total


def nonzero(*terms: Term) -> tuple[Term, ...]:
    return tuple([term for term in terms if term.value])


class Force(NamedTuple):
    die: int
    modifiers: tuple[Term, ...]

    @property
    def raw(self) -> int:
        return self.die + add_up(self.modifiers)

    @property
    def value(self) -> int:
        """Ruling `force-floor`."""
        return max(MIN_FORCE, self.raw)
